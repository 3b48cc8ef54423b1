#pragma once

#include <variant>

#include "core/game/trace.h"
#include "core/tiles/generator.h"
#include "core/tiles/schedule.h"

// What judging, adaptive speed and the generator report as they run. An error is negative when early.
namespace levelscope::tiles {

enum class Verdict : std::uint8_t { Perfect, Good, NoNote, LeftBehind, LetGo };
constexpr bool isHit(Verdict verdict) { return verdict == Verdict::Perfect || verdict == Verdict::Good; }

/// What a tap made of a note near it.
enum class Standing : std::uint8_t { Taken, AlreadyJudged, NotEarliest, OutOfReach };

/// What the mean error says of the player.
enum class Form : std::uint8_t { Sharp, Steady, Fair, Loose };

enum class Ending : std::uint8_t { None, Passed, Inaccurate, OutOfLives };

namespace fact {

struct Clock {
  double fromMs;
  double toMs;
};
struct Tapped {
  int lane;
  double ms;
};
struct Candidate {
  TimedNote note;
  double errorMs;
  Standing standing;
};
struct Released {
  int lane;
  double ms;
  std::optional<TimedNote> hold;
};
struct Overdue {
  TimedNote note;
};
struct HoldKept {
  TimedNote note;
};
struct Judged {
  Verdict verdict;
  int lane;
  double ms;
  std::optional<TimedNote> note{};
  double errorMs = 0;
  int combo = 0;  ///< After a hit; or the one that a miss has broken.
  int multiplier = 1;
};

struct Weighs {
  int count;
};
struct Weighed {
  double errorMs;
  double othersMeanMs;
  double sigmaMs;  ///< 0 while there are too few errors to tell an outlier.
  bool outlier;
};
struct SpeedSet {
  double meanMs;
  Form form;
  double from;
  double to;
};
struct TempoSet {
  bool afterMiss;
  double from;
  double to;
};

struct Deals {
  ThingId row;
};
struct LaneTried {
  ThingId row;
  int lane;
  Strike strike;
};
struct Dealt {
  TimedNote note;
  double bpm;
};

struct Ended {
  Ending ending;
  double accuracy;
};

struct Untold {
  std::int64_t steps;
};

}  // namespace fact

using Fact = std::variant<fact::Clock, fact::Tapped, fact::Candidate, fact::Released, fact::Overdue, fact::HoldKept,
                          fact::Judged, fact::Weighs, fact::Weighed, fact::SpeedSet, fact::TempoSet, fact::Deals,
                          fact::LaneTried, fact::Dealt, fact::Ended, fact::Untold>;

/// Any number of notes can fall in one frame, so it keeps the first steps and only counts the rest.
class Tracer : public FactTrace<Fact> {
 public:
  static constexpr std::size_t kMostSteps = 20'000;

  void note(const Fact& fact) {
    if (hasRoom()) FactTrace::note(fact);
  }
  void open(const Fact& fact) {
    if (hasRoom()) {
      FactTrace::open(fact);
    } else {
      ++m_untoldDepth;
    }
  }
  void close() {
    if (m_untoldDepth == 0) {
      FactTrace::close();
    } else {
      --m_untoldDepth;
    }
  }
  void finish() {
    if (m_untold > 0) FactTrace::note(fact::Untold{m_untold});
  }

 private:
  bool hasRoom() {
    if (size() >= kMostSteps) ++m_untold;
    return m_untold == 0;
  }

  std::int64_t m_untold = 0;
  int m_untoldDepth = 0;
};

}  // namespace levelscope::tiles
