#include "app/game/heat_map.h"

#include <QCoreApplication>

namespace levelscope {
namespace {

// Brightness and opacity rise together, so the scale reads without telling hues apart.
QColor heatColour(double share) {
  const auto mix = [share](int cool, int hot) { return static_cast<int>(std::lerp(cool, hot, share)); };
  return {mix(200, 255), mix(30, 225), mix(90, 70), mix(90, 235)};
}

void paintHeatKey(const Surface& surface, const QString& title) {
  QPainter& painter = surface.painter;
  painter.setFont(interfaceFont(11, QFont::DemiBold));
  const double width = std::max(110.0, QFontMetricsF(painter.font()).horizontalAdvance(title));
  const QRectF card(10, surface.view.size.height() - 68, width + 18, 58);
  surface.card(card);
  const QRectF inside = card.adjusted(9, 6, -9, -5);
  painter.setPen(Theme::current().text);
  painter.drawText(inside, Qt::AlignTop, title);
  QLinearGradient scale(inside.topLeft(), inside.topRight());
  scale.setColorAt(0, heatColour(0));
  scale.setColorAt(1, heatColour(1));
  painter.fillRect(QRectF(inside.left(), inside.top() + 20, inside.width(), 8), scale);
  painter.setFont(interfaceFont(11));
  painter.setPen(Theme::current().dimText);
  painter.drawText(inside, Qt::AlignBottom | Qt::AlignLeft, QCoreApplication::translate("Heat", "seldom"));
  painter.drawText(inside, Qt::AlignBottom | Qt::AlignRight, QCoreApplication::translate("Heat", "most often"));
}

}  // namespace

void paintHeat(const Surface& surface, const Editor& editor, const GameUi& ui, const QString& title,
               std::span<const Heat> heat) {
  constexpr std::size_t kMostRounded = 600;
  std::vector<std::pair<QRectF, Heat>> shown;
  for (const Heat& each : heat) {
    const std::optional<QRectF> world = editor.shownAreaOf(each.thing);
    if (world && world->intersects(surface.view.visibleWorld()))
      shown.emplace_back(surface.view.toScreen(*world), each);
  }
  QPainter& painter = surface.painter;
  for (const auto& [area, each] : shown) {
    if (shown.size() > kMostRounded) {
      painter.fillRect(area.toAlignedRect(), heatColour(each.share));
      continue;
    }
    // The heat is in a rim on a dark edge, so the thing still shows and a yellow bubble does not look hot.
    const double radius = ui.isRound(each.thing) ? std::min(area.width(), area.height()) / 2 : 3;
    const double rim = std::min(1 + 4.5 * each.share, std::min(area.width(), area.height()) / 3);
    const QRectF middle = area.adjusted(rim / 2 + 1, rim / 2 + 1, -rim / 2 - 1, -rim / 2 - 1);
    painter.setPen(pen(withAlpha(ink::kNight, 0.7), rim + 2));
    painter.setBrush(withAlpha(ink::kNight, 0.35));
    painter.drawRoundedRect(middle, radius, radius);
    painter.setPen(pen(withAlpha(heatColour(each.share), 0.5 + each.share / 2), rim));
    painter.setBrush(withAlpha(heatColour(each.share), 0.3 * each.share));
    painter.drawRoundedRect(middle, radius, radius);
  }
  paintHeatKey(surface, title);
}

}  // namespace levelscope
