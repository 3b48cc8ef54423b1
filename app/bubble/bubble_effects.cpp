#include "app/bubble/bubble_effects.h"

#include "app/bubble/bubble_art.h"

namespace levelscope::bubble {
namespace {

constexpr int kPopFrames = 18;
constexpr int kFallFrames = 55;
constexpr int kPointsFrames = 50;
constexpr std::size_t kMostPieces = 400;
constexpr std::size_t kMostSpraying = 100;

void paintPop(const Surface& surface, Vec2 centre, Kind kind, double progress, bool sprays) {
  if (progress < 0.4) paintBubble(surface, centre, kind, 1 - progress / 0.4, 1 + 0.7 * progress);
  if (!sprays) return;
  const QColor spray = withAlpha(colourOf(kind).lighter(120), 1 - progress);
  surface.ring(centre, 0.4 + 0.35 * progress, pen(spray, 0.08 * (1 - progress) * surface.view.scale));
  for (int drop = 0; drop < 6; ++drop) {
    surface.ring(centre + headingOf(60.0 * drop + 37 * centre.x) * (0.4 + 0.7 * std::sqrt(progress)),
                 0.08 * (1 - progress), Qt::NoPen, spray);
  }
}

}  // namespace

bool Effects::advance(const BubbleRun& run, std::span<const Event> events) {
  std::erase_if(m_pieces, [](Piece& piece) { return ++piece.age >= (piece.falls ? kFallFrames : kPopFrames); });
  std::erase_if(m_points, [](Points& points) { return ++points.age >= kPointsFrames; });
  Vec2 shot;
  for (const Event& event : events) {
    const auto type = static_cast<EventType>(event.kind);
    if (!event.subject || (type != EventType::Shot && m_pieces.size() >= kMostPieces)) continue;
    const Vec2 centre = run.board().grid().centreOf(Place::ofThing(*event.subject));
    if (type == EventType::Shot) {
      shot = centre;
      const Rules& rules = run.level().rules;
      const auto gained =
          static_cast<std::int64_t>(rules.popPoints * event.values[2] + rules.dropPoints * event.values[3]);
      if (gained > 0) m_points.push_back({centre, gained, 0});
    } else {
      const bool falls = type == EventType::Fell;
      const int wait = falls ? 6 : std::min(12, static_cast<int>(2 * distance(centre, shot)));
      m_pieces.push_back({centre, kindAt(static_cast<int>(event.values[2])), falls, -wait});
    }
  }
  return !m_pieces.empty() || !m_points.empty();
}

void Effects::clear() {
  m_pieces.clear();
  m_points.clear();
}

void Effects::paint(const Surface& surface, double floorY) const {
  for (const Piece& piece : m_pieces) {
    const double age = piece.age;
    if (age <= 0) {
      paintBubble(surface, piece.centre, piece.kind);
    } else if (piece.falls) {
      const double drift = headingOf(137 * piece.centre.x + 59 * piece.centre.y).x * 0.008;
      const Vec2 at = piece.centre + Vec2{drift * age, 0.0055 * age * age - 0.03 * age};
      paintBubble(surface, at, piece.kind,
                  std::clamp(std::min((floorY - at.y) / 1.5, (kFallFrames - age) / 10), 0.0, 1.0));
    } else {
      paintPop(surface, piece.centre, piece.kind, age / kPopFrames, m_pieces.size() <= kMostSpraying);
    }
  }
  surface.painter.setFont(
      interfaceFont(static_cast<int>(std::clamp(surface.view.scale * 0.45, 13.0, 30.0)), QFont::Bold));
  for (const Points& points : m_points) {
    const double opacity = std::min(1.0, (kPointsFrames - points.age) / 15.0);
    const QRectF box(surface.view.toScreen(points.centre) - QPointF(100, 20 + points.age * 0.6), QSizeF(200, 40));
    const QString text = QString("+%1").arg(points.gained);
    surface.painter.setPen(withAlpha(ink::kNight, opacity * 0.8));
    surface.painter.drawText(box.translated(1, 1.5), Qt::AlignCenter, text);
    surface.painter.setPen(withAlpha(ink::kWhite, opacity));
    surface.painter.drawText(box, Qt::AlignCenter, text);
  }
}

}  // namespace levelscope::bubble
