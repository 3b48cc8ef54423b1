#include "core/bubble/bubble_trace.h"

#include "core/base/overloaded.h"
#include "core/base/text.h"

namespace levelscope::bubble {
namespace {

std::string rangeText(AimRange range) {
  if (range.width() == 1) return fmt::format("{:.1f}°", degreesOf(range.low));
  return fmt::format("{:.1f}° to {:.1f}°", degreesOf(range.low), degreesOf(range.high));
}

std::string pointText(Vec2 point) { return fmt::format("({}, {})", rounded(point.x), rounded(point.y)); }

struct Wording {
  const Grid& grid;
  double contact;

  std::string at(Cell cell) const { return grid.placeOf(cell).text(); }

  std::string operator()(const fact::BotLooks& f) const {
    return fmt::format(fmt::runtime(f.plays ? "The bot ranks the cells for {}" : "What the bot would do with {}"),
                       nameOf(f.kind));
  }
  std::string operator()(const fact::SwapWeighed& f) const {
    return f.withNext > f.withCurrent
               ? fmt::format("Swap: {} can score {}, against {}. Its cells follow", nameOf(f.next), f.withNext,
                             f.withCurrent)
               : fmt::format("No swap: {} can score only {}, against {}", nameOf(f.next), f.withNext, f.withCurrent);
  }
  std::string operator()(const fact::Swapped& f) const {
    return fmt::format("Swap: load {}, with {} next", nameOf(f.current), nameOf(f.next));
  }
  std::string operator()(const fact::Freed& f) const {
    return fmt::format("Free {}, making {} of the {} needed", counted(f.count, "target"), f.total, f.needed);
  }
  std::string operator()(const fact::Scrolled& f) const {
    return fmt::format("Move the launcher {} {}, leaving a gap of {}", f.rows > 0 ? "up" : "down",
                       counted(std::abs(f.rows), "row"), f.gap);
  }
  std::string operator()(const fact::Option& f) const {
    return fmt::format("{} {}: score {}", at(f.cell), describe(f.worth), f.worth.rank());
  }
  std::string operator()(const fact::OptionRange& f) const { return "Reached from " + rangeText(f.range); }
  std::string operator()(const fact::Chosen& f) const {
    return fmt::format("Choose {}: aim {:.1f}°, the middle of {}", at(f.cell), degreesOf(f.range.middle()),
                       rangeText(f.range));
  }
  std::string operator()(const fact::Fired& f) const {
    return fmt::format("Fire {} at {:.1f}°", nameOf(f.kind), degreesOf(f.aim));
  }
  std::string operator()(const fact::Swept& f) const {
    return fmt::format("Fly from {} to {} along the path", rounded(f.from), rounded(f.to));
  }
  std::string operator()(const fact::Candidate& f) const {
    using enum fact::Candidate::Verdict;
    if (f.verdict == Misses)
      return fmt::format("Test {}: passes at {}, beyond {}", at(f.cell), rounded(f.distance, 3), contact);
    if (f.verdict == NotYet)
      return fmt::format("Test {}: {} ahead, not in this frame", at(f.cell), rounded(f.distance, 3));
    return fmt::format("Test {}: touches after {}", at(f.cell), rounded(f.distance, 3));
  }
  std::string operator()(const fact::Bounced& f) const { return "Bounce off the wall at " + pointText(f.point); }
  std::string operator()(const fact::Hit& f) const {
    return fmt::format("Hit {} at {}", f.cell ? at(*f.cell) : "the ceiling", pointText(f.point));
  }
  std::string operator()(const fact::Snapping& /*f*/) const { return "Snap to the nearest empty cell"; }
  std::string operator()(const fact::SnapCandidate& f) const {
    return f.free ? fmt::format("{} is {} away", at(f.cell), rounded(f.distance, 3)) : at(f.cell) + " is taken";
  }
  std::string operator()(const fact::Settled& f) const {
    return fmt::format("Settle {} in {}", nameOf(f.kind), at(f.cell));
  }
  std::string operator()(const fact::SearchBegan& f) const {
    return f.search == Search::Match ? fmt::format("Match search for {}", nameOf(f.colour))
                                     : "Ceiling search from row 0";
  }
  std::string operator()(const fact::Dequeued& f) const {
    return fmt::format("Dequeue {} at depth {}", at(f.cell), f.depth);
  }
  std::string operator()(const fact::Considered& f) const {
    using enum fact::Considered::Verdict;
    if (f.verdict == Seeded) return "Start the queue with " + at(f.cell);
    if (f.verdict == Joined) return fmt::format("Enqueue {}, {}", at(f.cell), nameOf(f.kind));
    if (f.verdict == WrongKind) return fmt::format("Skip {}: {} does not match", at(f.cell), nameOf(f.kind));
    return fmt::format("Skip {}: seen already", at(f.cell));
  }
  std::string operator()(const fact::SearchEnded& f) const {
    if (f.search == Search::Ceiling) return fmt::format("Queue empty: {} of {} hang on", f.reached, f.needed);
    if (f.reached >= f.needed) return fmt::format("Queue empty: a group of {} pops", f.reached);
    return fmt::format("Queue empty: a group of {} stays, as {} are needed", f.reached, f.needed);
  }
  std::string operator()(const fact::Exploded& f) const { return fmt::format("The bomb in {} goes off", at(f.cell)); }
  std::string operator()(const fact::Blasted& f) const {
    return fmt::format("Blast {}, {}", at(f.cell), nameOf(f.kind));
  }
  std::string operator()(const fact::Removing& f) const {
    return (f.fall ? "Drop " : "Pop ") + counted(f.count, "bubble");
  }
  std::string operator()(const fact::Removed& f) const {
    return fmt::format("{} {}, {}", f.fell ? "Drop" : "Pop", at(f.cell), nameOf(f.kind));
  }
  std::string operator()(const fact::Scored& f) const {
    return fmt::format("Score {} for {} popped and {} dropped", f.points, f.popped, f.dropped);
  }
  std::string operator()(const fact::Descended& f) const {
    return "Lower the ceiling, leaving " + counted(f.height, "row");
  }
  std::string operator()(const fact::Ended& f) const {
    return fmt::format("{}: {}", isWin(f.ending) ? "Won" : "Lost", describe(f.ending));
  }
  std::string operator()(const fact::Loaded& f) const {
    return fmt::format("Load {}, with {} next", nameOf(f.current), nameOf(f.next));
  }
};

/// Reads a frame's facts in order and keeps the most telling thing to say about one cell.
class Explainer {
 public:
  Explainer(const Grid& grid, Cell cell) : m_grid(grid), m_cell(cell) {}

  void operator()(const fact::Option& f) {
    if (!m_best) m_best = f;
    if (f.cell == m_cell) m_option = f.worth;
  }
  void operator()(const fact::Chosen& f) {
    if (!m_best) return;
    const int bestRank = m_best->worth.rank();
    if (!m_option) {
      say(Weight::Faint, "The bot did not consider it, because no shot can settle here.");
    } else if (f.cell == m_cell) {
      say(Weight::Bot,
          fmt::format("The bot chose it: it {}, and nothing beats its score of {}.", describe(*m_option), bestRank));
    } else {
      const std::string rival = m_grid.placeOf(f.cell).text();
      say(Weight::Bot,
          m_option->rank() == bestRank
              ? fmt::format(
                    "The bot passed it over: it ties with {} at {}, and ties go to the higher cell, then the left one.",
                    rival, bestRank)
              : fmt::format("The bot passed it over: it {} (score {}), while {} {} (score {}).", describe(*m_option),
                            m_option->rank(), rival, describe(m_best->worth), bestRank));
    }
  }
  void operator()(const fact::Candidate& f) {
    if (f.cell != m_cell) return;
    using enum fact::Candidate::Verdict;
    say(Weight::Flight,
        f.verdict == Misses   ? fmt::format("The shot misses it, passing {} from its centre.", rounded(f.distance, 3))
        : f.verdict == NotYet ? fmt::format("It is in the shot's way, {} ahead.", rounded(f.distance, 3))
                              : "The shot reached it in this frame.");
  }
  void operator()(const fact::SnapCandidate& f) {
    if (f.cell == m_cell && f.free)
      say(Weight::Flight, fmt::format("The shot did not settle here: it stopped {} away, and another cell won.",
                                      rounded(f.distance, 3)));
  }
  void operator()(const fact::Settled& f) { m_shot = f.cell; }
  void operator()(const fact::SearchBegan& f) {
    m_search = f;
    m_reached = false;
  }
  void operator()(const fact::Considered& f) {
    if (f.cell != m_cell) return;
    if (f.verdict != fact::Considered::Verdict::WrongKind) {
      m_reached = true;
      m_depth = f.depth;
    } else {
      say(Weight::Stayed,
          fmt::format("It did not pop: it is {}, and the search was for {}.", nameOf(f.kind), nameOf(m_search.colour)));
    }
  }
  void operator()(const fact::SearchEnded& f) {
    if (f.search == Search::Ceiling) {
      if (m_reached)
        say(Weight::Flight,
            fmt::format("It did not pop, as no match from {} reached it, nor fall, as it is {} from row 0.", shotText(),
                        counted(m_depth, "link")));
    } else if (!m_reached) {
      say(Weight::Faint, fmt::format("Nothing popped here: no chain of {} joins it to the shot in {}.",
                                     nameOf(m_search.colour), shotText()));
    } else if (f.reached >= f.needed) {
      say(Weight::Gone, fmt::format("It popped as one of {} in the {} group of the shot in {}; {} are needed.",
                                    f.reached, nameOf(m_search.colour), shotText(), f.needed));
    } else {
      say(Weight::TooFew, fmt::format("It did not pop: its {} group has only {} of the {} needed.",
                                      nameOf(m_search.colour), f.reached, f.needed));
    }
  }
  void operator()(const fact::Exploded& f) {
    m_bomb = f.cell;
    if (f.cell == m_cell) say(Weight::Gone, fmt::format("This bomb was set off by the shot in {}.", shotText()));
  }
  void operator()(const fact::Blasted& f) {
    if (f.cell == m_cell)
      say(Weight::Gone, fmt::format("It popped in the blast of the bomb in {}.", m_grid.placeOf(m_bomb).text()));
  }
  void operator()(const fact::Removing& f) {
    if (!f.fall) m_popped = f.count;
  }
  void operator()(const fact::Removed& f) {
    if (f.cell == m_cell && f.fell)
      say(Weight::Gone, fmt::format("It fell: once the shot in {} had popped {}, no chain joined it to the ceiling.",
                                    shotText(), counted(m_popped, "bubble")));
  }
  void operator()(const auto& /*other*/) {}

  std::string take() { return std::move(m_sentence); }

 private:
  enum class Weight : std::uint8_t { Nothing, Faint, Flight, Bot, Stayed, TooFew, Gone };

  std::string shotText() const { return m_grid.placeOf(m_shot).text(); }
  void say(Weight weight, std::string sentence) {
    if (weight <= m_weight) return;
    m_weight = weight;
    m_sentence = std::move(sentence);
  }

  const Grid& m_grid;
  Cell m_cell;
  Cell m_shot = 0;
  Cell m_bomb = 0;
  int m_popped = 0;
  int m_depth = 0;
  bool m_reached = false;
  fact::SearchBegan m_search{};
  std::optional<fact::Option> m_best;
  std::optional<Worth> m_option;
  Weight m_weight = Weight::Nothing;
  std::string m_sentence;
};

}  // namespace

std::string describe(const Worth& worth) {
  if (worth.loses) return "would lose the game";
  if (worth.freed > 0) return fmt::format("pops {}, drops {} and frees {}", worth.popped, worth.dropped, worth.freed);
  if (worth.dropped > 0) return fmt::format("pops {} and drops {}", worth.popped, worth.dropped);
  if (worth.popped > 0) return fmt::format("pops {}", worth.popped);
  return worth.joined > 0 ? fmt::format("sets up a group of {}", worth.joined + 1) : "matches nothing";
}

std::string_view describe(Ending ending) {
  switch (ending) {
    case Ending::None:
      return "";
    case Ending::Cleared:
      return "no coloured bubble is left";
    case Ending::CeilingOpened:
      return "the ceiling is open";
    case Ending::Freed:
      return "the marked bubbles are free";
    case Ending::PastLoseLine:
      return "a bubble rests past the lose line";
    case Ending::OutOfShots:
      return "no shots are left";
  }
  return "";
}

std::string BubbleTrace::describe(std::size_t step) const {
  return std::visit(Wording{m_grid, m_contact}, facts()[step]);
}

bool BubbleTrace::involves(std::size_t step, ThingId thing) const {
  const Place place = Place::ofThing(thing);
  return m_grid.contains(place) && std::visit(
                                       [&](const auto& fact) {
                                         if constexpr (requires { fact.cell; }) {
                                           return fact.cell == m_grid.cellAt(place);
                                         } else {
                                           return false;
                                         }
                                       },
                                       facts()[step]);
}

std::string BubbleTrace::explain(ThingId thing) const {
  const Place place = Place::ofThing(thing);
  if (!m_grid.contains(place)) return {};
  Explainer explainer(m_grid, m_grid.cellAt(place));
  for (const Fact& fact : facts()) std::visit(explainer, fact);
  return explainer.take();
}

}  // namespace levelscope::bubble
