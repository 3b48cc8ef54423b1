#include "app/tiles/playfield.h"

#include <QCoreApplication>

#include "app/look/qt_text.h"
#include "app/tiles/tiles_art.h"
#include "core/tiles/tiles_trace.h"

namespace levelscope::tiles {
namespace {

constexpr double kTileInset = 4;
constexpr double kTileGap = 4;
constexpr double kShortestTile = 5;
constexpr double kFieldWidth = Playfield::kBounds.width();

class FieldPainter {
  Q_DECLARE_TR_FUNCTIONS(Playfield)

 public:
  FieldPainter(const Surface& surface, const Playfield& field, const TilesRun& run)
      : m_surface(surface), m_field(field), m_run(run) {}

  void paintBeatLines() const {
    constexpr int kMostLines = 64;
    if (m_run.level().rules.endless) return;
    const TempoMap& tempo = m_run.level().tempo;
    const double first = std::ceil(tempo.beatAt(m_field.msAt(Playfield::kBounds.bottom())));
    const double count = tempo.beatAt(m_field.msAt(0)) - first;
    for (int line = 0; line <= count && count < kMostLines; ++line) {
      const bool bar = std::fmod(first + line, 4) == 0;
      rule(m_field.yOf(tempo.msAt(Beat::near(first + line))), 1, withAlpha(ink::kWhite, bar ? 0.2 : 0.07));
    }
  }

  void paintNotes(int lane) const {
    // Tiles within a pixel of the last are stepped over, so that any crowd is quick.
    const double pixelMs = m_field.msAt(0) - m_field.msAt(1 / m_surface.view.scale);
    const std::span<const TimedNote> notes = m_field.inSight(m_run, lane);
    for (auto note = notes.begin(); note != notes.end();
         note = std::ranges::upper_bound(note + 1, notes.end(), note->ms + pixelMs, {}, &TimedNote::ms))
      paintNote(*note, 1);
    if (const std::optional<TimedNote>& held = m_run.performance().held(lane); held && held->endMs > m_field.nowMs) {
      paintHoldBody(m_surface.painter, onScreen(m_field.stretch(lane, m_field.nowMs, held->endMs, kTileInset)),
                    subdivision(*held));
      glow(lane, subdivisionColour(subdivision(*held)), 0.6);
      const QRectF head(lane * Playfield::kLaneWidth + kTileInset, Playfield::kLineY - 22,
                        Playfield::kLaneWidth - 2 * kTileInset, 22);
      paintTile(m_surface.painter, onScreen(head), {subdivision(*held), 1, m_field.labelled});
    }
  }

  void paintAftermath() const {
    constexpr double kFlashMs = 220;
    for (const fact::Judged& judged : m_run.recent().judgements) {
      if (judged.note && !isHit(judged.verdict)) paintNote(*judged.note, 0.25);
      if (const double age = ageOf(judged, kFlashMs); age < 1)
        glow(judged.lane, colourOf(judged.verdict), 0.65 * (1 - age));
    }
  }

  void paintLineAndKeys(const std::array<bool, kLanes>& down) const {
    QPainter& painter = m_surface.painter;
    for (int lane = 0; lane < kLanes; ++lane) {
      if (down[lane]) glow(lane, ink::kWhite, 0.22);
      const QRectF key((lane + 0.5) * Playfield::kLaneWidth - 26, Playfield::kKeysY, 52, 44);
      painter.setPen(pen(down[lane] ? ink::kWhite : field_ink::kLaneEdge.lighter(150), 1.2));
      painter.setBrush(down[lane] ? withAlpha(ink::kWhite, 0.85) : withAlpha(ink::kNight, 0.7));
      painter.drawRoundedRect(onScreen(key), 5, 5);
      paintFieldText(m_surface, {key.center().x(), key.center().y()}, QStringLiteral("DFJK").at(lane), 20,
                     down[lane] ? ink::kNight : ink::kGrey);
      if (m_field.labelled) paintFieldText(m_surface, {key.center().x(), 22}, tr("Lane %1").arg(lane), 18, ink::kWhite);
    }
    rule(Playfield::kLineY, 7, withAlpha(ink::kWhite, 0.14));
    rule(Playfield::kLineY, 2, ink::kWhite);
  }

  void paintProgress() const {
    const double startMs = m_run.times().msAt(0);
    const double share = (m_field.nowMs - startMs) / std::max(1.0, m_run.performance().track().endMs() - startMs);
    m_surface.painter.fillRect(onScreen({0, 0, kFieldWidth * std::clamp(share, 0.0, 1.0), 4}), ink::kSky);
  }

  void paintJudgement() const {
    constexpr double kShownMs = 700;
    const Performance& performance = m_run.performance();
    if (const int combo = performance.tally().combo; combo >= 3) {
      paintFieldText(m_surface, {kFieldWidth / 2, 190}, QString::number(combo), 58, withAlpha(ink::kWhite, 0.8));
      paintFieldText(m_surface, {kFieldWidth / 2, 234}, tr("COMBO  ×%1").arg(performance.multiplier()), 16,
                     withAlpha(performance.multiplier() > 1 ? ink::kYellow : ink::kWhite, 0.8));
    }
    if (m_run.recent().judgements.empty()) return;
    const fact::Judged& last = m_run.recent().judgements.back();
    const double age = ageOf(last, kShownMs);
    if (age >= 1) return;
    const double alpha = std::min(1.0, 3 * (1 - age));
    const QString word = last.verdict == Verdict::Perfect ? tr("PERFECT")
                         : isHit(last.verdict)            ? tr("GOOD")
                                                          : tr("MISS");
    const QString detail = isHit(last.verdict)               ? qt(earlyOrLate(std::round(last.errorMs)))
                           : last.verdict == Verdict::NoNote ? tr("no note there")
                           : last.verdict == Verdict::LetGo  ? tr("let go early")
                                                             : tr("left behind");
    paintFieldText(m_surface, {kFieldWidth / 2, 330}, word, age < 0.08 ? 40 : 36,
                   withAlpha(colourOf(last.verdict), alpha));
    paintFieldText(m_surface, {kFieldWidth / 2, 366}, detail, 18, withAlpha(ink::kWhite, alpha));
  }

  void paintErrorStrip() const {
    constexpr double kY = Playfield::kLineY + 88;
    constexpr double kReach = 120;
    const Rules& rules = m_run.level().rules;
    const std::vector<fact::Judged>& judgements = m_run.recent().judgements;
    if (judgements.empty() || rules.goodMs == 0) return;
    const auto bar = [&](double centreMs, double width, double height, const QColor& colour) {
      const double x = kFieldWidth / 2 + centreMs / rules.goodMs * kReach;
      m_surface.painter.fillRect(onScreen({x - width / 2, kY - height / 2, width, height}), colour);
    };
    bar(0, 2 * kReach, 4, withAlpha(colourOf(Verdict::Good), 0.45));
    bar(0, 2 * kReach * std::min(1.0, rules.perfectMs / rules.goodMs), 4, withAlpha(colourOf(Verdict::Perfect), 0.8));
    double alpha = 1 - 0.035 * static_cast<double>(judgements.size());
    for (const fact::Judged& judged : judgements) {
      alpha += 0.035;
      if (isHit(judged.verdict)) bar(judged.errorMs, 2, 16, withAlpha(ink::kWhite, std::min(alpha, 1.0)));
    }
    paintFieldText(m_surface, {kFieldWidth / 2 - kReach - 34, kY}, tr("early"), 14, ink::kGrey);
    paintFieldText(m_surface, {kFieldWidth / 2 + kReach + 30, kY}, tr("late"), 14, ink::kGrey);
  }

 private:
  QRectF onScreen(const QRectF& world) const { return m_surface.view.toScreen(world); }
  /// From 0 to 1 while it is shown. A count-in, which goes back before it, does not show it again.
  double ageOf(const fact::Judged& judged, double shownMs) const {
    return m_field.nowMs < judged.ms ? 1 : (m_field.nowMs - judged.ms) / shownMs;
  }
  int subdivision(const TimedNote& note) const {
    return m_run.level().rules.endless ? 1 : subdivisionOf(m_run.level().notes[note.id].at);
  }

  void paintNote(const TimedNote& note, double opacity) const {
    const QRectF area = m_field.areaOf(note, m_run) & Playfield::kBounds.adjusted(0, -10, 0, 10);
    if (area.isEmpty()) return;
    if (note.isHold()) paintHoldBody(m_surface.painter, onScreen(area), subdivision(note), opacity);
    const QRectF tile = m_field.tileOf(note, m_run);
    if (tile.intersects(area))
      paintTile(m_surface.painter, onScreen(tile), {subdivision(note), opacity, m_field.labelled});
  }

  void rule(double y, double pixels, const QColor& colour) const {
    const QRectF line = onScreen({0, y, kFieldWidth, 0});
    m_surface.painter.fillRect(line.adjusted(0, -pixels / 2, 0, pixels / 2).toRect(), colour);
  }

  void glow(int lane, const QColor& colour, double strength) const {
    const QRectF area = onScreen({lane * Playfield::kLaneWidth, Playfield::kLineY - 170, Playfield::kLaneWidth, 170});
    QLinearGradient light(area.bottomLeft(), area.topLeft());
    light.setColorAt(0, withAlpha(colour, strength));
    light.setColorAt(1, withAlpha(colour, 0));
    m_surface.painter.fillRect(area.toRect(), light);
  }

  const Surface& m_surface;
  const Playfield& m_field;
  const TilesRun& m_run;
};

}  // namespace

QRectF Playfield::tileOf(const TimedNote& note, const TilesRun& run) const {
  // A hold's head is short, so that its bar shows.
  constexpr double kHoldHead = 44;
  const double foot = yOf(note.ms);
  double height = run.level().rules.tileHeight;
  if (note.isHold()) height = std::min({height, kHoldHead, (foot - yOf(note.endMs)) / 2});
  const std::span<const TimedNote> waiting = run.performance().track().waiting(note.lane);
  if (const auto next = std::ranges::upper_bound(waiting, note.id, {}, &TimedNote::id); next != waiting.end())
    height = std::min(height, foot - yOf(next->ms) - kTileGap);
  height = std::max(height, kShortestTile);
  return {note.lane * kLaneWidth + kTileInset, foot - height, kLaneWidth - 2 * kTileInset, height};
}

QRectF Playfield::areaOf(const TimedNote& note, const TilesRun& run) const {
  QRectF area = tileOf(note, run);
  area.setTop(std::min(area.top(), yOf(note.endMs)));
  return area;
}

std::span<const TimedNote> Playfield::inSight(const TilesRun& run, int lane) const {
  const std::span<const TimedNote> waiting = run.performance().track().waiting(lane);
  return {waiting.begin(), std::ranges::upper_bound(waiting, msAt(0), {}, &TimedNote::ms)};
}

std::optional<int> Playfield::laneAt(Vec2 place) {
  if (place.x < 0 || place.x >= kFieldWidth) return std::nullopt;
  return static_cast<int>(place.x / kLaneWidth);
}

QColor colourOf(Verdict verdict) {
  return verdict == Verdict::Perfect ? ink::kGreen : verdict == Verdict::Good ? ink::kYellow : ink::kVermilion;
}

void paintPlayfield(const Surface& surface, const Playfield& field, const TilesRun& run,
                    const std::array<bool, kLanes>& down) {
  const FieldPainter painter(surface, field, run);
  paintLanes(surface.painter, surface.view.toScreen(Playfield::kBounds));
  painter.paintBeatLines();
  painter.paintAftermath();
  for (int lane = 0; lane < kLanes; ++lane) painter.paintNotes(lane);
  painter.paintLineAndKeys(down);
  painter.paintProgress();
}

void paintJudgements(const Surface& surface, const Playfield& field, const TilesRun& run) {
  const FieldPainter painter(surface, field, run);
  painter.paintJudgement();
  painter.paintErrorStrip();
}

void paintFieldText(const Surface& surface, Vec2 centre, const QString& text, double height, const QColor& colour) {
  paintEdgedText(surface.painter, surface.view.toScreen(centre), text,
                 std::max(9, static_cast<int>(height * surface.view.scale)), colour);
}

}  // namespace levelscope::tiles
