#include "core/store/recording_json.h"

#include <charconv>

#include "core/base/memory_guard.h"
#include "core/base/text.h"
#include "core/json/json_survey.h"
#include "core/store/inputs_json.h"
#include "core/store/pack_json.h"

namespace levelscope {
namespace {

constexpr std::size_t kHashDigits = 8;
constexpr std::size_t kHashesALine = 10;

const Fields<Script>& scriptFields() {
  static const Fields<Script> kFields{field(&Script::seed, {.key = "seed"}),
                                      field(&Script::frames, {.key = "frames", .max = kLastFrame}),
                                      field(&Script::byBot, {.key = "by_bot"})};
  return kFields;
}

const Fields<Bookmark>& bookmarkFields() {
  static const Fields<Bookmark> kFields{field(&Bookmark::frame, {.key = "frame", .max = kLastFrame}),
                                        field(&Bookmark::name, {.key = "name"})};
  return kFields;
}

std::vector<std::uint32_t> readHashes(JsonValue lines, Frame frames) {
  constexpr std::string_view kExpected = phrase("text of 8 hexadecimal digits a frame");
  std::vector<std::uint32_t> hashes;
  for (const JsonValue line : requireType(lines, JsonType::List, phrase("a list of texts"))) {
    for (std::string_view rest = trimmed(requireType(line, JsonType::Text, kExpected).text()); !rest.empty();) {
      const char* end = std::from_chars(rest.data(), rest.data() + rest.size(), hashes.emplace_back(), 16).ptr;
      if (static_cast<std::size_t>(end - rest.data()) != kHashDigits) refuseValue(line, kExpected);
      rest = trimmed(rest.substr(kHashDigits));
    }
  }
  if (std::ssize(hashes) != frames + 1) {
    refuse("line {}: \"hashes\" holds {}, expected {}: one for the start and one after each frame", lines.line(),
           hashes.size(), frames + 1);
  }
  return hashes;
}

void refuseRecordingEarly(std::string_view text) {
  const JsonSurvey survey(text, levelListLimits());
  if (!survey.has("recording")) refuse("this is not a recording; `run --record` and the debugger make those");
  const std::string outline = survey.outline();
  if (outline.empty()) return;
  const JsonDocument document(outline);
  ReadLog log;
  ObjectReader reader(document.root(), log);
  readFormatVersion(reader);
  if (const auto level = reader.take("level")) readLevel(*level, log);
}

}  // namespace

Result<LoadedRecording> readRecording(std::string_view text) {
  return catchRefusalAndExhaustion([text] {
    refuseRecordingEarly(text);
    const JsonDocument document(text);
    ReadLog log;
    ObjectReader reader(document.root(), log);

    readFormatVersion(reader);
    Recording recording;
    Script& script = recording.script;
    ObjectReader(reader.require("recording", phrase("an object")), log).read(scriptFields(), script);
    script.level = readLevel(reader.require("level", phrase("a level")), log);
    script.inputs = readInputList(reader.require("inputs", phrase("a list of inputs")), script.level->game(), nullptr);
    recording.hashes = readHashes(reader.require("hashes", phrase("a list of texts")), script.frames);
    if (const auto bookmarks = reader.take("bookmarks")) {
      for (const JsonValue object : requireType(*bookmarks, JsonType::List, phrase("a list of bookmarks"))) {
        ObjectReader(object, log).read(bookmarkFields(), recording.bookmarks.emplace_back());
      }
    }
    reader.extras();
    return LoadedRecording{std::move(recording), log.take()};
  });
}

std::string writeRecording(const Recording& recording) {
  using enum JsonWriter::Layout;
  const Script& script = recording.script;
  JsonWriter writer;
  writer.beginObject(Lines).member("format", kFormatVersion);
  writeFields(writer.key("recording").beginObject(), scriptFields(), script);
  writeLevel(writer.end().key("level"), *script.level);
  writer.key("bookmarks").beginList(Lines);
  for (const Bookmark& bookmark : recording.bookmarks) {
    writeFields(writer.beginObject(), bookmarkFields(), bookmark);
    writer.end();
  }
  writeInputList(writer.end().key("inputs"), script.inputs, script.level->game());
  writer.key("hashes").beginList(Lines);
  for (std::span<const std::uint32_t> rest = recording.hashes; !rest.empty();) {
    const auto line = rest.first(std::min(rest.size(), kHashesALine));
    writer.value(fmt::format("{:08x}", fmt::join(line, " ")));
    rest = rest.subspan(line.size());
  }
  return writer.end().end().take() + '\n';
}

}  // namespace levelscope
