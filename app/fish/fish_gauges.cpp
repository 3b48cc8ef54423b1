#include "app/fish/fish_gauges.h"

#include "app/fish/fish_stage.h"
#include "app/fish/sea_painter.h"
#include "app/look/qt_text.h"
#include "core/base/text.h"

namespace levelscope::fish {
namespace {

constexpr double kMargin = 10;

double minimapSide(const Surface& surface) { return std::clamp(surface.view.size.width() / 7, 100.0, 190.0); }

QString foodText(const FishRun& run) {
  const std::vector<GrowthStage>& stages = run.stages();
  const std::string& now = stages[run.stage()].unlocks;
  const QString limit = qt(rounded(run.level().rules.edibleBelow(run.playerSize()), 1));
  QString text = now.empty() ? FishStage::tr("Eats under %1").arg(limit)
                             : FishStage::tr("Eats under %1: %2").arg(limit, qt(excerpt(now)));
  if (run.stage() + 1 == std::ssize(stages)) return text;
  const GrowthStage& next = stages[run.stage() + 1];
  return text + "   ·   " + FishStage::tr("At %1: %2").arg(qt(rounded(next.size, 1)), qt(excerpt(next.unlocks)));
}

}  // namespace

void paintMinimap(const Surface& surface, const FishRun& run) {
  const FishLevel& level = run.level();
  const QSizeF size = rectOf(level.world)
                          .size()
                          .scaled(minimapSide(surface), minimapSide(surface) * 0.75, Qt::KeepAspectRatio)
                          .expandedTo({8, 8});
  const QRectF area(
      surface.view.screen().bottomRight() - QPointF(size.width() + kMargin + 4, size.height() + kMargin + 4), size);
  surface.card(area.adjusted(-4, -4, 4, 4));
  const QImage map =
      paintPicture(Viewport::fitting(rectOf(level.world), size, 0), surface.pixelRatio(), [&](const Surface& small) {
        paintSea(small, level);
        // A crowd of food would fill the map, and hide the danger.
        const double leastSize = run.fish().count() > 2000 ? level.rules.edibleBelow(run.playerSize()) : 0;
        paintShoal(small, level, run.fish(), {.playerSize = run.playerSize(), .leastSize = leastSize});
        small.box(surface.view.visibleWorld(), pen(withAlpha(ink::kWhite, 0.8), 1));
      });
  surface.painter.drawImage(area.topLeft().toPoint(), map);
}

void paintGrowthBar(const Surface& surface, const FishRun& run) {
  const FishLevel& level = run.level();
  const Theme& theme = Theme::current();
  QPainter& painter = surface.painter;
  const double width = std::clamp(surface.view.size.width() - 2 * (minimapSide(surface) + 60), 160.0, 520.0);
  const QRectF card((surface.view.size.width() - width) / 2, surface.view.size.height() - kMargin - 46, width, 46);
  const QRectF bar(card.left() + 14, card.top() + 12, card.width() - 28, 8);
  const double start = level.player.size;
  const double end =
      std::max({level.rules.goal == Goal::Size ? level.goalSize() : run.stages().back().size, start * 1.01});
  const auto xOf = [&](double size) {
    return bar.left() + std::clamp((size - start) / (end - start), 0.0, 1.0) * bar.width();
  };

  surface.card(card);
  painter.setPen(Qt::NoPen);
  painter.setBrush(theme.border);
  painter.drawRoundedRect(bar, 4, 4);
  painter.setBrush(theme.warning);
  painter.drawRoundedRect(QRectF(bar.topLeft(), QPointF(std::max(xOf(run.playerSize()), bar.left() + 8), bar.bottom())),
                          4, 4);
  double lastX = 0;
  for (const GrowthStage& stage : std::span(run.stages()).subspan(1)) {
    if (stage.size > end) break;
    if (xOf(stage.size) < lastX + 10) continue;
    lastX = xOf(stage.size);
    painter.setOpacity(stage.size < run.playerSize() ? 1 : 0.6);
    paintFishIn(painter, {xOf(stage.size) - 10, bar.center().y() - 10, 20, 20}, {stage.colour});
  }
  painter.setOpacity(1);
  painter.setFont(interfaceFont(11));
  painter.setPen(theme.text);
  painter.drawText(QRectF(bar.left(), card.bottom() - 20, bar.width(), 16), Qt::AlignCenter,
                   painter.fontMetrics().elidedText(foodText(run), Qt::ElideRight, static_cast<int>(bar.width())));
}

}  // namespace levelscope::fish
