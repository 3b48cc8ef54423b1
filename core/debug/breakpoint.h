#pragma once

#include "core/debug/watch.h"

namespace levelscope {

struct Comparison {
  enum class Operator : std::uint8_t { AtLeast, Above, Equal, NotEqual, Below, AtMost };
  static constexpr std::array<std::string_view, 6> kSigns{">=", ">", "=", "!=", "<", "<="};

  Operator op = Operator::AtLeast;
  double value = 0;

  bool holdsFor(double number) const;
  std::string text() const;
};

struct Breakpoint {
  struct OnEvent {
    std::uint8_t kind;
  };
  /// Any event that involves the thing.
  struct OnThing {
    ThingId thing;
  };
  struct OnEventField {
    std::uint8_t kind;
    std::size_t field;  ///< In the kind's fields. It must hold a single number.
    Comparison comparison;
  };
  /// Stops at the first frame of each stretch in which the comparison holds.
  struct OnReading {
    Watch watch;
    Comparison comparison;
  };

  std::variant<OnEvent, OnThing, OnEventField, OnReading> trigger;
  bool enabled = true;

  std::string title(const Run& run) const;
};

struct BreakpointHit {
  Frame frame;
  std::size_t breakpoint;
};

/// Follows a run frame by frame and tells when breakpoints fire.
class BreakpointWatcher {
 public:
  BreakpointWatcher(std::vector<Breakpoint> breakpoints, const Run& run);

  /// Call after each step. An event stops at the frame just stepped, whose trace shows it; a reading stops at the next,
  /// which is the first to show its value. Earlier hits come first.
  std::vector<BreakpointHit> afterStep(const Run& run, std::span<const Event> events);

 private:
  std::vector<Breakpoint> m_breakpoints;
  std::vector<bool> m_held;
};

/// The nearest hit after (`direction` 1) or before (-1) a frame.
std::optional<BreakpointHit> findBreakpoint(const Timeline& timeline, const std::vector<Breakpoint>& breakpoints,
                                            Frame from, int direction, const KeepGoing& keepGoing);

}  // namespace levelscope
