#include "core/bubble/bubble_level.h"

#include "core/bubble/bubble_game.h"

namespace levelscope::bubble {

const Game& BubbleLevel::game() const { return bubble::game(); }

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
      field(&Supply::palette, {.key = "palette",
                               .label = "Palette",
                               .help = "After the queue, draw only these colours while any of them is on the board.",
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
                            .max = 1'000'000}),
      field(
          &Rules::contact,
          {.key = "contact",
           .label = "Contact",
           .help = "A shot stops this near a bubble's centre, in diameters. Lower values let it through tighter gaps.",
           .min = 0.6,
           .max = 1,
           .decimals = 2}),
      field(&Rules::minAngle, {.key = "min_angle",
                               .label = "Lowest aim",
                               .help = "The flattest shot allowed, to either side.",
                               .min = 0.1,
                               .max = 90,
                               .unit = "°"}),
      field(&Rules::shots, {.key = "shots",
                            .label = "Shot limit",
                            .help = "The level is lost after this many shots.",
                            .max = 1'000'000,
                            .unset = "No limit"}),
      field(&Rules::descendEvery, {.key = "descend_every",
                                   .label = "Descend every",
                                   .help = "The ceiling comes down a row after this many shots.",
                                   .max = 1'000'000,
                                   .unit = "shots",
                                   .unset = "Never"}),
      field(&Rules::speed, {.key = "speed",
                            .label = "Shot speed",
                            .help = "Diameters a frame. It never changes where a shot lands.",
                            .min = 0.05,
                            .max = 100,
                            .decimals = 2,
                            .omitDefault = true}),
      field(&Rules::popPoints, {.key = "pop_points",
                                .label = "Pop points",
                                .help = "For each bubble popped.",
                                .max = 1'000'000,
                                .omitDefault = true}),
      field(&Rules::dropPoints, {.key = "drop_points",
                                 .label = "Drop points",
                                 .help = "For each bubble that falls.",
                                 .max = 1'000'000,
                                 .omitDefault = true})};
  return kFields;
}

}  // namespace levelscope::bubble
