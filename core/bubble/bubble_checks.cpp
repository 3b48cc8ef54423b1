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

std::optional<Problem> emptyLevel(const BubbleLevel& level) {
  if (level.board.colours() != 0 || level.board.count(Kind::Random) > 0) return std::nullopt;
  return Problem{Severity::Error, "empty", "The level is empty of coloured bubbles, so there is nothing to clear",
                 bubblesWhere(level.board, [](Cell) { return true; })};
}

std::optional<Problem> pastLoseLine(const BubbleLevel& level) {
  if (level.board.usedRows() <= level.shape.height) return std::nullopt;
  auto things =
      bubblesWhere(level.board, [&](Cell cell) { return cell >= level.board.grid().rowStart(level.shape.height); });
  std::string message =
      fmt::format("{} past the lose line; raise the height to {} or erase them",
                  counted(std::ssize(things), "bubble starts", "bubbles start"), level.board.usedRows());
  return Problem{Severity::Error, "lose-line", std::move(message), std::move(things)};
}

std::optional<Problem> floating(const BubbleLevel& level) {
  std::vector<ThingId> things;
  for (const Cell cell : floatingCells(level.board)) things.push_back(level.board.grid().placeOf(cell).thing());
  if (things.empty()) return std::nullopt;
  std::string message =
      counted(std::ssize(things), "bubble hangs", "bubbles hang") + " from nothing and will fall at the first pop";
  return Problem{Severity::Warning, "floating", std::move(message), std::move(things)};
}

std::optional<Problem> unsupplied(const BubbleLevel& level) {
  const auto shots = static_cast<std::size_t>(level.rules.shots);
  const bool queueOnly = shots > 0 && shots <= level.supply.queue.size();
  const std::string_view queue = std::string_view(level.supply.queue).substr(0, queueOnly ? shots : std::string::npos);
  const ColourSet onBoard = level.board.colours();
  const ColourSet inPalette = onBoard & coloursIn(level.supply.palette);
  const ColourSet drawn = queueOnly ? 0 : inPalette != 0 ? inPalette : onBoard;
  const int missing = onBoard & ~(coloursIn(queue) | drawn);
  if (missing == 0) return std::nullopt;

  std::vector<std::string_view> names;
  for (int colour = 0; colour < kColourCount; ++colour) {
    if ((missing & setOf(kindAt(colour))) != 0) names.push_back(nameOf(kindAt(colour)));
  }
  return Problem{
      Severity::Warning, "unsupplied",
      fmt::format("The queue never supplies {}{}", fmt::join(names, " or "),
                  queueOnly ? " within the shot limit" : ", nor does the palette while its own colours last"),
      bubblesWhere(level.board, [&](Cell cell) { return (missing & setOf(level.board.at(cell))) != 0; })};
}

}  // namespace

std::vector<Problem> findProblems(const BubbleLevel& level) {
  return runChecks(level, {emptyLevel, pastLoseLine, floating, unsupplied});
}

}  // namespace levelscope::bubble
