#include "core/bubble/bubble_level.h"

#include "core/bubble/bubble_game.h"

namespace levelscope::bubble {

const Game& BubbleLevel::game() const { return bubble::game(); }

ColourSet BubbleLevel::randomColours() const {
  constexpr int kFewest = 4;
  if (!supply.palette.empty()) return coloursIn(supply.palette);
  ColourSet colours = board.colours();
  for (int colour = 0; std::popcount(colours) < kFewest; ++colour) colours |= setOf(kindAt(colour));
  return colours;
}

bool BubbleLevel::isTarget(Cell cell, Kind kind) const {
  if (rules.goal == Goal::Marked) return isMarked(kind);
  return rules.goal == Goal::Ceiling && cell < board.grid().rowStart(1) && kind != Kind::Empty &&
         unmarked(kind) != Kind::Stone;
}

int BubbleLevel::targetsNeeded() const {
  int targets = rules.goal == Goal::Marked ? board.markCount() : 0;
  if (rules.goal == Goal::Ceiling)
    board.grid().forEachInRow(0, [&](Cell cell) { targets += isTarget(cell, board.at(cell)) ? 1 : 0; });
  return rules.goalCount > 0 ? std::min(rules.goalCount, targets) : targets;
}

Board BubbleLevel::startingBoard(std::uint64_t seed) const {
  Board start = board;
  if (board.count(Kind::Random) == 0 && board.markCount() == 0 && rules.goal != Goal::Ceiling) return start;
  Random random = cellRandom(seed);
  const ColourSet colours = randomColours();
  board.forEachBubble([&](Cell cell) {
    const Kind kind = board.at(cell);
    start.set(cell,
              withMark(unmarked(kind) == Kind::Random ? drawColour(colours, random) : kind, isTarget(cell, kind)));
  });
  return start;
}

ColourSet BubbleLevel::startingColours(std::uint64_t seed) const {
  Random random = cellRandom(seed);
  const ColourSet drawable = randomColours();
  ColourSet colours = board.colours();
  for (int left = board.count(Kind::Random); left > 0 && (drawable & ~colours) != 0; --left)
    colours |= setOf(drawColour(drawable, random));
  return colours;
}

const Fields<Shape>& Shape::fields() {
  static const Fields<Shape> kFields{
      field(
          &Shape::columns,
          {.key = "columns", .label = "Columns", .help = "Cells in an unshifted row.", .min = 2, .max = kMostColumns}),
      field(&Shape::height, {.key = "height",
                             .label = "Height",
                             .help = "Playable rows above the lose line.",
                             .min = 1,
                             .max = kMostRows,
                             .unit = "rows"}),
      field(&Shape::stagger, {.key = "stagger",
                              .label = "Stagger",
                              .help = "Which rows, counted from 0, sit half a cell to the right.",
                              .keywords = {"odd", "even"}}),
      field(&Shape::shiftedRows, {.key = "shifted_rows",
                                  .label = "Shifted rows",
                                  .help = "Short rows hold one cell fewer; full rows make the board half a cell wider.",
                                  .keywords = {"short", "full"}})};
  return kFields;
}

const Fields<Supply>& Supply::fields() {
  static const Fields<Supply> kFields{
      field(&Supply::queue,
            {.key = "queue",
             .label = "Queue",
             .help = "The first bubbles fired, in order: R G B Y P O W K, * for a bomb, ? for a rainbow.",
             .unset = "Random",
             .alphabet = "RGBYPOWK*?",
             .omitDefault = true}),
      field(
          &Supply::palette,
          {.key = "palette",
           .label = "Palette",
           .help = "Random cells take these colours. After the queue, so do shots, while any of them is on the board.",
           .unset = "Any on the board",
           .alphabet = "RGBYPOWK",
           .omitDefault = true})};
  return kFields;
}

const Fields<Rules>& Rules::fields() {
  static const Fields<Rules> kFields{
      field(&Rules::match, {.key = "match",
                            .label = "Match",
                            .help = "The smallest group that pops, the new bubble included.",
                            .min = 1,
                            .max = kMostCount,
                            .unit = "bubbles"}),
      field(
          &Rules::contact,
          {.key = "contact",
           .label = "Contact",
           .help = "A shot stops this near a bubble's centre, in diameters. Lower values let it through tighter gaps.",
           .min = 0.6,
           .max = 1,
           .decimals = 2,
           .unit = "cells"}),
      field(&Rules::minAngle, {.key = "min_angle",
                               .label = "Lowest aim",
                               .help = "The flattest shot allowed, to either side.",
                               .min = 0.1,
                               .max = 90,
                               .unit = "°"}),
      field(&Rules::shots, {.key = "shots",
                            .label = "Shot limit",
                            .help = "The level is lost after this many shots.",
                            .max = kMostCount,
                            .unset = "No limit"}),
      field(&Rules::descendEvery, {.key = "descend_every",
                                   .label = "Descend every",
                                   .help = "The ceiling comes down a row after this many shots.",
                                   .max = kMostCount,
                                   .unit = "shots",
                                   .unset = "Never"}),
      field(&Rules::speed, {.key = "speed",
                            .label = "Shot speed",
                            .help = "Diameters a frame. It never changes where a shot lands.",
                            .min = 0.05,
                            .max = 100,
                            .decimals = 2,
                            .unit = "cells/frame",
                            .omitDefault = true}),
      field(&Rules::popPoints, {.key = "pop_points",
                                .label = "Pop points",
                                .help = "For each bubble popped.",
                                .max = kMostCount,
                                .omitDefault = true}),
      field(&Rules::dropPoints, {.key = "drop_points",
                                 .label = "Drop points",
                                 .help = "For each bubble that falls.",
                                 .max = kMostCount,
                                 .omitDefault = true}),
      field(&Rules::scrollGap,
            {.key = "scroll_gap",
             .label = "Scroll gap",
             .help = "The board scrolls to keep this many empty rows between the lowest bubble and the launcher.",
             .max = kMostRows,
             .unit = "rows",
             .unset = "No scrolling",
             .omitDefault = true}),
      field(&Rules::swap, {.key = "swap",
                           .label = "Allow swap",
                           .help = "The player may swap the loaded bubble with the next one.",
                           .omitDefault = true}),
      field(&Rules::goal,
            {.key = "goal",
             .label = "Goal",
             .help = "Clear every colour, clear the bubbles of the ceiling row, or free the marked bubbles.",
             .keywords = {"clear", "ceiling", "marked"},
             .omitDefault = true}),
      field(&Rules::goalCount, {.key = "goal_count",
                                .label = "Goal count",
                                .help = "How many of the ceiling's or the marked bubbles must pop or fall.",
                                .max = kMostCount,
                                .unset = "All",
                                .omitDefault = true}),
      field(&Rules::stars,
            {.key = "stars",
             .label = "Stars",
             .help = "The scores at which a win earns one, two and three stars. With all at 0 there are no stars.",
             .max = kMostStarScore,
             .decimals = 0,
             .parts = {"one", "two", "three"},
             .ascending = true,
             .omitDefault = true})};
  return kFields;
}

}  // namespace levelscope::bubble
