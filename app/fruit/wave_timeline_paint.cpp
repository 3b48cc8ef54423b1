#include "app/fruit/wave_timeline.h"
#include "app/look/qt_text.h"
#include "core/base/text.h"

namespace levelscope::fruit {
namespace {

QString timeText(Frame frame, bool withFraction) {
  const QString whole = qt(minutesAndSeconds(frame / kFramesPerSecond));
  const double fraction = static_cast<double>(frame % kFramesPerSecond) / kFramesPerSecond;
  return withFraction ? whole + QString::number(fraction, 'f', 2).mid(1) : whole;
}

}  // namespace

void WaveTimeline::paintEvent(QPaintEvent* /*event*/) {
  const Theme& theme = Theme::current();
  QPainter painter(this);
  painter.fillRect(curveRect() | throwsRect(), theme.canvas);
  paintGutter(painter);
  painter.setClipRect(QRectF(kGutter, 0, width(), height()));
  paintRuler(painter);
  paintCurve(painter);
  paintThrows(painter);
  painter.setRenderHint(QPainter::Antialiasing);
  if (m_drag == Drag::Band && m_moved) {
    painter.setPen(pen(theme.accent, 1));
    painter.setBrush(withAlpha(theme.accent, 0.15));
    painter.drawRect(QRectF(m_pressedAt, m_pointerAt).normalized());
  }
  const double x = xOf(m_editor.now());
  if (x < kGutter - 1 || x > width() + 6) return;
  painter.setClipping(false);
  painter.setPen(pen(theme.accent, 1.5));
  painter.drawLine(QLineF(x, kRuler - 4, x, height()));
  painter.setBrush(theme.accent);
  painter.drawPolygon(QPolygonF({{x - 4, 4}, {x + 4, 4}, {x + 4, 10}, {x, 15}, {x - 4, 10}}));
}

void WaveTimeline::paintGutter(QPainter& painter) const {
  const Theme& theme = Theme::current();
  const Frame now = m_editor.now();
  const auto write = [&](const QRectF& beside, int where, const QString& text, const QColor& colour) {
    painter.setPen(colour);
    painter.drawText(QRectF(2, beside.top(), kGutter - 8, beside.height()), where, text);
  };
  painter.setFont(interfaceFont(11, QFont::DemiBold));
  write({0, 0, 0, kRuler}, Qt::AlignVCenter, tr("Frame %1").arg(now), theme.text);
  painter.setFont(interfaceFont(11));
  write(curveRect(), Qt::AlignVCenter, tr("Best points"), theme.accent);
  write(throwsRect(), Qt::AlignVCenter | Qt::TextWordWrap, tr("Throws, left to right"), theme.dimText);
}

void WaveTimeline::paintRuler(QPainter& painter) const {
  constexpr double kLeastGap = 58;
  const Theme& theme = Theme::current();
  Frame step = 15;
  for (const Frame seconds : {0, 1, 2, 5, 10, 30, 60, 120, 300, 600, 1800, 3600, 7200, 21600}) {
    if (step * m_pixelsAFrame < kLeastGap) step = std::max(30, seconds * kFramesPerSecond);
  }
  painter.setFont(interfaceFont(10));
  for (Frame frame = static_cast<Frame>(m_first) / step * step; xOf(frame) < width(); frame += step) {
    painter.fillRect(QRect(static_cast<int>(xOf(frame)), 4, 1, height()), theme.border);
    painter.setPen(theme.dimText);
    painter.drawText(QPointF(xOf(frame) + 7, 13), timeText(frame, step < kFramesPerSecond));
  }
  painter.fillRect(QRect(0, static_cast<int>(throwsRect().top()), width(), 1), theme.border);
}

void WaveTimeline::paintCurve(QPainter& painter) const {
  const Theme& theme = Theme::current();
  const QRectF area = curveRect();
  // Each column shows the best of its frames, so a combo of one frame stays visible at any zoom.
  std::vector<float> columns(static_cast<std::size_t>(std::max(0.0, area.width())));
  for (std::size_t column = 0; column < columns.size(); ++column) {
    const double x = kGutter + static_cast<double>(column);
    const auto frameOf = [this](double left) { return static_cast<Frame>(std::round(frameAt(left))); };
    columns[column] = m_curve.bestIn({frameOf(x), std::max(frameOf(x), frameOf(x + 1) - 1)});
  }
  if (columns.empty()) return;
  const double top = std::max(6.0F, std::ranges::max(columns));
  const auto heightOf = [&](float points) { return static_cast<int>(std::ceil(points / top * (area.height() - 12))); };
  const auto bottom = static_cast<int>(area.bottom());
  const QColor wash = withAlpha(theme.accent, 0.35);
  for (auto run = columns.begin(); run != columns.end();) {
    const int tall = heightOf(*run);
    const auto past = std::find_if(run, columns.end(), [&](float points) { return heightOf(points) != tall; });
    const QRect bar(static_cast<int>(kGutter) + static_cast<int>(run - columns.begin()), bottom - tall,
                    static_cast<int>(past - run), tall);
    painter.fillRect(bar, wash);
    painter.fillRect(QRect(bar.topLeft(), QSize(bar.width(), std::min(tall, 2))), theme.accent);
    run = past;
  }

  // Each crest that stands above its neighbourhood gets its number.
  constexpr std::ptrdiff_t kRoom = 20;
  painter.setFont(interfaceFont(10, QFont::DemiBold));
  painter.setPen(theme.text);
  for (auto crest = columns.begin(); crest != columns.end();) {
    const auto past = std::find_if(crest, columns.end(), [&](float points) { return points != *crest; });
    const std::ptrdiff_t room = std::max<std::ptrdiff_t>(1, kRoom - (past - crest) / 2);
    const bool highest =
        std::all_of(crest - std::min(room, crest - columns.begin()), crest,
                    [&](float points) { return points < *crest; }) &&
        std::all_of(past, past + std::min(room, columns.end() - past), [&](float points) { return points <= *crest; });
    if (highest && *crest >= 3) {
      const double x = kGutter + static_cast<double>((crest - columns.begin()) + (past - columns.begin())) / 2;
      painter.drawText(QRectF(x - 30, bottom - heightOf(*crest) - 12, 60, 12), Qt::AlignCenter,
                       QString::number(*crest, 'f', 0));
    }
    crest = past;
  }
}

// They come by the ten thousand, so they are set straight into a coarse picture, a pixel each.
void WaveTimeline::paintDots(QPainter& painter, std::span<const Marker> markers) const {
  constexpr int kSide = 3;
  const QRect area = throwsRect().toRect();
  QImage dots(area.size() / kSide + QSize(1, 1), QImage::Format_ARGB32_Premultiplied);
  dots.fill(Qt::transparent);
  const QRgb selected = Theme::current().text.rgb();
  std::array<QRgb, kKinds.size()> skins{};
  std::ranges::transform(kKinds, skins.begin(), [](Kind kind) { return colourOf(kind).rgb(); });
  auto chosen = m_editor.selection().begin();
  for (const Marker& marker : markers) {
    chosen = std::find_if(chosen, m_editor.selection().end(), [&](ThingId id) { return id >= marker.id; });
    const bool isSelected = chosen != m_editor.selection().end() && *chosen == marker.id;
    const QPoint spot = ((marker.at - area.topLeft()) / kSide - QPointF(0.5, 0.5)).toPoint();
    if (dots.valid(spot) && dots.pixel(spot) != selected)
      dots.setPixel(spot, isSelected ? selected : skins[static_cast<std::size_t>(marker.each->kind)]);
  }
  painter.drawImage(QRect(area.topLeft(), dots.size() * kSide), dots);
}

void WaveTimeline::paintThrows(QPainter& painter) const {
  constexpr std::size_t kMostPictured = 300;
  const Theme& theme = Theme::current();
  const FruitLevel& level = m_editor.shown();
  if (level.throws.empty() && m_editor.waves().empty()) {
    painter.setFont(interfaceFont(12));
    painter.setPen(theme.dimText);
    painter.drawText(throwsRect(), Qt::AlignCenter,
                     tr("Drag along the top to choose a moment, then click on the canvas."));
  }
  std::vector<Marker> markers = markersInView();
  if (markers.size() > kMostPictured) {
    paintDots(painter, markers);
    return;
  }
  // Bombs go underneath, or a screen of them would hide its fruit.
  std::ranges::stable_partition(markers, [](const Marker& marker) { return marker.each->isBomb(); });
  painter.setRenderHint(QPainter::Antialiasing);
  const Surface plain{painter, {size(), {width() / 2.0, height() / 2.0}, 1}};
  const double radius = std::clamp(throwsRect().height() / 13, 4.5, 8.0);
  for (const auto& [at, each, id] : markers) {
    const Flight flight(*each, level.rules.gravity);
    const bool selected = m_editor.isSelected(id);
    painter.setOpacity(id == 0 ? 0.5 : 1);
    painter.fillRect(QRect(QPointF(std::max(0.0, xOf(each->frame)), at.y()).toPoint(),
                           QPointF(std::min<double>(width(), xOf(flight.goneFrame())), at.y()).toPoint()),
                     selected ? theme.text : withAlpha(colourOf(each->kind), 0.35));
    if (selected) plain.stampRing({at.x(), at.y()}, radius + 2.5, theme.text);
    paintFruit(plain, each->kind, {at.x(), at.y()}, radius);
  }
  painter.setOpacity(1);
  for (const Heat& heat : m_editor.heat()) {
    if (heat.thing < 1 || heat.thing > level.throws.size()) continue;
    const QPointF at = markerOf(level.throws[heat.thing - 1]);
    if (heat.share > 0.1 && at.x() > kGutter)
      plain.ring({at.x(), at.y()}, radius + 2, pen(withAlpha(theme.warning, heat.share), 2));
  }
}

}  // namespace levelscope::fruit
