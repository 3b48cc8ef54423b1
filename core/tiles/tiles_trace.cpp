#include "core/tiles/tiles_trace.h"

#include "core/base/text.h"

namespace levelscope::tiles {
namespace {

std::string msText(double ms) { return rounded(ms, 1) + " ms"; }

/// One overload for each fact.
struct Narrator {
  const TilesLevel& level;

  std::string operator()(const fact::Clock& f) const {
    return fmt::format("This frame runs from {} to {}", msText(f.fromMs), msText(f.toMs));
  }
  std::string operator()(const fact::Tapped& f) const {
    return fmt::format("Tap in lane {} at {}", f.lane, msText(f.ms));
  }

  std::string operator()(const fact::Candidate& f) const {
    const std::string note = fmt::format("Note {} at {}", f.note.id + 1, msText(f.note.ms));
    const std::string error = earlyOrLate(f.errorMs);
    const std::string window = msText(level.rules.goodMs);
    switch (f.standing) {
      case Standing::Taken:
        return fmt::format("{} is taken: it is the earliest unjudged within {}, and the tap is {}", note, window,
                           error);
      case Standing::AlreadyJudged:
        return fmt::format("{} is passed over: it has been judged already (the tap is {} for it)", note, error);
      case Standing::NotEarliest:
        return fmt::format("{} is in reach too ({}), but the earlier note comes first", note, error);
      default:
        return fmt::format("{} is out of reach: the tap is {}, and the limit is {}", note, error, window);
    }
  }

  std::string operator()(const fact::Released& f) const {
    const std::string what = fmt::format("Lane {} is let go at {}", f.lane, msText(f.ms));
    if (!f.hold) return what + ", with no hold under way";
    return fmt::format("{}, {} before the end of note {}", what, msText(f.hold->endMs - f.ms), f.hold->id + 1);
  }
  std::string operator()(const fact::Overdue& f) const {
    return fmt::format("Note {} at {} in lane {} is now more than {} behind", f.note.id + 1, msText(f.note.ms),
                       f.note.lane, msText(level.rules.goodMs));
  }
  std::string operator()(const fact::HoldKept& f) const {
    return fmt::format("The hold of note {} is kept", f.note.id + 1);
  }

  std::string operator()(const fact::Judged& f) const {
    const Rules& rules = level.rules;
    if (isHit(f.verdict)) {
      const bool perfect = f.verdict == Verdict::Perfect;
      return fmt::format("{}: {}, {} {}. Combo {} scores {} × {}", perfect ? "Perfect" : "Good", earlyOrLate(f.errorMs),
                         perfect ? "within" : "beyond", msText(rules.perfectMs), f.combo,
                         perfect ? rules.perfectPoints : rules.goodPoints, f.multiplier);
    }
    const std::string_view why = f.verdict == Verdict::NoNote       ? "no unjudged note of this lane is within"
                                 : f.verdict == Verdict::LeftBehind ? "no tap took it within"
                                                                    : "the hold was let go early by more than";
    return fmt::format("Miss: {} {}{}{}", why, msText(rules.goodMs), rules.lives > 0 ? ". It costs a life" : "",
                       f.combo > 0 ? fmt::format(". The combo of {} ends", f.combo) : "");
  }

  std::string operator()(const fact::Weighs& f) const {
    return fmt::format("Adaptive speed weighs the last {}{}", counted(f.count, "error"),
                       f.count < level.adaptive.outliersFrom ? ", too few to tell an outlier" : "");
  }
  std::string operator()(const fact::Weighed& f) const {
    if (f.sigmaMs == 0) return msText(f.errorMs) + (f.outlier ? " is dropped as an outlier" : " counts");
    return fmt::format("{} {}: {}σ from the others' mean of {} (σ = {})", msText(f.errorMs),
                       f.outlier ? "is dropped as an outlier" : "counts",
                       rounded(std::abs(f.errorMs - f.othersMeanMs) / f.sigmaMs, 1), msText(f.othersMeanMs),
                       msText(f.sigmaMs));
  }
  std::string operator()(const fact::SpeedSet& f) const {
    const auto& bands = level.adaptive.bandsMs;
    const std::string band = f.form == Form::Loose ? msText(bands[2]) + " or more"
                                                   : "under " + msText(bands[static_cast<std::size_t>(f.form)]);
    return fmt::format("The mean of {} is {}: the speed {}", msText(f.meanMs), band,
                       changeText(f.from, f.to, f.form != Form::Fair));
  }
  std::string operator()(const fact::TempoSet& f) const {
    return fmt::format("After {}, the tempo {}",
                       f.afterMiss ? "a miss" : counted(level.endless.hitsToRise, "hit") + " in a row",
                       changeText(f.from, f.to, true));
  }

  std::string operator()(const fact::Deals& f) const { return fmt::format("The generator deals note {}", f.row + 1); }
  std::string operator()(const fact::LaneTried& f) const {
    return fmt::format("Lane {} {}", f.lane,
                       f.strike == Strike::None       ? "is a candidate"
                       : f.strike == Strike::SameLane ? "is struck out: the row before is in it"
                                                      : "is struck out: it would be the third in a row on its side");
  }
  std::string operator()(const fact::Dealt& f) const {
    return fmt::format("Lane {} is drawn, for {} at {} BPM", f.note.lane, msText(f.note.ms), rounded(f.bpm));
  }

  std::string operator()(const fact::Ended& f) const {
    if (f.ending == Ending::OutOfLives) return "Lost: no life is left";
    return fmt::format("{}: the accuracy is {}, and {} passes", f.ending == Ending::Passed ? "Won" : "Lost",
                       percentText(f.accuracy), percentText(level.rules.passAccuracy));
  }

  static std::string changeText(double from, double to, bool wasToChange) {
    if (from == to) return fmt::format("stays at {}{}", rounded(to), wasToChange ? ", having reached its limit" : "");
    return fmt::format("{} from {} to {}", to > from ? "rises" : "falls", rounded(from), rounded(to));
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

std::string sentenceFor(const Fact& fact, const TilesLevel& level) { return std::visit(Narrator{level}, fact); }

std::string earlyOrLate(double errorMs) {
  return std::abs(errorMs) < 0.05 ? "on time" : msText(std::abs(errorMs)) + (errorMs < 0 ? " early" : " late");
}

std::string percentText(double share) { return rounded(std::floor(share * 1000 + 1e-9) / 10, 1) + "%"; }

std::string TilesTrace::describe(std::size_t step) const { return sentenceFor(facts()[step], asTiles(*m_level)); }

bool TilesTrace::involves(std::size_t step, ThingId thing) const { return subjectOf(facts()[step]) == thing; }

std::string TilesTrace::explain(ThingId thing) const {
  std::string text;
  for (std::size_t step = 0; step < size(); ++step) {
    if (involves(step, thing)) text += (text.empty() ? "" : " ") + describe(step) + ".";
  }
  return text;
}

}  // namespace levelscope::tiles
