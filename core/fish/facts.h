#pragma once

#include <variant>

#include "core/fish/pair_plan.h"

// What the fish algorithms report as they run. Slots and places are those at the start of the frame.
namespace levelscope::fish {

enum class Ending : std::uint8_t { None, Grown, Survived, Eaten, OutOfTime };

/// Why one fish cannot eat another.
enum class Inedible : std::uint8_t { TooBig, OwnKind };

namespace fact {

struct Looks {
  Slot hunter;
  float sight;
  bool acts;
};
struct RuledOut {
  Slot fish;
  Inedible reason;
};
struct OutOfSight {
  std::uint32_t count;
};
struct Prey {
  Slot fish;
  float gain;
  float frames;
  float risk;
  float score;
};
struct Threat {
  Slot fish;
  Slot prey;
  float distance;
  float risk;
};
struct Chose {
  std::optional<Slot> prey;
  float score;
};
struct Flees {
  Slot fish;
  Slot threat;
};
struct WaitsToLook {
  Slot fish;
  std::uint32_t shifts;
};
struct Steers {
  Slot fish;
  Behaviour behaviour;
  float vx;
  float vy;
};

struct WayBlocked {
  float x;
  float y;
};
struct Expanded {
  Tile tile;
  int cost;
  int estimate;
};
struct Opened {
  Tile tile;
  int cost;
  int estimate;
};
struct PathFound {
  int tiles;
  bool complete;
};
struct PathTile {
  Tile tile;
};
struct HeadsFor {
  float x;
  float y;
};

struct PairSearch {
  PairMethod method;
  std::int64_t tests;
};
struct Block {
  Box box;
  std::uint32_t members;
  Slot first;
  std::uint32_t tests;
};
struct Tested {
  Slot a;
  Slot b;
  bool overlap;
};
struct Counted {
  PairMethod method;
  std::int64_t tests;
};
struct Overlaps {
  std::int64_t count;
  bool all;  ///< In a crush, counting is given up.
};
/// Steps were left out to keep the trace small.
struct CutDown {
  enum class What : std::uint8_t { Pairs, Sight, Prey, Threats, Meals };
  What what;
  std::int64_t shown;
  std::int64_t total;
};

struct Meals {
  std::uint32_t count;
};
struct NoMeal {
  Slot a;
  Slot b;
  Inedible reason;
};
struct Ate {
  Slot eater;
  Slot prey;
  float newSize;
};
struct Moved {
  std::uint32_t count;
};
struct Arrived {
  std::int16_t population;
  std::uint32_t count;
  bool respawned;
};
struct Ended {
  Ending ending;
};

}  // namespace fact

using Fact = std::variant<fact::Looks, fact::RuledOut, fact::OutOfSight, fact::Prey, fact::Threat, fact::Chose,
                          fact::Flees, fact::WaitsToLook, fact::Steers, fact::WayBlocked, fact::Expanded, fact::Opened,
                          fact::PathFound, fact::PathTile, fact::HeadsFor, fact::PairSearch, fact::Block, fact::Tested,
                          fact::Counted, fact::Overlaps, fact::CutDown, fact::Meals, fact::NoMeal, fact::Ate,
                          fact::Moved, fact::Arrived, fact::Ended>;
using Tracer = FactTrace<Fact>;

/// The most steps that one list of a crowd's frame reports.
constexpr std::int64_t kMostFacts = 4000;

}  // namespace levelscope::fish
