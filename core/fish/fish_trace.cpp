#include "core/fish/fish_trace.h"

#include "core/base/text.h"
#include "core/fish/pathfinder.h"

namespace levelscope::fish {
namespace {

std::string called(ThingId id) { return id == kPlayerId ? say("the player") : say("fish {}", id); }

std::string titleOf(PairMethod method) {
  return method == PairMethod::Grid       ? say("the grid")
         : method == PairMethod::Quadtree ? say("the quadtree")
                                          : say("all pairs");
}

struct Wording {
  const FishRun& run;
  PairMethod method;
  const Shoal& fish = run.fish();

  std::string who(Slot slot) const { return called(fish.id[slot]); }
  std::string size(Slot slot) const { return rounded(fish.size[slot], 1); }
  static std::string tile(Tile at) { return say("tile ({}, {})", at.column, at.row); }
  static std::string tiles(int cost) { return rounded(static_cast<double>(cost) / Pathfinder::kStraightCost, 1); }

  std::string operator()(const fact::Looks& f) const {
    return f.acts ? asSentence(say("{} looks for prey within {} px", who(f.hunter), rounded(f.sight)))
                  : say("What the perfect bot would do");
  }
  std::string operator()(const fact::RuledOut& f) const {
    return f.reason == Inedible::OwnKind ? say("Rule out {}: its own kind", who(f.fish))
                                         : say("Rule out {}: too big at {}", who(f.fish), size(f.fish));
  }
  std::string operator()(const fact::OutOfSight& f) const { return say("Rule out {} fish: out of sight", f.count); }
  std::string operator()(const fact::Prey& f) const {
    return asSentence(say("{} scores {}: gain {} / ({} frames + 1) − risk {}", who(f.fish), rounded(f.score, 3),
                          rounded(f.gain), rounded(f.frames, 1), rounded(f.risk, 3)));
  }
  std::string operator()(const fact::Threat& f) const {
    return say("Risk {} from {}, {} px off the way", rounded(f.risk, 3), who(f.fish), rounded(f.distance, 1));
  }
  std::string operator()(const fact::Chose& f) const {
    return f.prey ? say("Choose {}, scoring {}", who(*f.prey), rounded(f.score, 3)) : say("No prey is in sight");
  }
  std::string operator()(const fact::Flees& f) const {
    return asSentence(say("{} flees from {}", who(f.fish), who(f.threat)));
  }
  std::string operator()(const fact::WaitsToLook& f) const {
    return asSentence(
        say("{} keeps its course: in so dense a crowd, only one fish in {} looks round", who(f.fish), f.shifts));
  }
  std::string operator()(const fact::Steers& f) const {
    return asSentence(say("{} ({}) will move by ({}, {})", who(f.fish), translated(nameOf(f.behaviour)), rounded(f.vx),
                          rounded(f.vy)));
  }
  std::string operator()(const fact::WayBlocked& /*f*/) const { return say("A reef blocks the way: search with A*"); }
  std::string operator()(const fact::Expanded& f) const {
    return say("Expand {}: {} so far, about {} in all", tile(f.tile), tiles(f.cost), tiles(f.estimate));
  }
  std::string operator()(const fact::Opened& f) const {
    return say("Add {} to the frontier, at about {}", tile(f.tile), tiles(f.estimate));
  }
  std::string operator()(const fact::PathFound& f) const {
    return f.complete ? say("Found a path of {}", counted(f.tiles, "tile"))
                      : say("No way through; the nearest approach is {}", counted(f.tiles, "tile"));
  }
  std::string operator()(const fact::PathTile& f) const { return say("Through {}", tile(f.tile)); }
  std::string operator()(const fact::HeadsFor& f) const {
    return say("Head for ({}, {}), the furthest tile in view", rounded(f.x), rounded(f.y));
  }
  std::string operator()(const fact::PairSearch& f) const {
    return say("Test {} from {}", counted(f.tests, "pair"), titleOf(f.method));
  }
  std::string operator()(const fact::Block& f) const {
    if (method == PairMethod::AllPairs)
      return asSentence(say("{} against all after it: {}", who(f.first), counted(f.tests, "test")));
    const std::string x = rounded(f.box.left, 0);
    const std::string y = rounded(f.box.top, 0);
    return method == PairMethod::Grid ? say("Cell at ({}, {}): {} fish, {}", x, y, f.members, counted(f.tests, "test"))
                                      : say("Node at ({}, {}): {} fish, {}", x, y, f.members, counted(f.tests, "test"));
  }
  std::string operator()(const fact::Tested& f) const {
    const std::string apart = rounded(distance(fish.at(f.a), fish.at(f.b)), 1);
    const std::string reach = rounded((fish.size[f.a] + fish.size[f.b]) / 2, 1);
    return f.overlap ? say("{} and {} overlap: {} apart, reach {}", fish.id[f.a], fish.id[f.b], apart, reach)
                     : say("{} and {} miss: {} apart, reach {}", fish.id[f.a], fish.id[f.b], apart, reach);
  }
  std::string operator()(const fact::Counted& f) const {
    return say("{} by {}", counted(f.tests, "test"), titleOf(f.method));
  }
  std::string operator()(const fact::Overlaps& f) const {
    return f.all ? say("Found {}", counted(f.count, "overlap"))
                 : say("Found too many overlaps to count: meals are found without listing them");
  }
  std::string operator()(const fact::CutDown& f) const { return describe(f); }
  std::string operator()(const fact::Meals& f) const {
    return f.count == 0 ? say("No meals") : counted(f.count, "meal");
  }
  std::string operator()(const fact::NoMeal& f) const {
    return f.reason == Inedible::OwnKind
               ? say("{} and {} spare each other: one population", fish.id[f.a], fish.id[f.b])
               : say("{} and {} spare each other: too near in size", fish.id[f.a], fish.id[f.b]);
  }
  std::string operator()(const fact::Ate& f) const {
    return describeMeal(fish.id[f.eater], fish.id[f.prey], fish.size[f.prey], f.newSize);
  }
  std::string operator()(const fact::Moved& f) const { return say("Move {} fish", f.count); }
  std::string operator()(const fact::Arrived& f) const {
    const std::string name = excerpt(run.level().populationName(f.population));
    return f.respawned ? say("Respawn {} of {}", f.count, name) : say("Bring in {} of {}", f.count, name);
  }
  std::string operator()(const fact::Ended& f) const { return say("The end: {}", describe(f.ending)); }
};

/// Reads a frame's facts in order, and says what was done to one fish, or else what it or a hunter thought.
class FishExplainer {
 public:
  FishExplainer(const FishRun& run, Slot slot) : m_words{run, PairMethod::Grid}, m_slot(slot) {}

  void operator()(const fact::Looks& f) {
    m_hunter = f.hunter;
    m_hunterName = f.hunter == 0 ? say("The bot") : asSentence(m_words.who(f.hunter));
    if (f.hunter == m_slot) return;
    m_thought = distance(m_words.fish.at(f.hunter), m_words.fish.at(m_slot)) > f.sight
                    ? say("{} does not see it: it is beyond {} px.", m_hunterName, rounded(f.sight))
                    : say("{} sees it, among more fish than the trace can list.", m_hunterName);
  }
  void operator()(const fact::CutDown& f) {
    if (f.what == fact::CutDown::What::Prey) m_preyCount += f.total - f.shown;
  }
  void operator()(const fact::RuledOut& f) {
    if (f.fish != m_slot) return;
    const double limit = m_words.run.level().rules.edibleBelow(m_words.fish.size[m_hunter]);
    m_thought = f.reason == Inedible::OwnKind ? say("{} ruled it out as its own kind.", m_hunterName)
                                              : say("{} ruled it out: its size of {} is not under {}.", m_hunterName,
                                                    m_words.size(m_slot), rounded(limit, 1));
  }
  void operator()(const fact::Prey& f) {
    ++m_preyCount;
    if (f.fish == m_slot) m_asPrey = f;
  }
  void operator()(const fact::Chose& f) {
    if (m_hunter == m_slot) {
      m_thought = f.prey ? say("Its best prey is {}, whose score of {} leads the {} in sight.", m_words.who(*f.prey),
                               rounded(f.score, 3), m_preyCount)
                         : say("It sees nothing that it can eat.");
    } else if (m_asPrey && f.prey == m_slot) {
      m_thought = say("{} chose it: no prey beats its score of {}.", m_hunterName, rounded(f.score, 3));
    } else if (m_asPrey && f.prey) {
      m_thought = say("{} passed it over: {} frames away at a risk of {}, it scores {}, and {} scores {}.",
                      m_hunterName, rounded(m_asPrey->frames, 0), rounded(m_asPrey->risk, 3),
                      rounded(m_asPrey->score, 3), m_words.who(*f.prey), rounded(f.score, 3));
    }
  }
  void operator()(const fact::PathFound& f) {
    if (m_hunter != m_slot) return;
    m_thought += ' ' + (f.complete ? say("A reef is in the way, so it takes a path of {}.", counted(f.tiles, "tile"))
                                   : say("A reef is in the way, and it has found no path."));
  }
  void operator()(const fact::Flees& f) {
    if (f.fish == m_slot) m_thought += ' ' + say("It flees from {}.", m_words.who(f.threat));
  }
  void operator()(const fact::WaitsToLook& f) {
    if (f.fish == m_slot) m_thought += ' ' + say("It is waiting for its turn to look round.");
  }
  void operator()(const fact::NoMeal& f) {
    if ((f.a != m_slot && f.b != m_slot) || !m_deed.empty()) return;
    const std::string other = m_words.who(f.a + f.b - m_slot);
    m_deed = f.reason == Inedible::OwnKind
                 ? say("It overlaps {}, but they are of one population.", other)
                 : say("It overlaps {}, but they are too near in size to eat each other.", other);
  }
  void operator()(const fact::Ate& f) {
    if (f.prey == m_slot) {
      m_deed = say("It was eaten by {}: they overlapped, and its size of {} is under {} of {}.", m_words.who(f.eater),
                   m_words.size(f.prey), m_words.run.level().rules.eatRatio, m_words.size(f.eater));
      m_thought.clear();
    } else if (f.eater == m_slot) {
      m_deed = say("It ate {} and grew to {}.", m_words.who(f.prey), rounded(f.newSize, 1));
    }
  }
  void operator()(const auto& /*other*/) {}

  std::string text() const { return std::string(trimmed(m_deed + ' ' + m_thought)); }

 private:
  Wording m_words;
  Slot m_slot;
  Slot m_hunter = 0;
  std::string m_hunterName;
  std::int64_t m_preyCount = 0;
  std::optional<fact::Prey> m_asPrey;
  std::string m_thought;
  std::string m_deed;
};

}  // namespace

std::string describe(Ending ending) {
  switch (ending) {
    case Ending::None:
      return "";
    case Ending::Grown:
      return say("the player reached the goal size");
    case Ending::Survived:
      return say("the player stayed alive long enough");
    case Ending::Eaten:
      return say("the player was eaten");
    case Ending::OutOfTime:
      return say("time ran out");
  }
  return "";
}

std::string describe(const fact::CutDown& cut) {
  using enum fact::CutDown::What;
  if (cut.what == Pairs)
    return say("Cut down for the crowd: only the {} of {} tests nearest the selected fish are traced", cut.shown,
               cut.total);
  if (cut.what == Meals) return say("Cut down for the crowd: only {} overlaps without a meal are listed", cut.shown);
  if (cut.what == Prey)
    return say("Cut down for the crowd: only the best and the nearest, {} of {} prey, are listed", cut.shown,
               cut.total);
  return cut.what == Sight
             ? say("Cut down for the crowd: only {} of {} fish ruled out are listed", cut.shown, cut.total)
             : say("Cut down for the crowd: only {} of {} threats are listed", cut.shown, cut.total);
}

std::string describeMeal(ThingId eater, ThingId prey, double preySize, double newSize) {
  return asSentence(say("{} ate {} (size {}) and grew to {}", called(eater), called(prey), rounded(preySize, 1),
                        rounded(newSize, 1)));
}

std::string FishTrace::describe(std::size_t step) const {
  return std::visit(Wording{m_start, m_method}, facts()[step]);
}

bool FishTrace::involves(std::size_t step, ThingId thing) const {
  const auto is = [&](std::optional<Slot> slot) { return slot && m_start.fish().id[*slot] == thing; };
  return std::visit(
      [&](const auto& fact) {
        bool found = false;
        if constexpr (requires { fact.fish; }) found = is(fact.fish);
        if constexpr (requires { fact.hunter; }) found = is(fact.hunter);
        if constexpr (requires { fact.a; }) found = is(fact.a) || is(fact.b);
        if constexpr (requires { fact.prey; }) found = found || is(fact.prey);
        if constexpr (requires { fact.eater; }) found = found || is(fact.eater);
        if constexpr (requires { fact.threat; }) found = found || is(fact.threat);
        return found;
      },
      facts()[step]);
}

std::string FishTrace::explain(ThingId thing) const {
  const std::optional<Slot> slot = m_start.fish().slotOf(thing);
  if (!slot) return {};
  FishExplainer explainer(m_start, *slot);
  for (const Fact& fact : facts()) std::visit(explainer, fact);
  return explainer.text();
}

}  // namespace levelscope::fish
