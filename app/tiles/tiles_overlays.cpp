#include "app/tiles/tiles_overlays.h"

#include <QCoreApplication>

#include "app/look/qt_text.h"
#include "app/tiles/error_gauge.h"
#include "core/base/text.h"
#include "core/tiles/chart_grid.h"
#include "core/tiles/tiles_trace.h"

namespace levelscope::tiles {
namespace {

/// In the order of `overlays`.
enum Layer : std::uint8_t { WindowLayer, TapLayer, GeneratorLayer, SpeedLayer };

constexpr std::size_t kMostMarkedInLane = 40;

/// What the run remembers, and then the steps of this frame that have happened.
Recent storyOf(const RunView& view) {
  Recent story = asTiles(view.run).recent();
  if (view.trace == nullptr) return story;
  for (const Fact& fact : std::span(static_cast<const Tracer&>(*view.trace).facts()).first(view.steps))
    story.take(fact);
  return story;
}

const Recent::Tap* latestTap(const Recent& story) {
  const auto& latest =
      *std::ranges::max_element(story.taps, {}, [](const auto& tap) { return tap ? tap->ms : -2 * kLatestMs; });
  return latest ? &*latest : nullptr;
}

class OverlayPainter {
  Q_DECLARE_TR_FUNCTIONS(TilesOverlays)

 public:
  OverlayPainter(const Surface& surface, const Playfield& field, const RunView& view)
      : m_surface(surface), m_field(field), m_view(view), m_run(asTiles(view.run)), m_story(storyOf(view)) {}

  OverlayReport paint() {
    const Rules& rules = m_run.level().rules;
    if (wants(WindowLayer, true)) paintWindows();
    if (wants(GeneratorLayer, rules.endless || rules.generatorRules)) paintRows();
    if (wants(TapLayer, true)) paintTaps();
    if (wants(SpeedLayer, rules.adapts() || rules.endless)) {
      m_surface.painter.setClipping(false);
      paintErrorGauge(m_surface, m_story, m_run.performance());
      // The scores, a note and the gauge share the right edge.
      constexpr double kRoomForAll = 420;
      if (m_surface.view.size.height() < kRoomForAll) m_report.notes.clear();
    }
    return std::move(m_report);
  }

  static QString standingText(Standing standing) {
    return std::array{tr("Taken"), tr("Judged already"), tr("Not the earliest"),
                      tr("Out of reach")}[static_cast<std::size_t>(standing)];
  }

  static std::vector<Overlay> overlays() {
    using enum LegendEntry::Mark;
    return {{"windows",
             tr("Judgement windows"),
             tr("A note whose foot is inside a band would get that judgement from a tap now."),
             {{tr("Perfect"), colourOf(Verdict::Perfect), Line}, {tr("Good"), colourOf(Verdict::Good), DashedLine}}},
            {"taps",
             tr("Taps and their candidates"),
             tr("Each lane's last tap, the notes that it looked at, and why it took one or none."),
             {{tr("Tap"), ink::kWhite, Disc},
              {tr("Taken"), ink::kGreen, Ring},
              {tr("Passed over"), ink::kSky, DashedRing},
              {tr("Miss"), ink::kVermilion, Cross}}},
            {"generator",
             tr("Generator"),
             tr("The lanes that each row could have had, and the rule that struck out each other. In endless mode, or "
                "where the level asks for the generator's rules."),
             {{tr("Candidate lane"), ink::kWhite, Ring},
              {tr("Same lane again"), ink::kOrange, Cross},
              {tr("Third on a side"), ink::kPink, Square}}},
            {"speed",
             tr("Adaptive speed"),
             tr("The last errors with their outliers, and the change of speed or tempo that followed. In endless mode, "
                "or where the level has adaptive speed."),
             {{tr("Error that counts"), ink::kSky, Square},
              {tr("Outlier"), ink::kGrey, Cross},
              {tr("Mean"), ink::kWhite, Line}}}};
  }

  static FactTable tableOf(const Recent::Tap& tap) {
    FactTable table{
        tr("Candidates of the tap at %1").arg(qt(clockText(tap.ms))), {tr("Note"), tr("Error, ms"), tr("Result")}, {}};
    for (const fact::Candidate& each : tap.candidates) {
      table.rows.push_back({each.note.id,
                            {each.note.id + 1, std::round(each.errorMs * 10) / 10, standingText(each.standing)},
                            each.standing == Standing::Taken});
    }
    return table;
  }

 private:
  bool wants(Layer layer, bool applies) { return m_report.drawn[layer] = m_view.overlays[layer] && applies; }

  void paintWindows() const {
    const Rules& rules = m_run.level().rules;
    const double width = Playfield::kBounds.width();
    for (const Verdict verdict : {Verdict::Good, Verdict::Perfect}) {
      const bool good = verdict == Verdict::Good;
      const double reachMs = good ? rules.goodMs : std::min(rules.perfectMs, rules.goodMs);
      const double top = m_field.yOf(m_field.nowMs + reachMs);
      const double bottom = m_field.yOf(m_field.nowMs - reachMs);
      const QColor colour = colourOf(verdict);
      m_surface.painter.fillRect(m_surface.view.toScreen(QRectF(0, top, width, bottom - top)).toRect(),
                                 withAlpha(colour, good ? 0.1 : 0.2));
      for (const double y : {top, bottom})
        m_surface.line({0, y}, {width, y}, pen(colour, 1, good ? Qt::DashLine : Qt::SolidLine));
      m_surface.painter.setClipping(false);
      m_surface.tag({0, std::min(bottom, Playfield::kBounds.bottom())}, tr("±%1 ms").arg(qt(rounded(reachMs, 1))),
                    colour, {-30, good ? 4.0 : -2.0});
      m_surface.painter.setClipping(true);
    }
  }

  void paintRow(double ms, const std::array<std::optional<Strike>, kLanes>& strikes) const {
    const double side = 5 / m_surface.view.scale;
    const QRectF line = m_surface.view.toScreen(QRectF(0, m_field.yOf(ms), Playfield::kBounds.width(), 0));
    m_surface.painter.fillRect(line.adjusted(0, -0.5, 0, 0.5).toRect(), withAlpha(ink::kWhite, 0.14));
    for (int lane = 0; lane < kLanes; ++lane) {
      const Vec2 place = m_field.placeOf(lane, ms) + Vec2{0.3 * Playfield::kLaneWidth, -2 * side};
      if (strikes[lane] == Strike::None) m_surface.stampRing(place, side, ink::kWhite);
      if (strikes[lane] == Strike::SameLane) m_surface.crossMark(place, 4, ink::kOrange);
      if (strikes[lane] == Strike::ThirdOnSide)
        m_surface.box({place.x - side, place.y - side, 2 * side, 2 * side}, pen(ink::kPink),
                      withAlpha(ink::kPink, 0.4));
    }
  }

  void paintRows() {
    if (!m_run.level().rules.endless) {
      paintChartRows();
      return;
    }
    for (const Recent::Row& row : m_story.rows) {
      if (row.note) paintRow(row.note->ms, row.strikes);
    }
    // A row is dealt out of sight, so in the frame that deals it, it is shown along the top.
    if (m_story.rows.empty() || m_story.rows.back().id == m_run.recent().rows.back().id) return;
    const Recent::Row& dealt = m_story.rows.back();
    const double ms = m_field.msAt(64);
    m_surface.box({0, 0, Playfield::kBounds.width(), 68}, Qt::NoPen, withAlpha(ink::kNight, 0.92));
    m_surface.tag({Playfield::kBounds.center().x(), 16}, tr("Dealing note %1").arg(dealt.id + 1), ink::kWhite);
    paintRow(ms, dealt.strikes);
    if (dealt.note) m_surface.tag(m_field.placeOf(dealt.note->lane, ms), tr("Drawn"), ink::kGreen, {-12, -10});
  }

  void paintChartRows() const {
    const std::span<const TimedNote> notes = m_run.performance().track().notes();
    const auto laneBefore = [&](const TimedNote& note, std::uint32_t back) {
      return note.id < back ? LaneHistory::kNone : notes[note.id - back].lane;
    };
    for (int lane = 0; lane < kLanes; ++lane) {
      const std::span<const TimedNote> shown = m_field.inSight(m_run, lane);
      for (const TimedNote& note : shown.first(std::min(shown.size(), kMostMarkedInLane))) {
        const LaneHistory history{laneBefore(note, 1), laneBefore(note, 2)};
        paintRow(note.ms, {history.strikeOn(0), history.strikeOn(1), history.strikeOn(2), history.strikeOn(3)});
      }
    }
  }

  void paintTap(int lane, const Recent::Tap& tap) const {
    const Vec2 place = m_field.placeOf(lane, tap.ms);
    if (place.y > Playfield::kKeysY - 10) return;
    for (const fact::Candidate& each : tap.candidates) {
      const bool taken = each.standing == Standing::Taken;
      const QPen stroke = taken ? pen(ink::kGreen, 2.2) : pen(ink::kSky, 1.6, Qt::DotLine);
      m_surface.line(place, m_field.placeOf(lane, each.note.ms), stroke);
      m_surface.ring(m_field.placeOf(lane, each.note.ms), 9 / m_surface.view.scale, stroke,
                     withAlpha(ink::kNight, 0.7));
    }
    m_surface.dot(place, 4, ink::kWhite);
    const auto taken = std::ranges::find(tap.candidates, Standing::Taken, &fact::Candidate::standing);
    if (taken == tap.candidates.end() || !tap.verdict) return;
    m_surface.tag({place.x, std::max(place.y, m_field.yOf(taken->note.ms))},
                  tr("%1%2 ms").arg(taken->errorMs >= 0.5 ? "+" : "").arg(std::lround(taken->errorMs)),
                  colourOf(*tap.verdict), {0, 19});
  }

  void paintTaps() {
    constexpr double kToldForMs = 1500;
    for (int lane = 0; lane < kLanes; ++lane) {
      if (const auto& tap = m_story.taps[lane]) paintTap(lane, *tap);
    }
    for (const fact::Judged& judged : m_story.judgements) {
      const double ms = judged.verdict == Verdict::LeftBehind && judged.note ? judged.note->ms : judged.ms;
      const Vec2 place = m_field.placeOf(judged.lane, ms);
      if (!isHit(judged.verdict) && place.y < Playfield::kKeysY - 10) m_surface.crossMark(place, 7, ink::kVermilion);
    }
    if (m_story.judgements.empty() || m_field.nowMs - m_story.judgements.back().ms > kToldForMs) return;
    if (m_story.judging) return;
    const fact::Judged& last = m_story.judgements.back();
    const QString subject = last.note ? tr("Note %1").arg(last.note->id + 1) : tr("Tap in lane %1").arg(last.lane);
    m_report.notes << subject + '\n' + qt(sentenceFor(last, m_run.level()));
  }

  const Surface& m_surface;
  const Playfield& m_field;
  const RunView& m_view;
  const TilesRun& m_run;
  Recent m_story;
  OverlayReport m_report;
};

}  // namespace

const std::vector<Overlay>& overlays() {
  static const std::vector<Overlay> kOverlays = OverlayPainter::overlays();
  return kOverlays;
}

OverlayReport paintOverlays(const Surface& surface, const Playfield& field, const RunView& view) {
  return view.trace == nullptr ? OverlayReport() : OverlayPainter(surface, field, view).paint();
}

void paintGhost(const Surface& surface, const Playfield& field, const TilesRun& run, const TilesRun& ghost) {
  const auto mark = [&](int lane, double ms) {
    surface.ring(field.placeOf(lane, ms), 13 / surface.view.scale, pen(ink::kWhite, 1.6, Qt::DashLine));
  };
  for (int lane = 0; lane < kLanes; ++lane) {
    const std::span<const TimedNote> theirs = field.inSight(ghost, lane);
    for (const TimedNote& note : theirs.first(std::min(theirs.size(), kMostMarkedInLane))) {
      if (!std::ranges::binary_search(field.inSight(run, lane), note.ms, {}, &TimedNote::ms)) mark(lane, note.ms);
    }
  }
  for (const fact::Judged& theirs : ghost.recent().judgements) {
    const auto isSame = [&](const fact::Judged& ours) {
      return ours.ms == theirs.ms && ours.lane == theirs.lane && ours.verdict == theirs.verdict;
    };
    if (std::ranges::none_of(run.recent().judgements, isSame)) mark(theirs.lane, theirs.ms);
  }
}

std::optional<FactTable> candidateTable(const RunView& view) {
  const Recent story = storyOf(view);
  const Recent::Tap* tap = latestTap(story);
  if (tap == nullptr || tap->candidates.empty()) return std::nullopt;
  return OverlayPainter::tableOf(*tap);
}

}  // namespace levelscope::tiles
