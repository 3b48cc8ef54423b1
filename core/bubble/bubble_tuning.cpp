#include "core/bubble/bubble_tuning.h"

#include "core/base/hasher.h"
#include "core/bubble/bubble_checks.h"

namespace levelscope::bubble {
namespace {

int roundedCount(double value) { return static_cast<int>(std::lround(std::min(value, double{kMostCount}))); }

/// How far a value has gone from `start` toward 1.
double shareBeyond(double value, double start) { return std::max(0.0, (value - start) / (1 - start)); }

/// A bubble that may be recoloured. Mirror images have the same row and fold.
struct Repaintable {
  Cell cell;
  int row;
  int fold;  ///< Half cells from the middle of the drawing.
};

std::vector<Repaintable> repaintablesOf(const Board& board) {
  const auto halves = [&](Cell cell) { return static_cast<int>(2 * board.grid().centreOf(cell).x); };
  int left = 2 * kMostColumns + 1;
  int right = 0;
  board.forEachBubble([&](Cell cell) {
    left = std::min(left, halves(cell));
    right = std::max(right, halves(cell));
  });
  std::vector<Repaintable> found;
  board.forEachBubble([&](Cell cell) {
    if (isColour(board.at(cell)) || unmarked(board.at(cell)) == Kind::Random)
      found.push_back({cell, board.grid().placeOf(cell).row, std::abs(2 * halves(cell) - left - right)});
  });
  return found;
}

void repaint(Board& board, Cell cell, Kind colour) { board.set(cell, withMark(colour, isMarked(board.at(cell)))); }

/// Paints a share of the bubbles in the commonest colour: random cells first, then the rarest colours.
void mergeColours(BubbleLevel& level, double share) {
  const Board before = level.board;
  Kind commonest = kindAt(std::countr_zero(before.colours() != 0 ? before.colours() : level.randomColours()));
  for (int colour = 0; colour < kColourCount; ++colour) {
    if (before.count(kindAt(colour)) > before.count(commonest)) commonest = kindAt(colour);
  }
  std::vector<Repaintable> bubbles = repaintablesOf(before);
  std::erase_if(bubbles, [&](const Repaintable& each) { return unmarked(before.at(each.cell)) == commonest; });
  const auto order = [&](const Repaintable& each) {
    const Kind kind = before.at(each.cell);
    return std::tuple(isColour(kind), before.count(kind), indexOf(kind), each.row, each.fold);
  };
  std::ranges::sort(bubbles, {}, order);
  const auto count = static_cast<std::size_t>(share * static_cast<double>(bubbles.size()));
  for (const Repaintable& each : bubbles) {
    if (count < bubbles.size() && order(each) == order(bubbles[count])) break;
    repaint(level.board, each.cell, commonest);
  }
  const ColourSet gone = before.colours() & ~level.board.colours();
  std::ranges::replace_if(
      level.supply.queue,
      [gone](char letter) {
        return (coloursIn({&letter, 1}) & gone) != 0;
      },
      letterOf(commonest));
}

/// Breaks up groups by giving a share of the bubbles another colour that the launcher supplies.
void scatterColours(BubbleLevel& level, double share) {
  const ColourSet colours = level.randomColours();
  for (const Repaintable& each : repaintablesOf(level.board)) {
    Random random(Hasher().add(each.row, each.fold).value());
    const unsigned others = colours & ~setOf(level.board.at(each.cell));
    if (random.unit() < share && others != 0 && isColour(level.board.at(each.cell)))
      repaint(level.board, each.cell, drawColour(others, random));
  }
}

void ease(BubbleLevel& level, double amount) {
  Rules& rules = level.rules;
  const auto loosened = [amount](int count, double room) {
    return count == 0 ? 0 : roundedCount(count + amount * (2.0 * count + room));
  };
  rules.shots = loosened(rules.shots, level.board.bubbleCount());
  rules.descendEvery = loosened(rules.descendEvery, 10);
  mergeColours(level, shareBeyond(amount, rules.shots > 0 || rules.descendEvery > 0 ? 0.5 : 0));
}

void tighten(BubbleLevel& level, double amount) {
  Rules& rules = level.rules;
  const int from = rules.shots > 0 ? rules.shots : 40 + 2 * level.board.bubbleCount();
  // One shot past the queue keeps every colour supplied.
  const int fewest = std::min(from, static_cast<int>(level.supply.queue.size()) + 1);
  const double slack = 1 - amount;
  rules.shots = roundedCount(fewest + (from - fewest) * slack * slack);
  for (double& score : rules.stars) score = std::min(score, scoreBound(level));
  const bool queueOnly = rules.shots <= std::ssize(level.supply.queue);
  const bool paletteIdle = !level.supply.palette.empty() && (level.board.colours() & level.randomColours()) == 0;
  if (!queueOnly && !paletteIdle) scatterColours(level, 0.7 * shareBeyond(amount, 0.75));
}

}  // namespace

LevelPtr adjustedLevel(const LevelPtr& level, double pressure) {
  if (pressure == 0) return level;
  return edited(*level, [pressure](BubbleLevel& copy) {
    (pressure < 0 ? ease : tighten)(copy, std::min(std::abs(pressure), 1.0));
  });
}

ChangeList adjustmentsBetween(const BubbleLevel& before, const BubbleLevel& after) {
  int recoloured = 0;
  before.board.forEachBubble([&](Cell cell) { recoloured += before.board.at(cell) != after.board.at(cell) ? 1 : 0; });
  if (recoloured == 0) return {};
  return {{say("Recoloured {}", counted(recoloured, "bubble"))}};
}

}  // namespace levelscope::bubble
