#include "core/fruit/fruit_drafts.h"

#include <numeric>

#include "core/base/random.h"
#include "core/fruit/fruit_checks.h"
#include "core/fruit/throw_edits.h"

namespace levelscope::fruit {
namespace {

/// Removes the throws at fault, and lowers a target that is out of reach.
LevelPtr mended(LevelPtr level) {
  for (int round = 0; round < 4; ++round) {
    const std::vector<Problem> problems = check(asFruit(*level));
    const auto fixable = std::ranges::find_if(problems, [](const Problem& each) { return each.fix.has_value(); });
    if (fixable == problems.end()) break;
    level = fixable->fix->apply(*level);
  }
  return level;
}

/// Returns the frame of its last peak.
Frame addPhrase(FruitLevel& level, Random& random, Frame frame, double heat, bool symmetric) {
  const auto pattern = static_cast<Pattern>(random.below(heat > 0.3 ? 5 : 4));
  const Brush brush{kKinds[random.below(3)], std::round(random.between(27, 33) - 5 * heat),
                    2 + random.below(2) + static_cast<int>(2.5 * heat), std::round(random.between(85, 125))};
  const Vec2 centre{std::round(random.between(200, 400)), std::round(random.between(170, 320))};
  const double gravity = level.rules.gravity;
  const Selection call = addThrows(level, patternOf(pattern, brush, centre, frame, gravity));
  // A ripple: the same shape, one after another.
  const int ripple = pattern != Pattern::BombScreen && random.below(3) == 0 ? 6 + random.below(7) : 0;
  for (const ThingId id : call) level.throws.edit(id - 1).frame += ripple * static_cast<Frame>(id - call.front());
  if (pattern == Pattern::Single || random.unit() < 0.6 * heat) {
    const Vec2 beside{std::min(centre.x + 290, 740.0), centre.y + 90};
    const Kind kind = pattern == Pattern::Single && heat < 0.4 ? Kind::Watermelon : Kind::Bomb;
    addThrows(level, {Throw{tossed(kind, brush.radius, beside, frame, gravity)}});
  }
  Selection phrase(level.throws.size() + 1 - call.front());
  std::iota(phrase.begin(), phrase.end(), call.front());

  const Selection answer = addThrows(level, copyThrows(level, phrase));
  mirrorThrows(level, answer);
  delayThrows(level, answer, static_cast<Frame>(85 - 45 * heat) + ripple * brush.count / 2);
  if (!symmetric) {
    moveThrows(level, answer, {0, std::round(random.between(-60, 60))});
    const Kind other = kKinds[random.below(3)];
    for (const ThingId id : answer) {
      if (!level.throws[id - 1].isBomb()) level.throws.edit(id - 1).kind = other;
    }
  }
  return peaksOf(level, answer).last;
}

double scaledRadius(double radius, double factor) {
  return std::clamp(std::round(radius * factor * 10) / 10, kSmallestRadius, kLargestRadius);
}

}  // namespace

LevelPtr draftLevel(std::uint64_t seed, double hardness, bool symmetric) {
  Random random(seed, 0xd4af7);
  auto level = std::make_shared<FruitLevel>();
  level->info.seed = seed;
  const int phrases = 5 + static_cast<int>(3 * hardness);
  Frame frame = 75;
  for (int phrase = 0; phrase < phrases; ++phrase) {
    const double heat = (0.25 + 0.75 * hardness) * (0.5 + 0.5 * phrase / (phrases - 1));
    frame = addPhrase(*level, random, frame, heat, symmetric) + static_cast<Frame>(110 - 55 * heat);
  }
  std::vector<Throw> throws = level->throws.toVector();
  std::ranges::stable_sort(throws, {}, &Launch::frame);
  level->throws = throws;
  return mended(level);
}

LevelPtr adjustedLevel(const LevelPtr& level, double pressure) {
  if (pressure == 0) return level;
  const FruitLevel& before = asFruit(*level);
  auto after = std::make_shared<FruitLevel>(before);
  const bool harder = pressure > 0;
  const double size = 1 - pressure * (harder ? 0.8 : 0.9);
  const double pace = 1 - pressure * (harder ? 0.45 : 1.5);
  const double gravity = before.rules.gravity;
  const Selection all = allThrowsOf(before);
  stretchThrows(*after, all, pace);
  for (const ThingId id : all) {
    Throw& each = after->throws.edit(id - 1);
    const double radius = each.radius;
    // Bombs never grow, and shrink with the fruit so that they hide no more of it.
    each.radius = scaledRadius(radius, each.isBomb() && !harder ? 1 + 0.6 * pressure : size);
    if (!Flight(each, gravity).onScreen()) each.radius = radius;
  }
  if (Waves& waves = after->waves; waves.enabled) {
    waves.every = std::clamp(static_cast<int>(std::lround(waves.every * pace)), 1, 3600);
    for (double& radius : waves.radius) radius = scaledRadius(radius, size);
    if (!harder) waves.mix[3] = std::round(waves.mix[3] * (1 + 0.9 * pressure) * 10) / 10;
    if (waves.flaw()) waves.mix = before.waves.mix;
  }
  if (int& target = after->rules.targetScore; target > 0 && !harder)
    target = std::max(1, static_cast<int>(std::lround(target * (1 + 0.75 * pressure))));
  // What the designer had already left wrong is theirs to mend.
  return check(before).empty() ? mended(after) : after;
}

ChangeList adjustmentsBetween(const FruitLevel& before, const FruitLevel& after) {
  ChangeList changes;
  changes.note(say("Throws"), std::to_string(before.throws.size()), std::to_string(after.throws.size()));
  if (before.throws.empty() || after.throws.empty()) return changes;
  const auto meanRadius = [](const FruitLevel& level) {
    double sum = 0;
    for (const Throw& each : level.throws) sum += each.radius;
    return rounded(sum / static_cast<double>(level.throws.size()), 1);
  };
  const auto seconds = [](const FruitLevel& level) {
    const Flight::Span peaks = peaksOf(level, allThrowsOf(level));
    return rounded(static_cast<double>(peaks.last - peaks.first) / kFramesPerSecond, 1);
  };
  changes.note(say("Mean radius of the throws"), meanRadius(before), meanRadius(after));
  changes.note(say("Seconds from the first peak to the last"), seconds(before), seconds(after));
  return changes;
}

}  // namespace levelscope::fruit
