#pragma once

#include "core/tiles/facts.h"

namespace levelscope::tiles {

/// The latest facts of each kind. A judgement takes one frame but is looked at for longer, so a run keeps these. They
/// decide nothing.
struct Recent {
  static constexpr std::size_t kMostJudgements = 24;
  static constexpr std::size_t kMostRows = 64;

  struct Tap {
    double ms;
    std::vector<fact::Candidate> candidates{};
    std::optional<Verdict> verdict{};
  };
  struct Row {
    ThingId id;
    std::array<std::optional<Strike>, kLanes> strikes{};
    std::optional<TimedNote> note{};
  };

  std::array<std::optional<Tap>, kLanes> taps;
  std::vector<fact::Judged> judgements;  ///< Oldest first, as are the errors and the rows.
  std::vector<fact::Weighed> errors;
  std::optional<fact::SpeedSet> speed;
  std::optional<fact::TempoSet> tempo;  ///< If the last judgement changed it.
  std::vector<Row> rows;
  bool judging = false;  ///< A tap or an overdue note has yet to get its verdict.

  void take(const Fact& fact);
  std::size_t heapBytes() const;
};

/// Keeps a `Recent` up to date, and passes each fact on.
template <class AnyTracer>
struct Remembering {
  Recent& recent;
  AnyTracer& tracer;

  void note(const Fact& fact) {
    recent.take(fact);
    tracer.note(fact);
  }
  void open(const Fact& fact) {
    recent.take(fact);
    tracer.open(fact);
  }
  void close() { tracer.close(); }
};

}  // namespace levelscope::tiles
