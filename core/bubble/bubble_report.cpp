// What a bubble run tells the inspector and the command line about itself.
#include "core/base/text.h"
#include "core/bubble/bubble_run.h"

namespace levelscope::bubble {
namespace {

Reading kindReading(std::string_view name, Kind kind) {
  return {name, static_cast<double>(kind), translated(nameOf(kind))};
}

}  // namespace

std::vector<Reading> BubbleRun::readings() const {
  std::vector<Reading> readings{countReading(phrase("score"), score()),
                                countReading(phrase("shots fired"), m_turn.shotsFired()),
                                countReading(phrase("bubbles left"), m_board.bubbleCount()),
                                countReading(phrase("bubbles cleared"), m_cleared),
                                countReading(phrase("rows used"), m_board.usedRows()),
                                countReading(phrase("height"), m_turn.height()),
                                kindReading(phrase("current"), m_turn.current()),
                                kindReading(phrase("next"), m_turn.next()),
                                {phrase("aim"), degreesOf(m_aim)},
                                {phrase("distance flown"), flown()}};
  if (m_turn.needed() > 0) readings.push_back(countReading(phrase("targets freed"), m_turn.freed()));
  if (level().rules.scrollGap > 0) readings.push_back(countReading(phrase("launcher row"), m_turn.launchHeight() + 1));
  if (level().rules.hasStars()) readings.push_back(countReading(phrase("stars"), level().rules.starsFor(score())));
  return readings;
}

std::vector<Reading> BubbleRun::totals() const {
  std::vector<Reading> totals;
  if (m_turn.needed() > 0) totals.push_back(countReading("freed", m_turn.freed()));
  if (level().rules.hasStars())
    totals.push_back(countReading("stars", outcome() == Outcome::Won ? level().rules.starsFor(score()) : 0));
  return totals;
}

std::vector<Reading> BubbleRun::readingsOf(ThingId thing) const {
  const Grid& grid = m_board.grid();
  const Place place = Place::ofThing(thing);
  if (!grid.contains(place)) return {};
  const Kind kind = m_board.at(place);
  int neighbours = 0;
  int alike = 0;
  grid.forEachNeighbour(grid.cellAt(place), [&](Cell cell) {
    neighbours += m_board.holds(cell) ? 1 : 0;
    alike += m_board.holds(cell) && unmarked(m_board.at(cell)) == unmarked(kind) ? 1 : 0;
  });
  const Vec2 centre = grid.centreOf(place);
  return {kindReading(phrase("kind"), kind),
          countReading(phrase("neighbours"), neighbours),
          countReading(phrase("neighbours alike"), alike),
          {phrase("x"), centre.x},
          {phrase("y"), centre.y}};
}

std::vector<ThingId> BubbleRun::things() const {
  std::vector<ThingId> bubbles;
  bubbles.reserve(m_board.bubbleCount());
  m_board.forEachBubble([&](Cell cell) { bubbles.push_back(m_board.grid().placeOf(cell).thing()); });
  return bubbles;
}

std::string BubbleRun::nameOf(ThingId thing) const { return say("Cell {}", Place::ofThing(thing).text()); }

std::string BubbleRun::describe(const Event& event) const {
  const auto& values = event.values;
  const auto whole = [&](std::size_t index) { return static_cast<int>(values[index]); };
  const std::string place = Place{whole(0), whole(1)}.text();
  switch (static_cast<EventType>(event.kind)) {
    case EventType::Fire:
      return say("Fired at {}°", values[0]);
    case EventType::Shot:
      return say("A shot at {}° settled in {}: {} popped, {} dropped, score {}", values[5], place, values[2], values[3],
                 values[4]);
    case EventType::Pop:
      return say("{} popped", counted(whole(0), "bubble"));
    case EventType::Drop:
      return say("{} fell", counted(whole(0), "bubble"));
    case EventType::Descend:
      return say("The ceiling came down, leaving {}", counted(whole(0), "row"));
    case EventType::Swap:
      return say("Swapped, which loads {}", translated(bubble::nameOf(kindAt(whole(0)))));
    case EventType::Freed:
      return say("{} freed, making {} of {}", counted(whole(0), "target"), whole(1), m_turn.needed());
    case EventType::Bounce:
      return say("The shot bounced off a wall");
    case EventType::Popped:
      return say("The {} bubble in {} popped", translated(bubble::nameOf(kindAt(whole(2)))), place);
    case EventType::Fell:
      return say("The {} bubble in {} fell", translated(bubble::nameOf(kindAt(whole(2)))), place);
  }
  return {};
}

void BubbleRun::inspect(JsonWriter& json) {
  json.member("current", std::string(1, letterOf(m_turn.current())))
      .member("next", std::string(1, letterOf(m_turn.next())));
  json.member("bubbles", m_board.bubbleCount()).member("height", m_turn.height()).key("landings").beginList();
  for (const Landing& landing : surveyLandings(m_board, m_turn.launchHeight(), level().rules)) {
    const Place place = m_board.grid().placeOf(landing.cell);
    json.beginObject().member("cell", std::array{place.row, place.column}).key("angles").beginList();
    for (const AimRange range : landing.ranges) json.value(std::array{degreesOf(range.low), degreesOf(range.high)});
    json.end().end();
  }
  json.end();
}

std::string BubbleRun::inspect() {
  const std::vector<Landing> landings = surveyLandings(m_board, m_turn.launchHeight(), level().rules);
  std::string text = say("{}; {} is loaded, then {}. A shot can reach {}:\n", counted(m_board.bubbleCount(), "bubble"),
                         translated(bubble::nameOf(m_turn.current())), translated(bubble::nameOf(m_turn.next())),
                         counted(std::ssize(landings), "cell"));
  for (const Landing& landing : landings) {
    text += fmt::format("  {:<10}", m_board.grid().placeOf(landing.cell).text());
    for (const AimRange range : landing.ranges)
      text += fmt::format(" {:.1f}-{:.1f}", degreesOf(range.low), degreesOf(range.high));
    text += '\n';
  }
  return text;
}

}  // namespace levelscope::bubble
