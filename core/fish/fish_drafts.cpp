#include "core/fish/fish_drafts.h"

#include "core/base/random.h"
#include "core/base/words.h"

namespace levelscope::fish {
namespace {

double hundredthsOf(double value) { return std::round(value * 100) / 100; }

struct Species {
  std::string_view name;
  Behaviour behaviour;
  Colour colour;
};

class Drafter {
 public:
  Drafter(std::uint64_t seed, double hardness, bool symmetric)
      : m_random(seed, 0xf154), m_hardness(std::clamp(hardness, 0.0, 1.0)), m_symmetric(symmetric) {
    m_level.info.seed = seed;
  }

  FishLevel draft() {
    m_columns = 32 + 2 * m_random.below(5);
    m_rows = 20 + m_random.below(5);
    m_level.world.size = {m_columns * m_level.reefs.tileSize, m_rows * m_level.reefs.tileSize};
    m_level.player = {.x = width() / 2, .y = std::round(height() * 0.42), .size = 28, .speed = 3.2, .extras = {}};
    m_level.rules.goalSize = std::round(58 + 16 * m_hardness);
    m_level.rules.growth = 0.14;
    addSeaBed();
    const std::string_view place = addLandmark();
    addFood();
    const std::string_view hunters = addHunters();
    addPatrols();
    m_level.info.name = say("{} {}", translated(hunters), translated(place));
    m_level.info.description = say("Grow on the {}, and keep clear of the hunters.", m_level.populations.front().name);
    return m_level;
  }

 private:
  double width() const { return m_level.world.width(); }
  double height() const { return m_level.world.height(); }
  template <class T, std::size_t Count>
  T oneOf(const std::array<T, Count>& choices) {
    return choices[m_random.below(Count)];
  }

  /// An ellipse of reef, in tiles. A symmetric level gets its mirror image, and any other one of about the same shape.
  void addRocks(Vec2 centre, Vec2 radii) {
    for (int side = 0; side < 2; ++side) {
      for (int row = 0; row < m_rows; ++row) {
        for (int column = 0; column < m_columns; ++column) {
          const Vec2 offset{(column + 0.5 - centre.x) / radii.x, (row + 0.5 - centre.y) / radii.y};
          if (dot(offset, offset) <= 1) m_level.reefs.set({side == 0 ? column : m_columns - 1 - column, row}, true);
        }
      }
      if (m_symmetric) continue;
      centre.x += m_random.between(-2, 2);
      radii.y *= m_random.between(0.6, 1.2);
    }
  }

  void addSeaBed() {
    for (int column = m_random.below(3); column < m_columns / 2; column += 5 + m_random.below(4)) {
      addRocks({column + 0.5, m_rows + 0.0}, {m_random.between(3, 6), m_random.between(1.4, 3.2)});
    }
  }

  /// Returns what to call the place. The middle, where the player starts, stays open.
  std::string_view addLandmark() {
    const double x = std::round(m_columns * m_random.between(0.22, 0.3));
    switch (m_random.below(4)) {
      case 0:
        addRocks({x, m_rows + 0.0}, {1.9, m_rows * m_random.between(0.36, 0.48)});
        return phrase("Spires");
      case 1:
        addRocks({x, m_rows * m_random.between(0.35, 0.55)}, {m_random.between(2.2, 3.2), 1.7});
        return phrase("Isles");
      case 2:
        addRocks({x, 0}, {2.2, m_rows * 0.27});
        addRocks({x, m_rows + 0.0}, {2.6, m_rows * 0.3});
        return phrase("Narrows");
      default:
        addRocks({0, m_rows + 0.0}, {x, m_rows * 0.32});
        return phrase("Basin");
    }
  }

  /// `region` is in shares of the world.
  Population& add(const Species& species, int count, std::array<double, 2> size, std::array<double, 2> speed,
                  const std::array<double, 4>& region) {
    Population& added = m_level.populations.emplace_back();
    added.name = translated(species.name);
    added.count = count;
    added.size = size;
    added.speed = {hundredthsOf(speed[0]), hundredthsOf(speed[1])};
    added.region = {std::floor(region[0] * width()), std::floor(region[1] * height()), std::floor(region[2] * width()),
                    std::floor(region[3] * height())};
    added.habits.behaviour = species.behaviour;
    added.habits.colour = species.colour;
    return added;
  }

  void addFood() {
    using enum Behaviour;
    using enum Colour;
    const Species fry = oneOf(std::to_array<Species>(
        {{phrase("Minnows"), Wander, Silver}, {phrase("Sardines"), School, Blue}, {phrase("Damsels"), Wander, Teal}}));
    add(fry, 26 + m_random.below(10), {11, 16}, {0.6, 1.3}, {0.05, 0.08, 0.9, 0.64}).respawn = 2;
    const Species shy = oneOf(std::to_array<Species>(
        {{phrase("Gobies"), Flee, Yellow}, {phrase("Anthias"), School, Pink}, {phrase("Wrasse"), Wander, Pink}}));
    const double left = m_symmetric ? 0.25 : m_random.between(0.05, 0.45);
    Population& second = add(shy, 7 + m_random.below(5), {19, 24}, {0.9, 1.5}, {left, 0.55, 0.5, 0.24});
    second.respawn = 0.5;
    second.habits.sight = 130;
  }

  /// Returns what to call them.
  std::string_view addHunters() {
    const auto [name, one] =
        oneOf(std::to_array<std::pair<std::string_view, std::string_view>>({{phrase("Morays"), phrase("Moray")},
                                                                            {phrase("Barracuda"), phrase("Barracuda")},
                                                                            {phrase("Pike"), phrase("Pike")},
                                                                            {phrase("Jacks"), phrase("Jack")}}));
    const Species hunter{name, Behaviour::Hunt, oneOf(std::array{Colour::Green, Colour::Orange})};
    const double speed = 0.7 + 1.1 * m_hardness;
    const double size = std::round(38 + 10 * m_hardness);
    const bool bothSides = m_symmetric || m_hardness > 0.5;
    const int firstSide = m_random.below(2);
    for (int side = firstSide; side <= firstSide + (bothSides ? 1 : 0); ++side) {
      Population& added = add(hunter, bothSides ? 1 : 2, {size, size + 6}, {speed, speed + 0.3},
                              {side % 2 == 0 ? 0.025 : 0.875, 0.1, 0.1, 0.45});
      if (bothSides) added.name = side % 2 == 0 ? say("West {}", added.name) : say("East {}", added.name);
      added.habits.sight = 300;
    }
    return one;
  }

  /// A big fish goes round the top of the world, and in harder levels another round the bottom.
  void addPatrols() {
    for (int round = 0; round < (m_hardness > 0.65 ? 2 : m_hardness > 0.25 ? 1 : 0); ++round) {
      const double y = std::round(height() * (round == 0 ? 0.12 : 0.64));
      const double reach = std::round(width() * m_random.between(0.1, 0.13));
      const double x = width() / 2;
      PlacedFish fish;
      fish.x = x;
      fish.y = y;
      fish.size = 76 + m_random.below(14);
      fish.speed = hundredthsOf(1 + 0.6 * m_hardness);
      fish.habits = {.behaviour = Behaviour::Patrol,
                     .colour = Colour::Purple,
                     .path = {{x, y}, {x + reach, y + 40}, {x, y + 80}, {x - reach, y + 40}}};
      m_level.fish.push_back(fish);
    }
  }

  Random m_random;
  double m_hardness;
  bool m_symmetric;
  int m_columns = 0;
  int m_rows = 0;
  FishLevel m_level;
};

/// Within a file's limits, and never stopped, which would leave a behaviour idle.
void scaleSpeed(double& speed, double factor) {
  if (speed > 0) speed = std::clamp(hundredthsOf(speed * factor), 0.01, kFastest);
}

/// Hunters that enter from the far side after two seconds. At a `share` of 0 they are harmless, and at 1 they are
/// faster than the player and can eat it at any size short of the goal.
void addIntruders(FishLevel& level, double share) {
  const std::string name = say("Intruders");
  constexpr int kCount = 3;
  const Player& player = level.player;
  auto intruders = std::ranges::find(level.populations, name, &Population::name);
  if (intruders == level.populations.end()) {
    if (!level.hasRoomForPopulation(kCount)) return;
    const double strip = std::floor(level.world.width() / 16);
    const double left = player.x > level.world.width() / 2 ? 0 : 15 * strip;
    intruders = level.populations.insert(
        intruders, {.name = name,
                    .count = kCount,
                    .size = {player.size, player.size},
                    .speed = {0, 0},
                    .region = {left, 0, strip, level.world.height()},
                    .arrival = 2,
                    .habits = {.behaviour = Behaviour::Hunt, .colour = Colour::Orange, .path = {}},
                    .extras = {}});
  }
  const auto raise = [](std::array<double, 2>& range, double to, double by, double most) {
    for (double& value : range)
      value = std::min(most, std::ceil(std::max(value, value + (to - value) * by) * 100) / 100);
  };
  raise(intruders->size, 1.2 * level.goalSize() / level.rules.eatRatio, std::min(1.0, 3 * share), kFarthest);
  raise(intruders->speed, 2.2 * std::max(player.speed, 0.1), share, kFastest);
}

void applyPressure(FishLevel& level, double pressure) {
  Rules& rules = level.rules;
  bool hasPredators = false;
  const auto scalePredator = [&](double size, double& speed) {
    if (level.player.size >= rules.edibleBelow(size)) return;
    hasPredators = hasPredators || speed > 0;
    scaleSpeed(speed, 1 + 0.8 * pressure);
  };
  for (std::size_t index = 0; index < level.fish.size(); ++index) {
    PlacedFish& fish = level.fish.edit(index);
    scalePredator(fish.size, fish.speed);
  }
  for (Population& population : level.populations) {
    for (double& speed : population.speed) scalePredator(population.size[1], speed);
  }
  scaleSpeed(level.player.speed, 1 - 0.2 * pressure);

  if (rules.timeLimit > 0 && rules.goal == Goal::Size) {
    rules.timeLimit = std::clamp(hundredthsOf(rules.timeLimit / (1 + 0.5 * pressure)), 0.1, kDaySeconds);
  }
  const double kept = 1 + 0.85 * pressure;
  if (pressure < 0 && rules.goal == Goal::Survive) {
    rules.surviveSeconds = std::max(0.1, hundredthsOf(rules.surviveSeconds * kept));
  } else if (pressure < 0) {
    const double nearer = std::ceil((level.player.size + (level.goalSize() - level.player.size) * kept) * 10) / 10;
    rules.goalSize = std::min({nearer, level.goalSize(), kFarthest});
  }
  // The level's own predators come first, and strangers only when those may not do.
  const double intrusion = hasPredators ? (pressure - 0.4) / 0.6 : pressure;
  if (intrusion > 0) addIntruders(level, intrusion);
}

}  // namespace

LevelPtr draftLevel(std::uint64_t seed, double hardness, bool symmetric) {
  return std::make_shared<FishLevel>(Drafter(seed, hardness, symmetric).draft());
}

LevelPtr adjustedLevel(const LevelPtr& level, double pressure) {
  if (pressure == 0) return level;
  return edited(*level, [pressure](FishLevel& copy) { applyPressure(copy, std::clamp(pressure, -1.0, 1.0)); });
}

ChangeList adjustmentsBetween(const FishLevel& before, const FishLevel& after) {
  const auto middle = [](const std::array<double, 2>& range) { return (range[0] + range[1]) / 2; };
  ChangeList changes;
  std::array<double, 2> speedSums{};
  int retimed = 0;
  for (std::size_t index = 0; index < before.fish.size(); ++index) {
    if (before.fish[index].speed == after.fish[index].speed) continue;
    speedSums = {speedSums[0] + before.fish[index].speed, speedSums[1] + after.fish[index].speed};
    ++retimed;
  }
  if (retimed > 0) changes.note(say("Mean speed of placed predators"), speedSums[0] / retimed, speedSums[1] / retimed);
  for (std::size_t index = 0; index < after.populations.size(); ++index) {
    const Population& now = after.populations[index];
    const std::string name = excerpt(after.populationName(index));
    if (index >= before.populations.size()) {
      changes.lines.push_back(say("Added “{}”: {} hunters of size {} and speed {}", name, now.count,
                                  rounded(middle(now.size), 1), rounded(middle(now.speed))));
      continue;
    }
    changes.note(say("Size of “{}”", name), middle(before.populations[index].size), middle(now.size));
    changes.note(say("Speed of “{}”", name), middle(before.populations[index].speed), middle(now.speed));
  }
  return changes;
}

}  // namespace levelscope::fish
