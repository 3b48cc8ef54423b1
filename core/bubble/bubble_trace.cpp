#include "core/bubble/bubble_trace.h"

#include "core/base/text.h"

namespace levelscope::bubble {
namespace {

std::string rangeText(AimRange range) {
  if (range.width() == 1) return fmt::format("{:.1f}°", degreesOf(range.low));
  return say("{:.1f}° to {:.1f}°", degreesOf(range.low), degreesOf(range.high));
}

std::string pointText(Vec2 point) { return fmt::format("({}, {})", rounded(point.x), rounded(point.y)); }

struct Wording {
  const Grid& grid;
  double contact;

  std::string at(Cell cell) const { return grid.placeOf(cell).text(); }

  std::string operator()(const fact::BotLooks& f) const {
    return f.plays ? say("The bot ranks the cells for {}", translated(nameOf(f.kind)))
                   : say("What the perfect bot would do with {}", translated(nameOf(f.kind)));
  }
  std::string operator()(const fact::SwapWeighed& f) const {
    return f.withNext > f.withCurrent ? say("Swap: {} can score {}, against {}. Its cells follow",
                                            translated(nameOf(f.next)), f.withNext, f.withCurrent)
                                      : say("No swap: {} can score only {}, against {}", translated(nameOf(f.next)),
                                            f.withNext, f.withCurrent);
  }
  std::string operator()(const fact::Swapped& f) const {
    return say("Swap: load {}, with {} next", translated(nameOf(f.current)), translated(nameOf(f.next)));
  }
  std::string operator()(const fact::Freed& f) const {
    return say("Free {}, making {} of the {} needed", counted(f.count, "target"), f.total, f.needed);
  }
  std::string operator()(const fact::Scrolled& f) const {
    return f.rows > 0 ? say("Move the launcher up {}, leaving a gap of {}", counted(f.rows, "row"), f.gap)
                      : say("Move the launcher down {}, leaving a gap of {}", counted(-f.rows, "row"), f.gap);
  }
  std::string operator()(const fact::Option& f) const {
    return say("{} {}: score {}", at(f.cell), describe(f.worth), f.worth.rank());
  }
  std::string operator()(const fact::OptionRange& f) const { return say("Reached from {}", rangeText(f.range)); }
  std::string operator()(const fact::Chosen& f) const {
    return say("Choose {}: aim {:.1f}°, the middle of {}", at(f.cell), degreesOf(f.range.middle()), rangeText(f.range));
  }
  std::string operator()(const fact::Fired& f) const {
    return say("Fire {} at {:.1f}°", translated(nameOf(f.kind)), degreesOf(f.aim));
  }
  std::string operator()(const fact::Swept& f) const {
    return say("Fly from {} to {} along the path", rounded(f.from), rounded(f.to));
  }
  std::string operator()(const fact::Candidate& f) const {
    using enum fact::Candidate::Verdict;
    if (f.verdict == Misses)
      return say("Test {}: passes at {}, beyond {}", at(f.cell), rounded(f.distance, 3), contact);
    if (f.verdict == NotYet) return say("Test {}: {} ahead, not in this frame", at(f.cell), rounded(f.distance, 3));
    return say("Test {}: touches after {}", at(f.cell), rounded(f.distance, 3));
  }
  std::string operator()(const fact::Bounced& f) const { return say("Bounce off the wall at {}", pointText(f.point)); }
  std::string operator()(const fact::Hit& f) const {
    return f.cell ? say("Hit {} at {}", at(*f.cell), pointText(f.point))
                  : say("Hit the ceiling at {}", pointText(f.point));
  }
  std::string operator()(const fact::Snapping& /*f*/) const { return say("Snap to the nearest empty cell"); }
  std::string operator()(const fact::SnapCandidate& f) const {
    return f.free ? say("{} is {} away", at(f.cell), rounded(f.distance, 3)) : say("{} is taken", at(f.cell));
  }
  std::string operator()(const fact::Settled& f) const {
    return say("Settle {} in {}", translated(nameOf(f.kind)), at(f.cell));
  }
  std::string operator()(const fact::SearchBegan& f) const {
    if (f.brief) {
      return f.search == Search::Match
                 ? say("Match search for {}, not listing the cells seen already", translated(nameOf(f.colour)))
                 : say("Ceiling search from row 0, not listing the cells seen already");
    }
    return f.search == Search::Match ? say("Match search for {}", translated(nameOf(f.colour)))
                                     : say("Ceiling search from row 0");
  }
  std::string operator()(const fact::Dequeued& f) const { return say("Dequeue {} at depth {}", at(f.cell), f.depth); }
  std::string operator()(const fact::Considered& f) const {
    using enum fact::Considered::Verdict;
    if (f.verdict == Seeded) return say("Start the queue with {}", at(f.cell));
    if (f.verdict == Joined) return say("Enqueue {}, {}", at(f.cell), translated(nameOf(f.kind)));
    if (f.verdict == WrongKind) return say("Skip {}: {} does not match", at(f.cell), translated(nameOf(f.kind)));
    return say("Skip {}: seen already", at(f.cell));
  }
  std::string operator()(const fact::SearchEnded& f) const {
    if (f.search == Search::Ceiling) return say("Queue empty: {} of {} hang on", f.reached, f.needed);
    if (f.reached >= f.needed) return say("Queue empty: a group of {} pops", f.reached);
    return say("Queue empty: a group of {} stays, as {} are needed", f.reached, f.needed);
  }
  std::string operator()(const fact::Exploded& f) const { return say("The bomb in {} goes off", at(f.cell)); }
  std::string operator()(const fact::Blasted& f) const {
    return say("Blast {}, {}", at(f.cell), translated(nameOf(f.kind)));
  }
  std::string operator()(const fact::Removing& f) const {
    return f.fall ? say("Drop {}", counted(f.count, "bubble")) : say("Pop {}", counted(f.count, "bubble"));
  }
  std::string operator()(const fact::Removed& f) const {
    return f.fell ? say("Drop {}, {}", at(f.cell), translated(nameOf(f.kind)))
                  : say("Pop {}, {}", at(f.cell), translated(nameOf(f.kind)));
  }
  std::string operator()(const fact::Scored& f) const {
    return say("Score {} for {} popped and {} dropped", f.points, f.popped, f.dropped);
  }
  std::string operator()(const fact::Descended& f) const {
    return say("Lower the ceiling, leaving {}", counted(f.height, "row"));
  }
  std::string operator()(const fact::Ended& f) const {
    return isWin(f.ending) ? say("Won: {}", describe(f.ending)) : say("Lost: {}", describe(f.ending));
  }
  std::string operator()(const fact::Loaded& f) const {
    return say("Load {}, with {} next", translated(nameOf(f.current)), translated(nameOf(f.next)));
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
      tell(Weight::Faint, say("The bot did not consider it, because no shot can settle here."));
    } else if (f.cell == m_cell) {
      tell(Weight::Bot,
           say("The bot chose it: it {}, and nothing beats its score of {}.", describe(*m_option), bestRank));
    } else {
      const std::string rival = m_grid.placeOf(f.cell).text();
      tell(
          Weight::Bot,
          m_option->rank() == bestRank
              ? say("The bot passed it over: it ties with {} at {}, and ties go to the higher cell, then the left one.",
                    rival, bestRank)
              : say("The bot passed it over: it {} (score {}), while {} {} (score {}).", describe(*m_option),
                    m_option->rank(), rival, describe(m_best->worth), bestRank));
    }
  }
  void operator()(const fact::Candidate& f) {
    if (f.cell != m_cell) return;
    using enum fact::Candidate::Verdict;
    tell(Weight::Flight, f.verdict == Misses
                             ? say("The shot misses it, passing {} from its centre.", rounded(f.distance, 3))
                         : f.verdict == NotYet ? say("It is in the shot's way, {} ahead.", rounded(f.distance, 3))
                                               : say("The shot reached it in this frame."));
  }
  void operator()(const fact::SnapCandidate& f) {
    if (f.cell == m_cell && f.free)
      tell(Weight::Flight,
           say("The shot did not settle here: it stopped {} away, and another cell won.", rounded(f.distance, 3)));
  }
  void operator()(const fact::Settled& f) {
    m_shot = f.cell;
    m_settledHere = f.cell == m_cell;
  }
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
      tell(Weight::Stayed, say("It did not pop: it is {}, and the search was for {}.", translated(nameOf(f.kind)),
                               translated(nameOf(m_search.colour))));
    }
  }
  void operator()(const fact::SearchEnded& f) {
    if (f.search == Search::Ceiling) {
      if (m_reached)
        tell(Weight::Flight, say("It did not pop, as no match from {} reached it, nor fall, as it is {} from row 0.",
                                 shotText(), counted(m_depth, "link")));
    } else if (!m_reached) {
      tell(Weight::Faint, say("Nothing popped here: no chain of {} joins it to the shot in {}.",
                              translated(nameOf(m_search.colour)), shotText()));
    } else if (f.reached >= f.needed) {
      tell(Weight::Gone, say("It popped as one of {} in the {} group of the shot in {}; {} are needed.", f.reached,
                             translated(nameOf(m_search.colour)), shotText(), f.needed));
    } else {
      tell(Weight::TooFew, say("It did not pop: its {} group has only {} of the {} needed.",
                               translated(nameOf(m_search.colour)), f.reached, f.needed));
    }
  }
  void operator()(const fact::Exploded& f) {
    m_bomb = f.cell;
    if (f.cell == m_cell) tell(Weight::Gone, say("This bomb was set off by the shot in {}.", shotText()));
  }
  void operator()(const fact::Blasted& f) {
    if (f.cell == m_cell)
      tell(Weight::Gone, say("It popped in the blast of the bomb in {}.", m_grid.placeOf(m_bomb).text()));
  }
  void operator()(const fact::Removing& f) {
    if (!f.fall) m_popped = f.count;
  }
  void operator()(const fact::Removed& f) {
    if (f.cell == m_cell && f.fell)
      tell(Weight::Gone, say("It fell: once the shot in {} had popped {}, no chain joined it to the ceiling.",
                             shotText(), counted(m_popped, "bubble")));
  }
  void operator()(const auto& /*other*/) {}

  std::string take() {
    // The cell's fields are those from before the frame, when it was still empty.
    return m_settledHere ? say("The shot settled here in this frame. {}", m_sentence) : std::move(m_sentence);
  }

 private:
  enum class Weight : std::uint8_t { Nothing, Faint, Flight, Bot, Stayed, TooFew, Gone };

  std::string shotText() const { return m_grid.placeOf(m_shot).text(); }
  void tell(Weight weight, std::string sentence) {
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
  bool m_settledHere = false;
  fact::SearchBegan m_search{};
  std::optional<fact::Option> m_best;
  std::optional<Worth> m_option;
  Weight m_weight = Weight::Nothing;
  std::string m_sentence;
};

}  // namespace

std::string describe(const Worth& worth) {
  if (worth.loses) return say("would lose the game");
  if (worth.freed > 0) return say("pops {}, drops {} and frees {}", worth.popped, worth.dropped, worth.freed);
  if (worth.dropped > 0) return say("pops {} and drops {}", worth.popped, worth.dropped);
  if (worth.popped > 0) return say("pops {}", worth.popped);
  return worth.joined > 0 ? say("sets up a group of {}", worth.joined + 1) : say("matches nothing");
}

std::string describe(Ending ending) {
  switch (ending) {
    case Ending::None:
      return "";
    case Ending::Cleared:
      return say("no coloured bubble is left");
    case Ending::CeilingOpened:
      return say("the ceiling is open");
    case Ending::Freed:
      return say("the marked bubbles are free");
    case Ending::PastLoseLine:
      return say("a bubble rests past the lose line");
    case Ending::OutOfShots:
      return say("no shots are left");
  }
  return "";
}

std::string BubbleTrace::describe(std::size_t step) const { return visitFact(step, Wording{m_grid, m_contact}); }

bool BubbleTrace::involves(std::size_t step, ThingId thing) const {
  const Place place = Place::ofThing(thing);
  return cellOf(step) == m_grid.cellAt(place) && m_grid.contains(place);
}

std::string BubbleTrace::explain(ThingId thing) const {
  const Place place = Place::ofThing(thing);
  if (!m_grid.contains(place)) return {};
  Explainer explainer(m_grid, m_grid.cellAt(place));
  for (std::size_t step = 0; step < size(); ++step) visitFact(step, explainer);
  return explainer.take();
}

}  // namespace levelscope::bubble
