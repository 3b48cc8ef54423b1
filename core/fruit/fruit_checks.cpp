#include "core/fruit/fruit_checks.h"

#include "core/fruit/fruit_bots.h"
#include "core/fruit/planners.h"
#include "core/fruit/tactics.h"
#include "core/fruit/throw_edits.h"
#include "core/fruit/waves.h"

namespace levelscope::fruit {
namespace {

/// How long a fruit that hangs in the air is watched for a chance to cut it.
constexpr Frame kLongestWatch = 20 * kFramesPerSecond;

struct Cast {
  const FruitLevel& level;
  std::vector<Flyer> flyers;

  explicit Cast(const FruitLevel& checked) : level(checked) {
    flyers.reserve(level.throws.size());
    for (ThingId id = 1; const Throw& each : level.throws) flyers.emplace_back(id++, each, level.rules.gravity);
  }

  Selection where(auto test) const {
    Selection ids;
    for (const Flyer& flyer : flyers) {
      if (test(flyer)) ids.push_back(flyer.id);
    }
    return ids;
  }
};

/// `message` has a place for the list of throws.
std::optional<Problem> aboutThrows(const Cast& cast, Selection ids, Severity severity, std::string_view rule,
                                   std::string_view message) {
  if (ids.empty()) return std::nullopt;
  const Throw& first = cast.level.throws[ids.front() - 1];
  const std::string name = say("{} (frame {})", nameOf(first.kind, ids.front()), first.frame);
  Fix fix{ids.size() == 1 ? say("Remove It") : say("Remove Them"),
          [ids](const Level& level) { return edited(level, [&](FruitLevel& copy) { removeThrows(copy, ids); }); }};
  const std::string list = ids.size() == 1 ? name : say("{} and {} more", name, ids.size() - 1);
  return Problem{severity, rule, sayWith(message, fmt::make_format_args(list)), std::move(ids), std::move(fix)};
}

Fix targetFix(std::string label, std::int64_t (*target)(const FruitLevel&)) {
  return {std::move(label), [target](const Level& level) {
            return edited(level, [target](FruitLevel& copy) {
              copy.rules.targetScore = static_cast<int>(std::min<std::int64_t>(target(copy), kHighestTarget));
            });
          }};
}

std::optional<Problem> noFruit(const Cast& cast) {
  const Waves& waves = cast.level.waves;
  const bool wavesBringFruit = waves.enabled && waves.count[1] > 0 && waves.mix[0] + waves.mix[1] + waves.mix[2] > 0;
  if (wavesBringFruit || !std::ranges::all_of(cast.level.throws, &Launch::isBomb)) return std::nullopt;
  return Problem{Severity::Error, "no-fruit", say("There is no fruit to cut. Add a throw, or turn on random waves")};
}

std::optional<Problem> unseenFruit(const Cast& cast) {
  return aboutThrows(cast, cast.where([](const Flyer& flyer) { return !flyer.shown && !flyer.launch().isBomb(); }),
                     Severity::Error, "never-on-screen", phrase("Some fruit never comes on screen: {}"));
}

std::optional<Problem> unseenBombs(const Cast& cast) {
  return aboutThrows(cast, cast.where([](const Flyer& flyer) { return !flyer.shown && flyer.launch().isBomb(); }),
                     Severity::Warning, "unseen-bomb", phrase("A bomb never comes on screen: {}"));
}

std::optional<Problem> lingeringBombs(const Cast& cast) {
  if (cast.level.rules.targetScore > 0 || cast.level.waves.enabled) return std::nullopt;
  const auto lingers = [](const Flyer& flyer) {
    return flyer.launch().isBomb() && flyer.gone - flyer.launch().frame == kForever;
  };
  return aboutThrows(cast, cast.where(lingers), Severity::Warning, "never-leaves",
                     phrase("A bomb never leaves, so the level does not end: {}"));
}

/// Whether any of a few points near the fruit's rim is clear of the bombs. One nearly always is, and spares a search.
bool showsItsRim(const Disc& fruit, std::span<const Disc> bombs) {
  constexpr int kSpots = 12;
  for (int spot = 0; spot < kSpots; ++spot) {
    const Vec2 point = fruit.centre + headingOf(360.0 * spot / kSpots) * (0.95 * fruit.radius);
    const auto hides = [point](const Disc& bomb) { return distance(point, bomb.centre) <= bomb.radius + 2 * kMargin; };
    if (std::ranges::none_of(bombs, hides)) return true;
  }
  return false;
}

/// Adds its tests to `work`.
bool isGuarded(const Disc& fruit, std::span<const Disc> bombs, std::int64_t& work) {
  const auto within = [&fruit](const Disc& bomb, double reach) {
    return reach >= 0 && dot(bomb.centre - fruit.centre, bomb.centre - fruit.centre) <= reach * reach;
  };
  work += std::ssize(bombs);
  if (std::ranges::none_of(bombs, [&](const Disc& bomb) { return within(bomb, bomb.radius); })) return false;
  std::vector<Disc> near{fruit};
  for (const Disc& bomb : bombs) {
    if (within(bomb, bomb.radius - fruit.radius)) return true;
    if (within(bomb, fruit.radius + bomb.radius + kMargin)) near.push_back(bomb);
  }
  work += 8 * std::ssize(near);
  if (showsItsRim(fruit, std::span(near).subspan(1))) return false;
  const Plan plan = planExact(near, kGlance);
  work += plan.tried * std::ssize(near);
  return plan.points == 0 && plan.complete;
}

/// Follows each fruit from when it comes on screen until it is first clear of the bombs, which is nearly always at
/// once.
std::optional<Problem> guardedFruit(const Cast& cast) {
  // Past this, in a sky solid with bombs, the remaining fruit get the benefit of the doubt.
  constexpr std::int64_t kMostWork = 50'000'000;
  std::vector<const Flyer*> coming;
  for (const Flyer& flyer : cast.flyers) {
    if (flyer.shown) coming.push_back(&flyer);
  }
  std::ranges::stable_sort(coming, {}, [](const Flyer* flyer) { return flyer->shown->first; });
  std::vector<const Flyer*> bombs;
  std::vector<const Flyer*> doubtful;
  std::vector<Disc> bombsNow;
  Selection guarded;
  std::int64_t work = 0;
  auto next = coming.begin();
  for (Frame frame = 0; (next != coming.end() || !doubtful.empty()) && work < kMostWork; ++frame) {
    if (doubtful.empty()) frame = (*next)->shown->first;
    for (; next != coming.end() && (*next)->shown->first == frame; ++next)
      ((*next)->launch().isBomb() ? bombs : doubtful).push_back(*next);
    if (doubtful.empty()) continue;
    checkpoint();
    std::erase_if(bombs, [frame](const Flyer* bomb) { return bomb->shown->last < frame; });
    bombsNow.clear();
    for (const Flyer* bomb : bombs) {
      if (const Disc disc = discOf(*bomb, frame); isOnScreen(disc.centre)) bombsNow.push_back(disc);
    }
    work += std::ssize(bombs) + std::ssize(doubtful);
    std::erase_if(doubtful, [&](const Flyer* fruit) {
      const Disc disc = discOf(*fruit, frame);
      if (work >= kMostWork || (isOnScreen(disc.centre) && !isGuarded(disc, bombsNow, work))) return true;
      if (frame < std::min(fruit->shown->last, fruit->shown->first + kLongestWatch)) return false;
      guarded.push_back(fruit->id);
      return true;
    });
  }
  std::ranges::sort(guarded);
  return aboutThrows(cast, std::move(guarded), Severity::Error, "behind-bomb",
                     phrase("Some fruit cannot be cut without touching a bomb: {}"));
}

/// Each fruit earns at most its share of the largest stroke that it could be part of.
std::int64_t ceilingOf(const Cast& cast) {
  struct Edge {
    Frame frame;  ///< When a stroke begins.
    bool closes;
    const Flyer* flyer;
  };
  std::vector<Edge> edges;
  const auto opening = [](const Flyer& flyer) { return flyer.shown->first - Round::kStrokeFrames + 1; };
  for (const Flyer& flyer : cast.flyers) {
    if (!flyer.shown || flyer.launch().isBomb()) continue;
    edges.push_back({opening(flyer), false, &flyer});
    edges.push_back({flyer.shown->last, true, &flyer});
  }
  std::ranges::sort(edges, {}, [](const Edge& edge) { return std::pair(edge.frame, edge.closes); });
  // The most within reach at any time since each frame, falling.
  std::vector<std::pair<Frame, std::int64_t>> crests;
  std::int64_t inReach = 0;
  std::int64_t halves = 0;
  for (const Edge& edge : edges) {
    if (edge.closes) {
      const auto crest =
          std::ranges::lower_bound(crests, opening(*edge.flyer), {}, [](auto each) { return each.first; });
      halves += crest->second + 1 + 2 * bonusOf(edge.flyer->launch().kind);
      --inReach;
    } else {
      ++inReach;
      while (!crests.empty() && crests.back().second <= inReach) crests.pop_back();
      crests.emplace_back(edge.frame, inReach);
    }
  }
  return halves / 2;
}

std::optional<Problem> targetTooHigh(const Cast& cast) {
  const int target = cast.level.rules.targetScore;
  if (target == 0 || cast.level.waves.enabled) return std::nullopt;
  const std::int64_t ceiling = ceilingOf(cast);
  if (target <= ceiling) return std::nullopt;
  return Problem{Severity::Error,
                 "target-too-high",
                 say("The target score is {}, but all the fruit could give at most {}", target, ceiling),
                 {},
                 targetFix(say("Use the Perfect Bot's Score"), perfectScore)};
}

std::optional<Problem> endless(const Cast& cast) {
  if (!cast.level.waves.enabled || cast.level.rules.targetScore > 0) return std::nullopt;
  return Problem{Severity::Warning,
                 "endless",
                 say("Random waves never run out, so without a target score the level cannot be won"),
                 {},
                 targetFix(say("Set a Target of 100"), [](const FruitLevel&) { return std::int64_t{100}; })};
}

std::optional<Problem> unseenWaves(const Cast& cast) {
  constexpr int kWavesTried = 100;
  const FruitLevel& level = cast.level;
  int unseen = 0;
  for (int wave = 0; level.waves.enabled && wave < kWavesTried; ++wave) {
    for (const Launch& launch : drawWave(level.waves, level.info.seed, wave))
      unseen += !launch.isBomb() && !Flight(launch, level.rules.gravity).onScreen() ? 1 : 0;
  }
  if (unseen == 0) return std::nullopt;
  return Problem{Severity::Warning, "waves-off-screen",
                 say("{} fruit of the first {} random waves never come on screen", unseen, kWavesTried)};
}

}  // namespace

std::vector<Problem> check(const FruitLevel& level) {
  return runChecks(Cast(level), {noFruit, unseenFruit, guardedFruit, targetTooHigh, endless, unseenWaves, unseenBombs,
                                 lingeringBombs});
}

std::int64_t scoreCeiling(const FruitLevel& level) { return ceilingOf(Cast(level)); }

std::int64_t perfectScore(const FruitLevel& level) {
  const LevelPtr free = edited(level, [](FruitLevel& copy) {
    copy.rules.lives = 0;
    copy.rules.targetScore = 0;
    copy.waves.enabled = false;
  });
  Playout game;
  bots().playOut(free, kPerfectSkill, 0, {&game, 1}, nullptr, [](Frame /*reached*/) {
    checkpoint();
    return true;
  });
  return game.score;
}

}  // namespace levelscope::fruit
