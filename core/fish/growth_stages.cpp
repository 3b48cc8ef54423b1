#include "core/fish/growth_stages.h"

#include "core/base/text.h"

namespace levelscope::fish {
namespace {

/// Sizes nearer than this to the smallest of a tier share it.
constexpr double kTierSpread = 1.12;

struct Food {
  double needs;
  double size;
  std::optional<std::size_t> population;
  Colour colour;
};

GrowthStage stageOf(const FishLevel& level, std::span<const Food> foods, double size) {
  std::vector<std::string> names;
  double largestPlaced = 0;
  for (const Food& food : foods) {
    if (food.population) names.push_back(level.populationName(*food.population));
    if (!food.population) largestPlaced = food.size;
  }
  if (largestPlaced > 0) names.push_back(say("fish up to size {}", rounded(largestPlaced, 1)));
  return {size, fmt::to_string(fmt::join(names, ", ")), foods.empty() ? Colour::Silver : foods.back().colour};
}

}  // namespace

std::vector<GrowthStage> growthStages(const FishLevel& level) {
  const double perSize = 1 / level.rules.edibleBelow(1);
  std::vector<Food> foods;
  // Of the placed fish that are edible from the start, only the largest tells.
  std::optional<Food> largestEdible;
  for (const PlacedFish& fish : level.fish) {
    const Food food{fish.size * perSize, fish.size, std::nullopt, fish.habits.colour};
    if (food.needs >= level.player.size) {
      foods.push_back(food);
    } else if (!largestEdible || food.needs >= largestEdible->needs) {
      largestEdible = food;
    }
  }
  if (largestEdible) foods.push_back(*largestEdible);
  for (std::size_t index = 0; index < level.populations.size(); ++index) {
    const Population& population = level.populations[index];
    if (population.count > 0)
      foods.push_back({population.size[1] * perSize, population.size[1], index, population.habits.colour});
  }
  std::ranges::stable_sort(foods, {}, &Food::needs);

  std::vector<GrowthStage> stages;
  auto next = std::ranges::lower_bound(foods, level.player.size, {}, &Food::needs);
  stages.push_back(stageOf(level, {foods.begin(), next}, level.player.size));
  while (next != foods.end()) {
    const auto first =
        std::exchange(next, std::ranges::upper_bound(foods, next->needs * kTierSpread, {}, &Food::needs));
    stages.push_back(stageOf(level, {first, next}, std::prev(next)->needs));
  }
  return stages;
}

int stageAt(const std::vector<GrowthStage>& stages, double size) {
  return static_cast<int>(std::ranges::lower_bound(stages.begin() + 1, stages.end(), size, {}, &GrowthStage::size) -
                          stages.begin()) -
         1;
}

}  // namespace levelscope::fish
