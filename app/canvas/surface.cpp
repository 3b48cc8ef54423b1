#include "app/canvas/surface.h"

#include "app/canvas/sprite_cache.h"

namespace levelscope {
namespace {

// Qt strokes every dash of a line, even those miles off the screen.
std::optional<QLineF> clipped(const QLineF& line, const QRectF& screen) {
  double first = 0;
  double last = 1;
  const auto keepBetween = [&](double start, double change, double low, double high) {
    if (change == 0) return start >= low && start <= high;
    first = std::max(first, std::min((low - start) / change, (high - start) / change));
    last = std::min(last, std::max((low - start) / change, (high - start) / change));
    return first <= last;
  };
  if (!keepBetween(line.x1(), line.dx(), screen.left(), screen.right()) ||
      !keepBetween(line.y1(), line.dy(), screen.top(), screen.bottom()))
    return std::nullopt;
  return QLineF(line.pointAt(first), line.pointAt(last));
}

}  // namespace

bool Surface::shows(Vec2 centre, double radius) const {
  const double reach = radius * view.scale + 4;
  return view.screen().adjusted(-reach, -reach, reach, reach).contains(view.toScreen(centre));
}

void Surface::ring(Vec2 centre, double radius, const QPen& pen, const QBrush& fill) const {
  if (!shows(centre, radius)) return;
  constexpr double kLargestDashed = 4000;
  QPen outline = pen;
  if (radius * view.scale > kLargestDashed && pen.style() != Qt::NoPen) outline.setStyle(Qt::SolidLine);
  painter.setPen(outline);
  painter.setBrush(fill);
  painter.drawEllipse(view.toScreen(centre), radius * view.scale, radius * view.scale);
}

void Surface::stampRing(Vec2 centre, double radius, const QColor& colour) const {
  const double side = 2 * std::round(radius * view.scale) + 4;
  if (side > 100) {
    ring(centre, radius, pen(colour, 1));
    return;
  }
  thread_local SpriteCache cache;
  sprite(centre, cache.get(colour.rgba(), side, pixelRatio(), [&](QPainter& small) {
    small.setPen(pen(colour, 1 / side));
    small.drawEllipse(QPointF(), 0.5 - 2 / side, 0.5 - 2 / side);
  }));
}

void Surface::dot(Vec2 centre, double radiusPixels, const QColor& colour) const {
  ring(centre, radiusPixels / view.scale, Qt::NoPen, colour);
}

void Surface::crossMark(Vec2 centre, double radiusPixels, const QColor& colour) const {
  const double arm = radiusPixels / view.scale;
  for (const QPen& stroke : {pen(withAlpha(ink::kNight, 0.8), 4.5), pen(colour, 2)}) {
    line(centre - Vec2{arm, arm}, centre + Vec2{arm, arm}, stroke);
    line(centre - Vec2{arm, -arm}, centre + Vec2{arm, -arm}, stroke);
  }
}

void Surface::line(Vec2 from, Vec2 to, const QPen& pen) const {
  const double margin = pen.widthF() + 4;
  if (const auto part =
          clipped({view.toScreen(from), view.toScreen(to)}, view.screen().adjusted(-margin, -margin, margin, margin))) {
    painter.setPen(pen);
    painter.drawLine(*part);
  }
}

void Surface::polyline(std::span<const Vec2> points, const QPen& pen) const {
  for (std::size_t index = 1; index < points.size(); ++index) line(points[index - 1], points[index], pen);
}

void Surface::box(const QRectF& world, const QPen& pen, const QBrush& fill) const {
  const QRectF part = view.toScreen(world) & view.screen().adjusted(-8, -8, 8, 8);
  if (part.isEmpty()) return;
  painter.setPen(pen);
  painter.setBrush(fill);
  painter.drawRect(part);
}

void Surface::tag(Vec2 centre, const QString& text, const QColor& colour, QPointF offset) const {
  if (!shows(centre, 80 / view.scale)) return;
  painter.setFont(interfaceFont(10, QFont::DemiBold));
  QRectF pill(0, 0, std::max(15, painter.fontMetrics().horizontalAdvance(text) + 8), 15);
  pill.moveCenter(view.toScreen(centre) + offset);
  painter.setPen(Qt::NoPen);
  painter.setBrush(withAlpha(ink::kNight, 0.86));
  painter.drawRoundedRect(pill, 7.5, 7.5);
  painter.setPen(colour);
  painter.drawText(pill, Qt::AlignCenter, text);
}

void Surface::sprite(Vec2 centre, const QImage& image) const {
  const double ratio = image.devicePixelRatio();
  const QPointF corner = view.toScreen(centre) * ratio - QPointF(image.width(), image.height()) / 2;
  painter.drawImage(QPointF(std::round(corner.x()), std::round(corner.y())) / ratio, image);
}

void Surface::card(const QRectF& screen) const {
  painter.setPen(pen(Theme::current().border, 1));
  painter.setBrush(withAlpha(Theme::current().panel, 0.93));
  painter.drawRoundedRect(QRectF(screen.toRect()).adjusted(0.5, 0.5, -0.5, -0.5), 8, 8);
}

QImage paintPicture(const Viewport& view, double pixelRatio, const std::function<void(const Surface&)>& paint) {
  QImage picture((view.size * pixelRatio).toSize(), QImage::Format_ARGB32_Premultiplied);
  picture.setDevicePixelRatio(pixelRatio);
  picture.fill(Qt::transparent);
  QPainter painter(&picture);
  painter.setRenderHint(QPainter::Antialiasing);
  paint({painter, view});
  return picture;
}

}  // namespace levelscope
