#include "app/fruit/fruit_effects.h"

#include <numbers>

#include "core/base/random.h"

namespace levelscope::fruit {
namespace {

constexpr int kTrailFrames = 11;
constexpr int kPieceFrames = 70;
constexpr int kBurstFrames = 36;
constexpr int kPopUpFrames = 55;
constexpr std::size_t kMostOfEach = 10;

void age(auto& things, int lifetime) {
  std::erase_if(things, [lifetime](auto& thing) { return ++thing.age >= lifetime; });
}

/// A blade's path, in pixels: a point at the tail, widest near the head.
void paintBlade(const Surface& surface, std::span<const QLineF> links, double width, double alpha) {
  constexpr double kWidestAt = 0.85;
  double whole = 0;
  for (const QLineF& link : links) whole += link.length();
  if (whole < 2) {
    surface.dot(surface.view.toWorld(links.back().p2()), width, withAlpha(ink::kWhite, alpha));
    return;
  }
  const auto paintOutline = [&](double widest, const QColor& colour) {
    QPolygonF left;
    QPolygonF right;
    double before = 0;
    for (const QLineF& link : links) {
      const double share = link.length() / whole;
      if (link.length() < 1e-6) continue;
      const QPointF side = QPointF(-link.dy(), link.dx()) * (widest / link.length());
      for (const double along : {before, std::clamp(kWidestAt, before, before + share), before + share}) {
        const QPointF at = link.pointAt((along - before) / share);
        const double swell = std::min(along / kWidestAt, (1 - along) / (1 - kWidestAt));
        left.append(at + side * swell);
        right.prepend(at - side * swell);
      }
      before += share;
    }
    surface.painter.setPen(Qt::NoPen);
    surface.painter.setBrush(colour);
    surface.painter.drawPolygon(left + right, Qt::WindingFill);
  };
  paintOutline(2.2 * width, withAlpha(ink::kSky, 0.35 * alpha));
  paintOutline(width, withAlpha(ink::kWhite, alpha));
}

}  // namespace

bool Effects::advance(const Round& round, std::span<const Event> events) {
  age(m_trail, kTrailFrames);
  age(m_pieces, kPieceFrames);
  age(m_bursts, kBurstFrames);
  age(m_popUps, kPopUpFrames);
  for (Piece& piece : m_pieces) {
    piece.half.centre = piece.half.centre + piece.velocity;
    piece.half.cutDegrees += piece.spin;
    piece.velocity.y += 0.42;
  }
  for (const Event& event : events) add(round, event);
  return !m_trail.empty() || !m_pieces.empty() || !m_bursts.empty() || !m_popUps.empty();
}

void Effects::add(const Round& round, const Event& event) {
  const auto type = static_cast<EventType>(event.kind);
  const auto popUp = [this](Vec2 at, const QString& text, const QColor& colour, int size) {
    if (m_popUps.size() < kMostOfEach) m_popUps.push_back({at, text, colour, size});
  };
  if (type == EventType::Swipe) m_trail.push_back({Swipe::of(event.values)});
  if (type == EventType::Stroke && event.values[1] > 0) {
    const auto fruit = static_cast<qlonglong>(event.values[0]);
    const auto points = static_cast<qlonglong>(event.values[1]);
    popUp({event.values[3], event.values[4]},
          fruit > 1 ? tr("%1 fruit combo  +%2").arg(fruit).arg(points) : QString("+%1").arg(points),
          fruit > 2 ? ink::kYellow : ink::kWhite, 22 + 3 * static_cast<int>(std::min<qlonglong>(fruit, 5)));
  }
  if (type != EventType::Cut && type != EventType::Bomb && type != EventType::Drop) return;
  const Flight flight = round.flightOf(*event.subject).value();
  const Frame frame = round.frame() - 1;
  const Disc disc{*event.subject, flight.launch().kind, flight.at(frame), flight.launch().radius};
  if (type == EventType::Drop) {
    popUp(disc.centre, tr("Dropped"), ink::kVermilion, 22);
    return;
  }
  if (disc.isBomb()) popUp(disc.centre, tr("Bomb!"), ink::kVermilion, 34);
  split(flight, disc, frame, Swipe::of(std::span(event.values).subspan(1)));
}

void Effects::split(const Flight& flight, const Disc& disc, Frame frame, const Swipe& swipe) {
  const double span = distance(swipe.from, swipe.to);
  const Vec2 way = span > 0 ? (swipe.to - swipe.from) * (1 / span) : Vec2{0, 1};
  if (m_bursts.size() < kMostOfEach) m_bursts.push_back({disc, way});
  if (disc.isBomb()) return;
  if (m_pieces.size() >= 2 * kMostOfEach) m_pieces.erase(m_pieces.begin(), m_pieces.begin() + 2);
  const Vec2 side{-way.y, way.x};
  const double degrees = std::atan2(way.y, way.x) * 180 / std::numbers::pi;
  // A graze would leave one half too thin to see.
  const double most = disc.kind == Kind::Banana ? 0.15 : 0.5;
  const double offset = std::clamp(dot(swipe.from - disc.centre, side) / disc.radius, -most, most);
  for (const double sign : {1.0, -1.0}) {
    const double cut = degrees + (sign > 0 ? 0 : 180);
    m_pieces.push_back(
        {{disc.kind, disc.centre + side * (4 * sign), disc.radius, cut, turnOf(flight, frame) - cut, offset * sign},
         flight.velocityAt(frame) * 0.5 + side * (2.3 * sign) + way * (0.8 + 0.7 * sign) + Vec2{0, -2},
         2.2 * sign});
  }
}

void Effects::paintBehind(const Surface& surface) const {
  for (const Burst& burst : m_bursts) {
    const double progress = static_cast<double>(burst.age) / kBurstFrames;
    const Disc& disc = burst.disc;
    const double size = std::min(disc.radius, 50.0);
    if (disc.isBomb()) {
      surface.ring(disc.centre, size * (1 + 5 * std::sqrt(progress)),
                   pen(withAlpha(ink::kYellow, 1 - progress), 1 + 5 * (1 - progress)),
                   withAlpha(ink::kVermilion, 0.6 * (1 - progress) * (1 - progress)));
    }
    Random random(disc.id);
    for (int drop = 0; drop < 12; ++drop) {
      const Vec2 speed =
          headingOf(random.between(0, 360)) * random.between(0.8, 3.2) + burst.way * random.between(-1, 3);
      surface.ring(disc.centre + speed * burst.age + Vec2{0, 0.08 * burst.age * burst.age},
                   size * random.between(0.07, 0.17) * (1 - 0.6 * progress), Qt::NoPen,
                   withAlpha(juiceOf(disc.kind), 0.9 * (1 - progress)));
    }
  }
  for (const Piece& piece : m_pieces) {
    surface.painter.setOpacity(std::min(1.0, (kPieceFrames - piece.age) / 15.0));
    paintHalf(surface, piece.half);
  }
  surface.painter.setOpacity(1);
}

void Effects::paintTrail(const Surface& surface) const {
  std::vector<QLineF> path;
  for (std::size_t index = 0; index < m_trail.size(); ++index) {
    const Slash& slash = m_trail[index];
    path.emplace_back(surface.view.toScreen(slash.swipe.from), surface.view.toScreen(slash.swipe.to));
    if (index + 1 < m_trail.size() && m_trail[index + 1].swipe.from == slash.swipe.to) continue;
    const double life = 1 - static_cast<double>(slash.age) / kTrailFrames;
    paintBlade(surface, std::exchange(path, {}), (1.5 + 3 * life) * std::min(surface.view.scale, 2.0), life);
  }
}

void Effects::paintInFront(const Surface& surface) const {
  paintTrail(surface);
  for (const PopUp& popUp : m_popUps) {
    const double progress = static_cast<double>(popUp.age) / kPopUpFrames;
    const QFont font =
        interfaceFont(std::clamp(static_cast<int>(popUp.size * surface.view.scale), 10, 64), QFont::Bold);
    const double half = QFontMetricsF(font).horizontalAdvance(popUp.text) / 2;
    const double margin = std::min(half / surface.view.scale + 10, kScreenWidth / 2);
    const Vec2 at{std::clamp(popUp.at.x, margin, kScreenWidth - margin),
                  std::clamp(popUp.at.y - 30, 80.0, kScreenHeight - 20) - 40 * std::sqrt(progress)};
    const QPointF corner = surface.view.toScreen(at) - QPointF(half, 0);
    const double alpha = std::min(1.0, 3 - 3 * progress);
    surface.painter.setFont(font);
    surface.painter.setPen(withAlpha(ink::kNight, 0.8 * alpha));
    surface.painter.drawText(corner + QPointF(1.5, 2), popUp.text);
    surface.painter.setPen(withAlpha(popUp.colour, alpha));
    surface.painter.drawText(corner, popUp.text);
  }
}

}  // namespace levelscope::fruit
