// For libFuzzer: reads its input as the format whose extension LEVELSCOPE_FUZZ names, then uses what was accepted.
#include <QElapsedTimer>
#include <QTemporaryDir>

#include "core/formats/pack_file.h"
#include "core/formats/recording_file.h"
#include "core/formats/side_files.h"
#include "core/game/bots.h"

namespace levelscope::test {
namespace {

void require(bool held, std::string_view promise) {
  if (held) return;
  fmt::print(stderr, "broken promise: {}\n", promise);
  std::abort();
}

void requireStableSave(const Pack& pack) {
  const std::string saved = writePack(pack);
  if (!checkReadable(saved)) return;
  const Result<LoadedPack> again = readPack(saved);
  require(again.has_value(), again ? "" : "a saved pack opens again, but: " + again.error());
  require(writePack(again->pack) == saved, "saving what was just read gives the same bytes");
}

void play(const Script& script, const KeepGoing& hasTime) {
  const Bots& bots = script.level->game().bots();
  const std::unique_ptr<Bot> bot = bots.create(*script.level, bots.skillOf(kBotKinds[script.seed % 4]), script.seed);
  const std::unique_ptr<Run> run = script.start();
  std::vector<Event> events;
  for (int frame = 0; frame < 120 && run->outcome() == Outcome::Playing && hasTime(frame); ++frame, events.clear()) {
    const std::span<const Input> recorded = script.inputsAt(run->frame());
    std::vector<Input> inputs(recorded.begin(), recorded.end());
    if (script.inputs.empty()) bot->decide(*run, inputs);
    const std::unique_ptr<Run> traced = frame % 40 == 0 ? run->clone() : nullptr;
    run->step(inputs, events);
    for (const Event& event : events) require(!run->describe(event).empty(), "every event has a sentence");
    if (!traced) continue;
    const std::unique_ptr<Trace> trace = traced->stepTraced(inputs, events, {std::nullopt, true});
    require(traced->hash() == run->hash(), "tracing changes nothing");
    for (std::size_t step = 0; step < trace->size(); step += 1 + step / 4)
      require(!trace->describe(step).empty(), "every step has a sentence");
  }
  require(!run->readings().empty() && !run->inspect().empty(), "a run can be inspected");
}

void use(const LevelPtr& level, const KeepGoing& hasTime) {
  for (const Problem& problem : level->game().check(*level)) {
    if (problem.fix && hasTime(0)) requireStableSave({{}, {problem.fix->apply(*level)}, {}});
  }
  play({level, level->info.seed}, hasTime);
}

void readAndUse(const FileFormat& format, const ImportSource& source, const KeepGoing& hasTime) {
  const auto loaded = catchRefusal([&] { return format.read(source); });
  if (!loaded) return;
  require(!loaded->pack.levels.empty(), "a pack has a level");
  requireStableSave(loaded->pack);
  use(loaded->pack.levels.front(), hasTime);
  if (loaded->pack.levels.size() > 1) use(loaded->pack.levels.back(), hasTime);
  // Our own files try each exporter in turn; another tool's go back to its format.
  const FileFormat& exporter =
      &format == fileFormats().data() ? fileFormats()[source.bytes.size() % fileFormats().size()] : format;
  if (exporter.write == nullptr || !hasTime(0)) return;
  SideFiles sideFiles(source.path);
  const auto exported = catchRefusal([&] { return exporter.write(loaded->pack, sideFiles); });
  if (!exported) return;
  const QString path = source.path + '.' + exporter.suffixes[0];
  const auto back = catchRefusal([&] { return exporter.read({QByteArray::fromStdString(exported->bytes), path}); });
  require(back.has_value(), back ? "" : "an export imports again, but: " + back.error());
}

}  // namespace
}  // namespace levelscope::test

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  using namespace levelscope;
  static const QString kSuffix = qEnvironmentVariable("LEVELSCOPE_FUZZ", "json");
  static const QTemporaryDir kEmptyFolder;
  QElapsedTimer clock;
  clock.start();
  const KeepGoing hasTime = [&clock](Frame /*reached*/) { return clock.elapsed() < 300; };
  if (kSuffix == kRecordingSuffix) {
    if (const auto loaded = readRecording({data, size})) test::play(loaded->recording.script, hasTime);
  }
  for (const FileFormat& format : fileFormats()) {
    if (!format.suffixes.contains(kSuffix)) continue;
    test::readAndUse(format, {QByteArray(data, static_cast<qsizetype>(size)), kEmptyFolder.filePath("in." + kSuffix)},
                     hasTime);
  }
  // Huge legal levels are left out of the corpus, or they would take all of the time.
  return hasTime(0) ? 0 : -1;
}
