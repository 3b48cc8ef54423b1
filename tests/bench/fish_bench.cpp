
#include <QSettings>

#include "core/fish/fish_run.h"
#include "core/fish/hunt.h"
#include "tests/bench/measure.h"

namespace levelscope::test {
namespace {

using fish::Slot;

struct PeerResult {
  double pairs = 0;
  double ms = std::numeric_limits<double>::infinity();
};

/// Circles from the peers' generator, and the best that any peer does on them.
struct Contest {
  fish::Shoal circles;
  PeerResult fastestPeer;
};

Contest contestOn(const QString& kind, int count) {
  const ScratchFolder folder;
  const QString text = outputOf("python3", {sharedPath("baselines/make-circles"), kind, QString::number(count),
                                            qEnvironmentVariable("LEVELSCOPE_BENCH_SEED", "1")});
  Contest contest;
  for (const QString& line : text.split('\n', Qt::SkipEmptyParts)) {
    const QStringList numbers = line.split(' ');
    contest.circles.x.push_back(numbers[0].toFloat());
    contest.circles.y.push_back(numbers[1].toFloat());
    contest.circles.size.push_back(numbers[2].toFloat());
  }
  for (const QString& line : outputOf(builtProgram("pair-peers"), {folder.write("circles.txt", text.toUtf8())})
                                 .split('\n', Qt::SkipEmptyParts)) {
    const QStringList words = line.split(' ');
    contest.fastestPeer = {words[1].toDouble(), std::min(contest.fastestPeer.ms, words[2].toDouble())};
  }
  return contest;
}

/// As the peers are timed: the mean of 8 frames that end on the given places, best of several replays, pairs stored.
void pairsAgainstPeers(benchmark::State& state, const QString& kind, int count) {
  constexpr int kFrames = 8;
  if (sharedPath("").isEmpty()) {
    state.SkipWithError("needs the shared baselines");
    return;
  }
  const Contest contest = contestOn(kind, count);
  Random random(1);
  std::vector<Vec2> velocities;
  std::generate_n(std::back_inserter(velocities), count,
                  [&] { return headingOf(random.between(0, 360)) * random.between(0, 3); });
  const double side = std::sqrt(count * 2500.0);
  fish::Shoal moved = contest.circles;
  fish::FishIndex index;
  std::vector<fish::Pair> found;
  const fish::PairSink store = [&](std::span<const fish::Pair> pairs) {
    found.insert(found.end(), pairs.begin(), pairs.end());
  };
  double best = std::numeric_limits<double>::infinity();
  while (state.KeepRunning()) {
    double seconds = 0;
    for (int left = kFrames; left >= 0; --left) {
      for (int slot = 0; slot < count; ++slot) {
        moved.x[slot] = contest.circles.x[slot] - static_cast<float>(velocities[slot].x * left);
        moved.y[slot] = contest.circles.y[slot] - static_cast<float>(velocities[slot].y * left);
      }
      const double start = threadSeconds();
      found.clear();
      index.build(moved.circles(), {{side, side}});
      index.findPairs(store);
      if (left < kFrames) seconds += threadSeconds() - start;
    }
    best = std::min(best, seconds * 1000 / kFrames);
  }
  if (static_cast<double>(found.size()) != contest.fastestPeer.pairs)
    state.SkipWithError("the peers found other pairs");
  state.counters = {{"ours_ms", best}, {"peer_ms", contest.fastestPeer.ms}, {"ratio", contest.fastestPeer.ms / best}};
  goalAtLeast(state, "ratio", count <= 1000 ? 5 : count <= 10'000 ? 8 : 12);
}

/// The command's whole time, start-up included, over its frames. Nothing is eaten, so the crowd never thins.
void wholeFrameThroughRun(benchmark::State& state) {
  constexpr int kFrames = 1000;
  const ScratchFolder folder;
  const LevelPtr level = levelOf(
      "fish",
      R"("world": [15811, 15811], "player": {"x": -500, "y": -500}, "populations": [{"count": 100000, "size": [10, 40], "speed": [0, 3]}])");
  const QString path = folder.write("crowd.json", QByteArray::fromStdString(textOf(level)));
  QElapsedTimer clock;
  clock.start();
  while (state.KeepRunning()) {
    outputOf("/usr/bin/time", {"-f", "%M", "-o", folder.filePath("memory"), builtProgram("levelscope-cli"), "run", path,
                               "--frames", QString::number(kFrames)});
  }
  const double ms = static_cast<double>(clock.elapsed()) / kFrames;
  state.counters = {{"frame_ms", ms}, {"peak_MB", folder.read("memory").trimmed().toDouble() / 1000}};
  if (sharedPath("").isEmpty()) return;
  state.counters["peer_ms"] = contestOn("uniform", 100'000).fastestPeer.ms;
  state.counters["ratio"] = state.counters["peer_ms"] / ms;
  goalAtLeast(state, "ratio", 6);
}

/// With no index: every fish is looked at for prey, and every fish again for each prey in sight.
std::optional<Slot> chooseByScanning(const fish::Tank& tank, Slot hunter) {
  const fish::Shoal& all = tank.fish;
  const Vec2 eye = all.at(hunter);
  const auto sees = [&, sight = tank.sightOf(hunter)](Slot slot) {
    return dot(all.at(slot) - eye, all.at(slot) - eye) <= sight * sight;
  };
  std::optional<fish::Quarry> best;
  for (Slot prey = 0; prey < all.count(); ++prey) {
    if (!sees(prey) || tank.cannotEat(hunter, prey)) continue;
    double risk = 0;
    for (Slot threat = 0; threat < all.count(); ++threat) {
      if (!sees(threat) || all.size[threat] <= all.size[hunter]) continue;
      const double away = distance(all.at(threat), closestOnSegment(eye, all.at(prey), all.at(threat)));
      if (away < all.size[threat] + all.size[hunter]) risk += all.size[threat] / (away + 1);
    }
    const double score = 0.2 * all.size[prey] / (distance(eye, all.at(prey)) / all.speed[hunter] + 1) - risk;
    if (!best || score > best->score) best = {prey, score};
  }
  return best ? std::optional(best->prey) : std::nullopt;
}

void greedyChoice(benchmark::State& state) {
  constexpr Slot kHunters = 200;
  const LevelPtr level = levelOf(
      "fish",
      R"("world": [5000, 5000], "populations": [{"count": 200, "size": [20, 40]}, {"count": 9800, "size": [10, 40]}])");
  const fish::Shoal all = wholeCast(fish::asFish(*level));
  fish::FishIndex index;
  index.build(all.circles(), fish::asFish(*level).world);
  const fish::Tank tank{fish::asFish(*level), all, index};
  fish::Hunt hunt;
  NoTrace silent;
  std::array<std::optional<fish::Quarry>, kHunters + 1> choices;
  const double start = threadSeconds();
  while (state.KeepRunning()) {
    for (Slot hunter = 1; hunter <= kHunters; ++hunter) choices[hunter] = hunt.choose(tank, hunter, silent);
  }
  const double middle = threadSeconds();
  for (Slot hunter = 1; hunter <= kHunters; ++hunter) {
    if (chooseByScanning(tank, hunter) != choices[hunter].value().prey)
      state.SkipWithError("the scan chose other prey");
  }
  const double scan = (threadSeconds() - middle) / kHunters * 1e6;
  const double ours = (middle - start) / kHunters / static_cast<double>(state.iterations()) * 1e6;
  state.counters = {{"ours_us", ours}, {"scan_us", scan}, {"ratio", scan / ours}};
  goalAtLeast(state, "ratio", 100);
}

/// Watches the bot in the crowd sample by the window's own clock, and counts the frames that reach the screen.
void crowdInTheWindow(benchmark::State& state, double zoom) {
  struct PaintCounter final : QObject {
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
      paints += event->type() == QEvent::Paint ? 1 : 0;
      return false;
    }
    int paints = 0;
  } counter;
  WindowDriver user({1920, 1080});
  user.open(sampleNamed("Open Ocean"));
  user.key(Qt::Key_F5);
  user.key(Qt::Key_B);
  user.canvas().zoomBy(zoom);
  user.canvas().installEventFilter(&counter);
  const Frame first = user.session().frame();
  const double start = threadSeconds();
  QEventLoop loop;
  QTimer::singleShot(3000, Qt::PreciseTimer, &loop, &QEventLoop::quit);
  while (state.KeepRunning()) loop.exec();
  state.counters = {{"stepped_a_second", (user.session().frame() - first) / 3.0},
                    {"drawn_a_second", counter.paints / 3.0},
                    {"busy_ms_a_frame", (threadSeconds() - start) * 1000 / counter.paints}};
}

/// 100,000 fish of three populations, in a square world of this side.
LevelPtr populousLevel(int side) {
  return levelOf(
      "fish",
      fmt::format(
          R"("world": [{0}, {0}], "player": {{"x": {1}, "y": {1}, "size": 15, "speed": 1}}, "rules": {{"goal": "survive", "growth": 0}},
      "populations": [{{"count": 60000, "size": [13, 14]}}, {{"count": 39900, "size": [13, 14], "behaviour": "wander", "colour": "teal"}},
                      {{"count": 100, "size": [12, 13], "behaviour": "flee", "colour": "pink"}}])",
          side, side / 2));
}

/// The same number, placed one by one in the world of a new level.
LevelPtr packedLevel() {
  const auto level = std::make_shared<fish::FishLevel>();
  Random random(1);
  for (int index = 0; index < 100'000; ++index) {
    const auto colour = static_cast<fish::Colour>(random.below(3));
    level->fish.push_back({random.between(0, 1600),
                           random.between(0, 1200),
                           random.between(8, 17),
                           1,
                           random.between(0, 360),
                           {.colour = colour, .path = {}},
                           {}});
  }
  return level;
}

/// Presses the keys to prepare, then times `act` until all that it began is on the screen.
void timeInACrowd(benchmark::State& state, const LevelPtr& level, const std::vector<QKeyCombination>& keys,
                  const std::function<void(WindowDriver&, int)>& act) {
  QSettings().setValue("rateWhileEditing", false);
  WindowDriver user({1920, 1080});
  user.open(level);
  user.canvas().setFocus();
  for (const QKeyCombination key : keys) {
    user.key(key.key(), key.keyboardModifiers());
    awaitPicture(user.session());
  }
  if (user.mode() == Mode::Debug) user.clickTab("Bot's Prey");
  timeEach(
      state,
      [&](int round) {
        act(user, round);
        awaitPicture(user.session());
      },
      user.mode() == Mode::Debug ? kKeyRepeatMs : 0);
  goalAtMost(state, "busy_ms", kRefreshMs);
}

void addCrowdBenchmarks() {
  const auto add = [](const char* name, const std::function<LevelPtr()>& level,
                      const std::vector<QKeyCombination>& keys, const std::function<void(WindowDriver&, int)>& act) {
    addBenchmark(fmt::format("fish/crowd/{}", name), 40,
                 [=](benchmark::State& state) { timeInACrowd(state, level(), keys, act); });
  };
  const auto sea = [] { return populousLevel(15'811); };
  const auto pressing = [](Qt::Key key) { return [key](WindowDriver& user, int) { user.key(key); }; };
  const auto stroke = [](WindowDriver& user, int round) {
    const Vec2 from = user.canvas().view().toWorld({500, 100.0 + 12 * round});
    user.drag(from, from + Vec2{60 / user.canvas().view().scale, 0});
  };
  const auto zoom = [](WindowDriver& user, int round) { user.canvas().zoomBy(round < 20 ? 1.25 : 0.8); };
  add("populations/reef", sea, {Qt::Key_F}, stroke);
  add("populations/zoom", sea, {}, zoom);
  add("populations/frame-forward", sea, {Qt::Key_F6}, pressing(Qt::Key_Period));
  add("populations/frame-back", sea, {Qt::Key_F6, Qt::Key_Greater}, pressing(Qt::Key_Comma));
  add(
      "open-ocean/frame-back", [] { return sampleNamed("Open Ocean"); }, {Qt::Key_F6, Qt::Key_Greater},
      pressing(Qt::Key_Comma));
  add("packed/zoom", packedLevel, {}, zoom);
  add("packed/erase", packedLevel, {Qt::Key_E}, stroke);
  add("packed/move-all", packedLevel, {Qt::CTRL | Qt::Key_A}, pressing(Qt::Key_Right));
  add("packed/debug-zoom", packedLevel, {Qt::Key_F6}, zoom);
}

/// A frame of fish that all lie on one spot and spare each other.
void frameOnOneSpot(benchmark::State& state, int count, const char* behaviour) {
  fish::FishRun run(
      levelOf(
          "fish",
          fmt::format(R"("populations": [{{"count": {}, "speed": [0, 0], "region": [9, 9, 0, 0], "behaviour": "{}"}}])",
                      count, behaviour)),
      1);
  std::vector<Event> events;
  while (state.KeepRunning()) run.step({}, events);
}

const bool kFishBenchmarks = [] {
  for (const int count : {1000, 10'000, 100'000}) {
    for (const char* kind : {"uniform", "mixed", "schools"}) {
      addBenchmark(fmt::format("fish/pairs/{}/{}", kind, count), std::clamp(60'000 / count, 3, 20),
                   [=](benchmark::State& state) { pairsAgainstPeers(state, kind, count); });
    }
  }
  addBenchmark("fish/run/100000", 1, wholeFrameThroughRun);
  addBenchmark("fish/greedy/10000", 20, greedyChoice);
  for (const int count : {100'000, 1'000'000}) {
    for (const char* behaviour : {"drift", "school", "flee", "hunt"})
      addBenchmark(fmt::format("fish/one-spot/{}/{}", behaviour, count), 3,
                   [=](benchmark::State& state) { frameOnOneSpot(state, count, behaviour); });
  }
  addCrowdBenchmarks();
  addBenchmark("fish/window/close-up", 1, [](benchmark::State& state) { crowdInTheWindow(state, 1); });
  addBenchmark("fish/window/most-sprites", 1, [](benchmark::State& state) { crowdInTheWindow(state, 0.4); });
  return addBenchmark("fish/window/whole-world", 1, [](benchmark::State& state) { crowdInTheWindow(state, 0.12); });
}();

}  // namespace
}  // namespace levelscope::test
