#include "tests/support/fixtures.h"

#include <csignal>

#include <QDir>

#include <sys/resource.h>

#include "core/formats/pack_file.h"

namespace levelscope::test {
namespace {

std::size_t swapFileSizeLimit(std::size_t bytes) {
  rlimit limit{};
  getrlimit(RLIMIT_FSIZE, &limit);
  const std::size_t before = std::exchange(limit.rlim_cur, bytes);
  setrlimit(RLIMIT_FSIZE, &limit);
  return before;
}

}  // namespace

LevelPtr levelOf(std::string_view game, std::string_view members) {
  const auto loaded =
      readPack(fmt::format(R"({{"format": 1, "game": "{}"{}{}}})", game, members.empty() ? "" : ", ", members));
  if (!loaded) throw Refusal(loaded.error());
  return loaded->pack.levels.front();
}

std::string textOf(const LevelPtr& level) { return writePack({{}, {level}, {}, true}); }

std::vector<LevelPtr> sampleLevels() {
  std::vector<LevelPtr> levels;
  for (const QFileInfo& file : QDir(sourcePath("levels")).entryInfoList({"*.json"})) {
    std::ranges::copy(openPack(file.filePath()).value().pack.levels, std::back_inserter(levels));
  }
  return levels;
}

LevelPtr randomBubbleLevel(Random& random, int columns, int height) {
  using namespace bubble;
  const auto level = std::make_shared<BubbleLevel>();
  level->info.seed = random.below(1000);
  level->shape = {columns, height, static_cast<Stagger>(random.below(2)), static_cast<ShiftedRows>(random.below(2))};
  level->rules.contact = std::array{0.6, 0.82, 0.95, 1.0}[random.below(4)];
  level->rules.match = 2 + random.below(3);
  level->rules.descendEvery = random.below(2) * 7;
  level->rules.shots = 25;
  for (int shot = random.below(8); shot > 0; --shot) level->supply.queue += "RGB*?"[random.below(5)];
  level->fitBoardToShape();
  const std::string_view kinds = "RRRGGGBBYY#*?...";
  for (int row = random.below(height * 2 / 3); row >= 0; --row) {
    level->board.grid().forEachInRow(
        row, [&](Cell cell) { level->board.set(cell, kindOf(kinds[random.below(16)]).value()); });
  }
  return level;
}

LevelPtr fullBubbleLevel(int columns, int height, int rows) {
  using namespace bubble;
  Random random(1);
  const auto level = std::make_shared<BubbleLevel>();
  level->shape = {columns, height};
  level->fitBoardToShape();
  for (int row = 0; row < rows; ++row)
    level->board.grid().forEachInRow(row, [&](Cell cell) { level->board.set(cell, kindAt(random.below(5))); });
  return level;
}

LevelPtr busyFishLevel(int count) {
  const int side = static_cast<int>(std::sqrt(count * 2500.0));
  const auto population = [&](std::string_view behaviour, int percent, int size, std::string_view more = "") {
    return fmt::format(R"({{"count": {}, "behaviour": "{}", "size": [{}, {}], "sight": 150, "respawn": {}{}}})",
                       count * percent / 100, behaviour, size, size + 4, count / 20, more);
  };
  // Nothing grows, so that nothing outgrows the player.
  return levelOf("fish", fmt::format(R"("world": [{0}, {0}], "player": {{"x": 40, "y": 40, "size": 30}},
      "rules": {{"goal": "survive", "survive_seconds": 86400, "growth": 0}}, "reefs": ["", "", "...#", "...#", "...#", ".###"],
      "populations": [{1}, {2}, {3}, {4}, {5}, {6}])",
                                     side, population("drift", 70, 8), population("wander", 10, 8, R"(, "arrival": 1)"),
                                     population("school", 10, 8), population("flee", 5, 9),
                                     population("patrol", 3, 12, R"(, "path": [[60, 150], [300, 150]])"),
                                     population("hunt", 2, 20)));
}

LevelPtr sampleNamed(std::string_view name) {
  const std::vector<LevelPtr> levels = sampleLevels();
  return levels.at(std::ranges::find(levels, name, [](const LevelPtr& level) { return level->info.name; }) -
                   levels.begin());
}

Timeline botTimeline(const LevelPtr& level, Frame frames, std::vector<std::uint64_t>* hashes, std::size_t budget) {
  Timeline timeline({level, level->info.seed}, budget);
  const std::unique_ptr<Run> run = timeline.script().start();
  std::vector<Event> events;
  for (std::vector<Input> inputs;; inputs.clear()) {
    if (hashes != nullptr) hashes->push_back(run->hash());
    if (run->frame() == frames || run->outcome() != Outcome::Playing) return timeline;
    run->decide(inputs);
    timeline.record(*run, inputs, events, true);
  }
}

QString ScratchFolder::write(const QString& name, const QByteArray& bytes) const {
  QFile file(filePath(name));
  if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size()) throw Refusal("cannot write a fixture");
  return file.fileName();
}

QByteArray ScratchFolder::read(const QString& name) const {
  QFile file(filePath(name));
  return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

FullDisk::FullDisk(std::size_t bytes) : m_before(swapFileSizeLimit(bytes)) { std::signal(SIGXFSZ, SIG_IGN); }
FullDisk::~FullDisk() { swapFileSizeLimit(m_before); }

}  // namespace levelscope::test
