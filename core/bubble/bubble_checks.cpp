#include "core/bubble/bubble_checks.h"

#include "core/base/text.h"
#include "core/bubble/resolve.h"

namespace levelscope::bubble {
namespace {

std::vector<ThingId> bubblesWhere(const Board& board, auto matches) {
  std::vector<ThingId> things;
  board.forEachBubble([&](Cell cell) {
    if (matches(cell)) things.push_back(board.grid().placeOf(cell).thing());
  });
  return things;
}

Fix fixBy(std::string label, auto change) {
  return {std::move(label), [change](const Level& level) { return edited(level, change); }};
}

std::optional<Problem> emptyLevel(const BubbleLevel& level) {
  if (level.board.colours() != 0 || level.board.count(Kind::Random) > 0) return std::nullopt;
  return Problem{Severity::Error, "empty", say("The level is empty of coloured bubbles, so there is nothing to clear"),
                 bubblesWhere(level.board, [](Cell) { return true; })};
}

std::optional<Problem> pastLoseLine(const BubbleLevel& level) {
  if (level.board.usedRows() <= level.shape.height) return std::nullopt;
  auto things =
      bubblesWhere(level.board, [&](Cell cell) { return cell >= level.board.grid().rowStart(level.shape.height); });
  std::string message =
      things.size() == 1
          ? say("1 bubble starts past the lose line; raise the height to {} or erase it", level.board.usedRows())
          : say("{} bubbles start past the lose line; raise the height to {} or erase them", things.size(),
                level.board.usedRows());
  return Problem{Severity::Error, "lose-line", std::move(message), std::move(things),
                 fixBy(say("Raise the Height"), [](BubbleLevel& copy) {
                   constexpr int kRowsToPlayIn = 3;
                   copy.shape.height = std::min(copy.board.usedRows() + kRowsToPlayIn, kMostRows);
                   copy.fitBoardToShape();
                 })};
}

std::optional<Problem> floating(const BubbleLevel& level) {
  std::vector<ThingId> things;
  for (const Cell cell : floatingCells(level.board)) things.push_back(level.board.grid().placeOf(cell).thing());
  if (things.empty()) return std::nullopt;
  std::string message = things.size() == 1
                            ? say("1 bubble hangs from nothing and will fall at the first pop")
                            : say("{} bubbles hang from nothing and will fall at the first pop", things.size());
  std::string mend = things.size() == 1 ? say("Remove It") : say("Remove Them");
  return Problem{Severity::Warning, "floating", std::move(message), std::move(things),
                 fixBy(std::move(mend), [](BubbleLevel& copy) {
                   for (const Cell cell : floatingCells(copy.board)) copy.board.set(cell, Kind::Empty);
                   copy.fitBoardToShape();
                 })};
}

std::optional<Problem> unsupplied(const BubbleLevel& level) {
  const auto shots = static_cast<std::size_t>(level.rules.shots);
  const bool queueOnly = shots > 0 && shots <= level.supply.queue.size();
  const std::string_view queue = std::string_view(level.supply.queue).substr(0, queueOnly ? shots : std::string::npos);
  const ColourSet onBoard = level.board.colours() | (level.board.count(Kind::Random) > 0 ? level.randomColours() : 0);
  const ColourSet inPalette = onBoard & coloursIn(level.supply.palette);
  const ColourSet drawn = queueOnly ? 0 : inPalette != 0 ? inPalette : onBoard;
  const int missing = onBoard & ~(coloursIn(queue) | drawn);
  if (missing == 0) return std::nullopt;

  std::vector<std::string> names;
  std::string letters;
  for (int colour = 0; colour < kColourCount; ++colour) {
    if ((missing & setOf(kindAt(colour))) == 0) continue;
    names.push_back(translated(nameOf(kindAt(colour))));
    letters += letterOf(kindAt(colour));
  }
  const std::string colours = fmt::to_string(fmt::join(names, say(" or ")));
  const auto lacks = [&](Cell cell) { return (missing & setOf(level.board.at(cell))) != 0; };
  return Problem{
      Severity::Warning, "unsupplied",
      queueOnly ? say("The queue never supplies {} within the shot limit", colours)
                : say("The queue never supplies {}, nor does the palette while its own colours last", colours),
      bubblesWhere(level.board, lacks),
      queueOnly ? std::nullopt : std::optional(fixBy(say("Add to the Palette"), [letters](BubbleLevel& copy) {
        copy.supply.palette += letters;
      }))};
}

std::optional<Problem> noTargets(const BubbleLevel& level) {
  if (level.rules.goal == Goal::Clear || level.targetsNeeded() > 0) return std::nullopt;
  return Problem{Severity::Warning,
                 "no-targets",
                 level.rules.goal == Goal::Marked
                     ? say("No bubble is marked for the goal, so the level is won by clearing every colour")
                     : say("The ceiling has no bubble for the goal, so the level is won by clearing every colour"),
                 {},
                 fixBy(say("Make Clearing the Goal"), [](BubbleLevel& copy) { copy.rules.goal = Goal::Clear; })};
}

std::optional<Problem> tooFewTargets(const BubbleLevel& level) {
  const int targets = level.targetsNeeded();
  if (targets == 0 || level.rules.goalCount <= targets) return std::nullopt;
  return Problem{
      Severity::Warning, "goal-count",
      say("The goal counts to {}, but the level has only {}", level.rules.goalCount, counted(targets, "target")),
      bubblesWhere(level.board, [&](Cell cell) { return level.isTarget(cell, level.board.at(cell)); }),
      fixBy(say("Ask for All of Them"), [](BubbleLevel& copy) { copy.rules.goalCount = 0; })};
}

std::optional<Problem> idleMarks(const BubbleLevel& level) {
  if (level.board.markCount() == 0 || level.rules.goal == Goal::Marked) return std::nullopt;
  return Problem{Severity::Warning, "idle-marks",
                 level.board.markCount() == 1
                     ? say("1 bubble is marked, but the goal is not \"marked\"")
                     : say("{} bubbles are marked, but the goal is not \"marked\"", level.board.markCount()),
                 bubblesWhere(level.board, [&](Cell cell) { return isMarked(level.board.at(cell)); }),
                 fixBy(say("Make Them the Goal"), [](BubbleLevel& copy) { copy.rules.goal = Goal::Marked; })};
}

/// Without a bomb, nothing moves a stone that other stones join to the ceiling.
std::optional<Problem> stuckTargets(const BubbleLevel& level) {
  const Board& board = level.board;
  const bool hasBombs =
      board.count(Kind::Bomb) > 0 || level.supply.queue.find(letterOf(Kind::Bomb)) != std::string::npos;
  if (level.rules.goal != Goal::Marked || board.count(Kind::Stone) == 0 || hasBombs) return std::nullopt;
  Board stuck(board.grid());
  board.forEachBubble([&](Cell cell) {
    if (unmarked(board.at(cell)) == Kind::Stone) stuck.set(cell, board.at(cell));
  });
  for (const Cell cell : floatingCells(stuck)) stuck.set(cell, Kind::Empty);
  if (board.markCount() - stuck.markCount() >= level.targetsNeeded()) return std::nullopt;
  return Problem{Severity::Error, "stuck-targets",
                 say("{} can never be freed, being fixed to the ceiling by stone in a level with no bomb",
                     counted(stuck.markCount(), "marked stone")),
                 bubblesWhere(stuck, [&](Cell cell) { return isMarked(stuck.at(cell)); }),
                 fixBy(say("Unmark Them"), [stuck](BubbleLevel& copy) {
                   stuck.forEachBubble([&](Cell cell) { copy.board.set(cell, Kind::Stone); });
                 })};
}

std::optional<Problem> starsOutOfReach(const BubbleLevel& level) {
  const Rules& rules = level.rules;
  const double most = scoreBound(level);
  if (rules.stars.back() <= most) return std::nullopt;
  return Problem{Severity::Warning, "stars",
                 say("Three stars take {} points, but no game here can score more than {}", rounded(rules.stars.back()),
                     rounded(most))};
}

}  // namespace

double scoreBound(const BubbleLevel& level) {
  const Rules& rules = level.rules;
  const double each = std::max(rules.popPoints, rules.dropPoints);
  return rules.shots == 0 && each > 0 ? kMostStarScore : each * (level.board.bubbleCount() + rules.shots);
}

std::vector<Problem> check(const BubbleLevel& level) {
  return runChecks(level, {emptyLevel, pastLoseLine, floating, unsupplied, noTargets, tooFewTargets, idleMarks,
                           stuckTargets, starsOutOfReach});
}

}  // namespace levelscope::bubble
