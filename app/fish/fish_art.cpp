#include "app/fish/fish_art.h"

#include <bit>
#include <limits>
#include <unordered_set>

#include <QPainterPath>

#include "app/canvas/sprite_cache.h"

namespace levelscope::fish {
namespace {

/// A sprite is this much wider than its fish, for the tail and the halo.
constexpr double kSpriteMargin = 1.5;
constexpr int kDirections = 24;
constexpr QColor kPlayerGold(0xff, 0xc4, 0x3d);
constexpr QColor kEdible(0x4f, 0xe3, 0xa8);
constexpr QColor kDanger(0xff, 0x55, 0x4d);

void paintHalo(QPainter& painter, Mood mood) {
  if (mood == Mood::Neutral) return;
  if (mood == Mood::Chosen) {
    painter.setBrush(withAlpha(ink::kWhite, 0.55));
    painter.drawEllipse(QPointF(), 0.7, 0.7);
    return;
  }
  if (mood == Mood::Dangerous) {
    QPolygonF spikes;
    for (int index = 0; index < 32; ++index) {
      const Vec2 point = headingOf(index * 360.0 / 32) * (index % 2 == 0 ? 0.68 : 0.56);
      spikes << QPointF(point.x, point.y);
    }
    painter.setBrush(withAlpha(kDanger, 0.3));
    painter.drawPolygon(spikes);
    return;
  }
  const QColor colour = mood == Mood::Edible ? kEdible : ink::kWhite;
  QRadialGradient glow(QPointF(), 0.74);
  glow.setStops({{0.45, withAlpha(colour, 0.05)}, {0.82, withAlpha(colour, 0.42)}, {1, withAlpha(colour, 0)}});
  painter.setBrush(glow);
  painter.drawEllipse(QPointF(), 0.74, 0.74);
}

/// Facing right, filling a circle of diameter 1.
void paintBody(QPainter& painter, const QColor& colour, Mood mood) {
  QPainterPath fins(QPointF(-0.3, 0));
  fins.quadTo(-0.45, -0.26, -0.64, -0.29);
  fins.quadTo(-0.5, 0, -0.64, 0.29);
  fins.quadTo(-0.45, 0.26, -0.3, 0);
  fins.moveTo(0.2, -0.24);
  fins.quadTo(0.05, -0.46, -0.2, -0.47);
  fins.quadTo(-0.12, -0.32, -0.2, -0.16);
  fins.moveTo(0.1, 0.24);
  fins.quadTo(0, 0.41, -0.16, 0.42);
  fins.quadTo(-0.1, 0.3, -0.15, 0.18);
  painter.fillPath(fins, colour.darker(128));

  QPainterPath body(QPointF(0.5, 0.02));
  body.cubicTo(0.4, -0.4, -0.16, -0.44, -0.42, 0);
  body.cubicTo(-0.16, 0.42, 0.38, 0.42, 0.5, 0.02);
  QLinearGradient shade(0, -0.32, 0, 0.32);
  shade.setStops({{0, colour.darker(118)}, {0.5, colour}, {1, colour.lighter(150)}});
  painter.fillPath(body, shade);

  QPainterPath marks(QPointF(0.17, -0.17));
  marks.quadTo(0.06, 0, 0.17, 0.18);
  marks.moveTo(-0.01, 0.05);
  marks.lineTo(-0.14, 0.12);
  painter.strokePath(marks, pen(withAlpha(colour.darker(170), 0.7), 0.035));
  painter.setBrush(Qt::white);
  painter.drawEllipse(QPointF(0.3, -0.07), 0.078, 0.078);
  if (mood == Mood::Dangerous) {
    painter.setBrush(ink::kNight);
    painter.drawPolygon(QPolygonF({{0.5, 0.04}, {0.24, 0.1}, {0.43, 0.17}}));
    painter.setBrush(Qt::white);
    painter.drawPolygon(QPolygonF({{0.49, 0.04}, {0.44, 0.13}, {0.41, 0.06}, {0.36, 0.13}, {0.33, 0.08}}));
  }
  painter.setBrush(ink::kNight);
  painter.drawEllipse(QPointF(0.318, -0.07), 0.044, 0.044);
}

void face(QPainter& painter, double degrees) {
  painter.rotate(-degrees);
  if (headingOf(degrees).x < 0) painter.scale(1, -1);
}

void paintLook(QPainter& painter, const Look& look) {
  painter.setPen(Qt::NoPen);
  paintHalo(painter, look.mood);
  face(painter, look.degrees);
  paintBody(painter, look.mood == Mood::Player ? kPlayerGold : colourOf(look.colour), look.mood);
}

std::uint32_t keyOf(const Look& look) {
  return static_cast<std::uint32_t>(look.colour) << 4U | static_cast<std::uint32_t>(look.mood);
}

/// `paint` draws at a size of 1.
const QImage& spriteIn(SpriteCache& cache, std::uint32_t key, double pixels, double pixelRatio, auto paint) {
  return cache.get(key, pixels * kSpriteMargin, pixelRatio, [&](QPainter& painter) {
    painter.scale(1 / kSpriteMargin, 1 / kSpriteMargin);
    paint(painter);
  });
}

void copyModel(QPainter& painter, const Look& look, double pixels) {
  constexpr unsigned kLargestSmoothed = 64;
  thread_local SpriteCache models;
  // Scaling looks well down to half size.
  const unsigned side = std::bit_ceil(static_cast<unsigned>(std::min(pixels + 1, 256.0)));
  const QImage& model = spriteIn(models, keyOf(look), side, 1, [&](QPainter& fine) {
    paintLook(fine, {look.colour, look.mood});
  });
  face(painter, look.degrees);
  painter.setRenderHint(QPainter::Antialiasing, false);
  painter.setRenderHint(QPainter::SmoothPixmapTransform, side <= kLargestSmoothed);
  painter.drawImage(QRectF(-kSpriteMargin / 2, -kSpriteMargin / 2, kSpriteMargin, kSpriteMargin), model);
}

/// `paint` draws at a size of 1.
void paintScaled(const Surface& surface, Vec2 centre, double pixels, auto paint) {
  surface.painter.save();
  surface.painter.translate(surface.view.toScreen(centre));
  surface.painter.scale(pixels, pixels);
  paint(surface.painter);
  surface.painter.restore();
}

void paintRock(QPainter& painter, int variant, bool rim) {
  painter.setPen(Qt::NoPen);
  painter.setBrush(rim ? QColor(0x8a5a6e) : QColor(0x4f3a58));
  const double half = rim ? 0.58 : 0.53;
  painter.drawRoundedRect(QRectF(-half, -half, 2 * half, 2 * half), rim ? 0.24 : 0.19, rim ? 0.24 : 0.19);
  constexpr std::array<QRgb, 3> kCorals{0xd9737f, 0xdf9a6b, 0x9a72b8};
  for (int polyp = 0; !rim && polyp < 4; ++polyp) {
    const Vec2 at = headingOf(97.0 * polyp + 53.0 * variant) * (0.1 + 0.075 * ((polyp + variant) % 4));
    const double radius = 0.035 + 0.022 * ((polyp * 3 + variant) % 4);
    painter.setBrush(withAlpha(kCorals[(polyp + variant) % 3], 0.6));
    painter.drawEllipse(QPointF(at.x, at.y), radius, radius);
  }
}

/// Copies a cached picture, unless it is too large to be worth keeping. `paint` draws at a size of 1.
void stamp(const Surface& surface, Vec2 centre, double pixels, std::uint32_t key, auto paint) {
  if (pixels > kLargestSprite) return paintScaled(surface, centre, pixels, paint);
  thread_local SpriteCache cache;
  surface.sprite(centre, spriteIn(cache, key, pixels, surface.pixelRatio(), paint));
}

}  // namespace

QColor colourOf(Colour colour) {
  constexpr std::array<QRgb, kColourCount> kColours{0xa9bbd0, 0x4f8ff0, 0x2fc2c9, 0x6cc551,
                                                    0xe3d94e, 0xf5853a, 0xf07fb2, 0xa273ea};
  return kColours[static_cast<std::size_t>(colour)];
}

QColor dotColourOf(const Look& look, bool byMood) {
  if (look.mood == Mood::Player) return kPlayerGold;
  if (look.mood == Mood::Chosen) return ink::kWhite;
  if (!byMood) return colourOf(look.colour);
  return look.mood == Mood::Edible ? kEdible : look.mood == Mood::Dangerous ? kDanger : ink::kGrey;
}

FishBrush::FishBrush(const Surface& surface, std::size_t count)
    : m_surface(surface),
      m_crowded(count > 400),
      m_spareMicroseconds(count > 30 ? 1500 : std::numeric_limits<double>::infinity()) {}

void FishBrush::paint(Vec2 centre, double size, const Look& look) {
  constexpr unsigned kLargestRough = 24;
  // Sizes go in steps of about 3%, so that growing fish and a moving zoom do not fill the cache.
  const auto exact = static_cast<unsigned>(std::lround(std::min(size * m_surface.view.scale, 1e9)));
  const bool rough = m_crowded && exact <= kLargestRough;
  const unsigned step = std::max(1U, std::bit_floor(exact) >> (rough ? 3U : 5U));
  const unsigned pixels = (exact + step / 2) / step * step;
  const int directions = rough ? kDirections / 2 : kDirections;
  const auto direction =
      static_cast<std::uint32_t>(std::lround(look.degrees / 360 * directions) + 2 * directions) % directions;
  const Look turned{look.colour, look.mood, 360.0 * direction / directions};
  const std::uint32_t key = direction << 8U | keyOf(look);
  const auto copy = [&](QPainter& painter) { copyModel(painter, turned, pixels * m_surface.pixelRatio()); };
  if (rough) return stamp(m_surface, centre, pixels, key, copy);

  thread_local std::unordered_set<std::uint32_t> drawn;
  const std::uint32_t sizedKey = std::min<unsigned>(pixels, kLargestSprite + 1) << 16U | key;
  if (m_spareMicroseconds <= 0 && !drawn.contains(sizedKey)) return paintScaled(m_surface, centre, pixels, copy);
  stamp(m_surface, centre, pixels, key, [&](QPainter& painter) {
    paintLook(painter, turned);
    m_spareMicroseconds -= 100 + 0.015 * pixels * pixels;
    // Drawing one a second time means that the cache was emptied.
    if (pixels <= kLargestSprite && !drawn.insert(sizedKey).second) drawn = {sizedKey};
  });
}

void paintFish(const Surface& surface, Vec2 centre, double size, const Look& look) {
  FishBrush(surface, 1).paint(centre, size, look);
}

void paintPlayer(const Surface& surface, Vec2 centre, double size, double degrees) {
  const double shown = std::max(size, std::min(12.0, surface.view.size.height() / 18) / surface.view.scale);
  if (surface.shows(centre, shown)) paintFish(surface, centre, shown, {Colour::Silver, Mood::Player, degrees});
}

void paintFishIn(QPainter& painter, const QRectF& square, const Look& look) {
  painter.save();
  painter.translate(square.center() + QPointF(square.width() * 0.06, 0));
  painter.scale(square.width() / 1.16, square.width() / 1.16);
  paintLook(painter, look);
  painter.restore();
}

void paintReefTile(const Surface& surface, Vec2 centre, double side, int variant, bool rim) {
  const std::uint32_t key = 1U << 16U | static_cast<std::uint32_t>(rim ? 255 : variant);
  stamp(surface, centre, std::ceil(side * surface.view.scale), key,
        [=](QPainter& painter) { paintRock(painter, variant, rim); });
}

}  // namespace levelscope::fish
