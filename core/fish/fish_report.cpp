// What a fish run tells the inspector and the command line about itself.
#include "core/base/text.h"
#include "core/fish/fish_run.h"
#include "core/fish/fish_trace.h"
#include "core/fish/hunt.h"

namespace levelscope::fish {
namespace {

constexpr std::size_t kMostListedPairs = 10'000'000;
constexpr std::int64_t kMostPairTests = 1'000'000'000;

struct Findings {
  std::vector<Pair> pairs;  ///< Of ids.
  std::int64_t pairCount = 0;
  bool countedAll = true;
  std::optional<Quarry> choice;
  std::array<std::int64_t, kPairMethodCount> tests{};
};

Findings findingsIn(const Tank& tank) {
  Findings found;
  const auto list = [&](std::span<const Pair> pairs) {
    found.pairCount += std::ssize(pairs);
    for (const auto [a, b] : pairs.first(std::min(pairs.size(), kMostListedPairs - found.pairs.size()))) {
      found.pairs.push_back({tank.fish.id[std::min(a, b)], tank.fish.id[std::max(a, b)]});
    }
  };
  found.countedAll = tank.index.findPairs(list, kMostPairTests);
  std::ranges::sort(found.pairs);
  NoTrace silent;
  if (tank.fish.hasPlayer()) found.choice = Hunt().choose(tank, 0, silent);
  for (std::size_t method = 0; method < kPairMethodCount; ++method)
    found.tests[method] = PairPlan::testsBy(static_cast<PairMethod>(method), tank.fish.circles());
  return found;
}

}  // namespace

std::vector<Reading> FishRun::readings() const {
  return {{phrase("player size"), m_playerSize},
          countReading(phrase("score"), m_score),
          countReading(phrase("fish eaten"), m_fishEaten),
          countReading(phrase("fish alive"), m_fish.count()),
          {phrase("growth stage"), stage() + 1.0},
          {phrase("player x"), m_playerAt.x},
          {phrase("player y"), m_playerAt.y}};
}

std::vector<Reading> FishRun::readingsOf(ThingId thing) const {
  const std::optional<Slot> found = m_fish.slotOf(thing);
  if (!found) return {};
  const Slot slot = *found;
  std::vector<Reading> fields{{phrase("size"), m_fish.size[slot]}, {phrase("x"), m_fish.x[slot]},
                              {phrase("y"), m_fish.y[slot]},       {phrase("vx"), m_fish.vx[slot]},
                              {phrase("vy"), m_fish.vy[slot]},     {phrase("speed"), m_fish.speed[slot]}};
  const Behaviour behaviour = m_fish.behaviour[slot];
  if (thing != kPlayerId)
    fields.push_back({phrase("behaviour"), static_cast<double>(behaviour), translated(fish::nameOf(behaviour))});
  if (behaviour == Behaviour::Patrol) fields.push_back({phrase("waypoint"), m_fish.waypoint[slot] + 1.0});
  return fields;
}

std::string FishRun::nameOf(ThingId thing) const {
  const std::optional<Slot> slot = m_fish.slotOf(thing);
  if (thing == kPlayerId) return say("Player");
  if (!slot || m_fish.population[*slot] == kNoPopulation) return say("Fish {}", thing);
  return say("Fish {} ({})", thing, excerpt(level().populationName(m_fish.population[*slot])));
}

std::string FishRun::describe(const Event& event) const {
  const auto& values = event.values;
  const auto population = [&] { return excerpt(level().populationName(static_cast<std::size_t>(values[0]) - 1)); };
  switch (static_cast<EventType>(event.kind)) {
    case EventType::Grow:
      return say("The player reached stage {}, and can eat {}", values[0],
                 excerpt(stages()[static_cast<std::size_t>(values[0]) - 1].unlocks));
    case EventType::Arrive:
      return say("{} of {} arrived", values[1], population());
    case EventType::Respawn:
      return say("Fish {} of {} respawned", values[1], population());
    default:
      return describeMeal(static_cast<ThingId>(values[0]), static_cast<ThingId>(values[1]), values[2], values[3]);
  }
}

void FishRun::inspect(JsonWriter& json) {
  const Findings found = findingsIn(indexed());
  json.member("pair_count", found.pairCount);
  if (!found.countedAll) json.member("more_pairs", true);
  json.key("pairs").beginList();
  for (const auto [a, b] : found.pairs) json.value(std::array{a, b});
  json.end()
      .key("pairs_tested")
      .beginObject()
      .member("grid", found.tests[0])
      .member("quadtree", found.tests[1])
      .member("all_pairs", found.tests[2])
      .end();
  json.key("choice");
  found.choice
      ? json.beginObject().member("prey", m_fish.id[found.choice->prey]).member("score", found.choice->score).end()
      : json.null();
  json.key("fish").beginList();
  for (Slot slot = 0; slot < m_fish.count(); ++slot) {
    json.beginObject()
        .member("id", m_fish.id[slot])
        .member("x", m_fish.x[slot])
        .member("y", m_fish.y[slot])
        .member("size", m_fish.size[slot])
        .end();
  }
  json.end();
}

std::string FishRun::inspect() {
  const Findings found = findingsIn(indexed());
  std::string text = fmt::format("{} fish, {}{}.\n", m_fish.count(), found.countedAll ? "" : "more than ",
                                 counted(found.pairCount, "overlapping pair"));
  text += fmt::format("  Pairs tested: {} by the grid, {} by the quadtree, {} by all pairs\n", found.tests[0],
                      found.tests[1], found.tests[2]);
  if (!m_fish.hasPlayer()) return text + "  The player has been eaten\n";
  text += fmt::format("  The player is at ({}, {}) with size {}\n", rounded(m_playerAt.x), rounded(m_playerAt.y),
                      rounded(m_playerSize));
  if (!found.choice) return text + "  No prey is in sight\n";
  return text + fmt::format("  Greedy choice: {}, scoring {}\n", nameOf(m_fish.id[found.choice->prey]),
                            rounded(found.choice->score, 4));
}

}  // namespace levelscope::fish
