#include "core/tiles/tiles_trace.h"

#include "core/base/text.h"

namespace levelscope::tiles {
namespace {

std::string tenths(double ms) { return rounded(ms, 1); }

/// One overload for each fact.
struct Wording {
  const TilesLevel& level;

  std::string window() const { return tenths(level.rules.goodMs); }

  std::string operator()(const fact::Clock& f) const {
    return say("This frame runs from {} to {} ms", tenths(f.fromMs), tenths(f.toMs));
  }
  std::string operator()(const fact::Tapped& f) const { return say("Tap in lane {} at {} ms", f.lane, tenths(f.ms)); }

  std::string operator()(const fact::Candidate& f) const {
    const std::uint32_t note = f.note.id + 1;
    const std::string error = earlyOrLate(f.errorMs);
    switch (f.standing) {
      case Standing::Taken:
        return say("Note {} is taken ({}): it is the earliest unjudged within {} ms", note, error, window());
      case Standing::AlreadyJudged:
        return say("Note {} is passed over ({}): it has been judged already", note, error);
      case Standing::NotEarliest:
        return say("Note {} is in reach too ({}), but the earlier note comes first", note, error);
      default:
        return say("Note {} is out of reach: the tap is {}, and the limit is {} ms", note, error, window());
    }
  }

  std::string operator()(const fact::Released& f) const {
    if (!f.hold) return say("Lane {} is let go at {} ms, with no hold under way", f.lane, tenths(f.ms));
    return say("Lane {} is let go {} ms before the end of note {}", f.lane, tenths(f.hold->endMs - f.ms),
               f.hold->id + 1);
  }
  std::string operator()(const fact::Overdue& f) const {
    return say("Note {} in lane {} is now more than {} ms behind", f.note.id + 1, f.note.lane, window());
  }
  std::string operator()(const fact::HoldKept& f) const { return say("The hold of note {} is kept", f.note.id + 1); }

  std::string operator()(const fact::Judged& f) const {
    const Rules& rules = level.rules;
    if (f.verdict == Verdict::Perfect) {
      return say("Perfect: {}, within {} ms. Combo {} scores {} × {}", earlyOrLate(f.errorMs), tenths(rules.perfectMs),
                 f.combo, rules.perfectPoints, f.multiplier);
    }
    if (f.verdict == Verdict::Good) {
      return say("Good: {}, beyond {} ms. Combo {} scores {} × {}", earlyOrLate(f.errorMs), tenths(rules.perfectMs),
                 f.combo, rules.goodPoints, f.multiplier);
    }
    std::string text =
        f.verdict == Verdict::NoNote       ? say("Miss: no unjudged note of this lane is within {} ms", window())
        : f.verdict == Verdict::LeftBehind ? say("Miss: no tap took it within {} ms", window())
                                           : say("Miss: the hold was let go more than {} ms early", window());
    if (rules.lives > 0) text = say("{}. It costs a life", text);
    if (f.combo > 0) text = say("{}. The combo of {} ends", text, f.combo);
    return text;
  }

  std::string operator()(const fact::Weighs& f) const {
    if (f.count >= level.adaptive.outliersFrom) return say("Adaptive speed weighs {}", counted(f.count, "error"));
    return say("Adaptive speed weighs {}, too few to tell an outlier", counted(f.count, "error"));
  }
  std::string operator()(const fact::Weighed& f) const {
    std::string verdict =
        f.outlier ? say("{} ms is dropped as an outlier", tenths(f.errorMs)) : say("{} ms counts", tenths(f.errorMs));
    if (f.sigmaMs == 0) return verdict;
    return say("{}: {}σ from the others' mean of {} ms, σ being {} ms", verdict,
               tenths(std::abs(f.errorMs - f.othersMeanMs) / f.sigmaMs), tenths(f.othersMeanMs), tenths(f.sigmaMs));
  }
  std::string operator()(const fact::SpeedSet& f) const {
    const auto& bands = level.adaptive.bandsMs;
    const std::string mean =
        f.form == Form::Loose
            ? say("The mean of {} ms is {} or more", tenths(f.meanMs), tenths(bands.back()))
            : say("The mean of {} ms is under {}", tenths(f.meanMs), tenths(bands[static_cast<std::size_t>(f.form)]));
    if (f.from != f.to) return say("{}: the speed goes from {} to {}", mean, rounded(f.from), rounded(f.to));
    if (f.form == Form::Fair) return say("{}: the speed stays at {}", mean, rounded(f.to));
    return say("{}: the speed of {} has reached its limit", mean, rounded(f.to));
  }
  std::string operator()(const fact::TempoSet& f) const {
    if (f.from == f.to) return say("The tempo of {} BPM has reached its limit", rounded(f.to));
    if (f.afterMiss) return say("The miss takes the tempo from {} to {} BPM", rounded(f.from), rounded(f.to));
    return say("The combo takes the tempo from {} to {} BPM", rounded(f.from), rounded(f.to));
  }

  std::string operator()(const fact::Deals& f) const { return say("The generator deals note {}", f.row + 1); }
  std::string operator()(const fact::LaneTried& f) const {
    if (f.strike == Strike::None) return say("Lane {} is a candidate", f.lane);
    if (f.strike == Strike::SameLane) return say("Lane {} is struck out: the row before is in it", f.lane);
    return say("Lane {} is struck out: it would be the third in a row on its side", f.lane);
  }
  std::string operator()(const fact::Dealt& f) const {
    return say("Lane {} is drawn, for {} ms at {} BPM", f.note.lane, tenths(f.note.ms), rounded(f.bpm));
  }

  std::string operator()(const fact::Untold& f) const {
    return say("Cut down for the crowd: the frame goes on for {}", counted(f.steps, "step"));
  }
  std::string operator()(const fact::Ended& f) const {
    const std::string needed = percentText(level.rules.passAccuracy);
    if (f.ending == Ending::OutOfLives) return say("Lost: no life is left");
    if (f.ending == Ending::Passed)
      return say("Won: an accuracy of {} passes the {} needed", percentText(f.accuracy), needed);
    return say("Lost: an accuracy of {} is short of the {} needed", percentText(f.accuracy), needed);
  }
};

std::optional<ThingId> subjectOf(const Fact& fact) {
  using Subject = std::optional<ThingId>;
  const auto idOf = [](const std::optional<TimedNote>& note) { return note ? Subject(note->id) : std::nullopt; };
  return std::visit(
      [&](const auto& f) -> Subject {
        if constexpr (requires { f.note; }) {
          return idOf(f.note);
        } else if constexpr (requires { f.hold; }) {
          return idOf(f.hold);
        } else if constexpr (requires { f.row; }) {
          return f.row;
        } else {
          return std::nullopt;
        }
      },
      fact);
}

}  // namespace

std::string sentenceFor(const Fact& fact, const TilesLevel& level) { return std::visit(Wording{level}, fact); }

std::string earlyOrLate(double errorMs) {
  if (std::abs(errorMs) < 0.05) return say("on time");
  return errorMs < 0 ? say("{} ms early", tenths(-errorMs)) : say("{} ms late", tenths(errorMs));
}

std::string percentText(double share) { return rounded(std::floor(share * 1000 + 1e-9) / 10, 1) + "%"; }

std::string TilesTrace::describe(std::size_t step) const { return sentenceFor(facts()[step], asTiles(*m_level)); }

bool TilesTrace::involves(std::size_t step, ThingId thing) const { return subjectOf(facts()[step]) == thing; }

std::string TilesTrace::explain(ThingId thing) const {
  std::string text;
  for (std::size_t step = 0; step < size(); ++step) {
    if (involves(step, thing)) text += say("{}. ", describe(step));
  }
  return std::string(trimmed(text));
}

}  // namespace levelscope::tiles
