#include "app/fish/size_histogram.h"

#include <bit>

#include "app/fish/level_cast.h"
#include "app/look/qt_text.h"
#include "core/base/text.h"

namespace levelscope::fish {

namespace {

/// Counts sizes in bins about 0.3% wide, by the leading bits of their ratio to `edge`, which no bin straddles.
/// Gives the middle of each bin that has any, rising.
std::vector<std::pair<double, int>> tallySizes(const FishLevel& level, double edge) {
  constexpr unsigned kDroppedBits = 15;
  std::vector<int> bins(1U << (31U - kDroppedBits));
  const auto scale = static_cast<float>(1 / edge);
  forEachFish(level, membersOf(level), [&](ThingId /*thing*/, const Swimmer& fish) {
    ++bins[std::bit_cast<std::uint32_t>(fish.size * scale) >> kDroppedBits];
  });
  std::vector<std::pair<double, int>> tally;
  for (std::uint32_t bin = 0; bin < bins.size(); ++bin) {
    if (bins[bin] > 0) tally.emplace_back(std::bit_cast<float>((2 * bin + 1) << (kDroppedBits - 1)) * edge, bins[bin]);
  }
  return tally;
}

}  // namespace

SizeHistogram::SizeHistogram() {
  setObjectName("sizes");
  setAccessibleName(tr("Histogram of sizes"));
  setToolTip(tr("Fish by size at the start. Green can be eaten, red can eat the player. Both axes are compressed."));
  setMinimumWidth(220);
}

void SizeHistogram::setLevel(const LevelPtr& level) {
  m_level = level;
  update();
}

void SizeHistogram::paintEvent(QPaintEvent* /*event*/) {
  constexpr double kBarWidth = 5;
  if (!m_level) return;
  const Theme& theme = Theme::current();
  const FishLevel& level = asFish(*m_level);

  const double edible = level.rules.edibleBelow(level.player.size);
  const std::vector<std::pair<double, int>> sizes = tallySizes(level, edible);
  const double smallest = sizes.empty() ? edible : sizes.front().first;
  const double largest = std::max(level.player.size, sizes.empty() ? 0 : sizes.back().first);
  const double low = std::log(std::min(smallest, edible) / 1.3);
  const double high = std::log(std::max(largest, level.goalSize()) * 1.3);
  const QRectF plot = QRectF(rect()).adjusted(10, 22, -10, -18);
  const auto xOf = [&](double size) { return plot.left() + (std::log(size) - low) / (high - low) * plot.width(); };

  // The bars are laid out from the edible limit, so that none straddles it.
  const double origin = plot.left() + std::fmod(xOf(edible) - plot.left(), kBarWidth) - kBarWidth;
  std::vector<int> bars(static_cast<std::size_t>(plot.width() / kBarWidth) + 3);
  for (const auto& [size, count] : sizes) bars[static_cast<std::size_t>((xOf(size) - origin) / kBarWidth)] += count;
  const double tallest = std::sqrt(std::max(1, std::ranges::max(bars)));

  QPainter painter(this);
  painter.setFont(interfaceFont(10));
  for (std::size_t bar = 0; bar < bars.size(); ++bar) {
    if (bars[bar] == 0) continue;
    const double x = origin + static_cast<double>(bar) * kBarWidth;
    const Mood mood =
        moodOf(level.rules, std::exp(low + (x + kBarWidth / 2 - plot.left()) / plot.width() * (high - low)),
               level.player.size);
    const double height = std::max(2.0, std::sqrt(bars[bar]) / tallest * plot.height());
    painter.fillRect(QRectF(x + 0.5, plot.bottom() - height, kBarWidth - 1, height), mood == Mood::Edible ? theme.good
                                                                                     : mood == Mood::Dangerous
                                                                                         ? theme.error
                                                                                         : theme.dimText);
  }
  painter.fillRect(QRectF(plot.bottomLeft(), QSizeF(plot.width(), 1)), theme.border);
  painter.setPen(theme.dimText);
  double lastLabel = -100;
  for (int power = -1; power <= 6; ++power) {
    for (const int digit : {1, 2, 5}) {
      const double size = digit * std::pow(10, power);
      if (xOf(size) < plot.left() || xOf(size) > plot.right() || xOf(size) - lastLabel < 30) continue;
      lastLabel = xOf(size);
      painter.drawText(QRectF(lastLabel - 30, plot.bottom() + 2, 60, 14), Qt::AlignCenter, qt(rounded(size)));
    }
  }
  const auto mark = [&](double size, const QString& text, const QColor& colour, bool toTheLeft) {
    const double width = painter.fontMetrics().horizontalAdvance(text);
    painter.fillRect(QRectF(xOf(size), 18, 1, plot.bottom() - 18), colour);
    painter.setPen(colour);
    painter.drawText(
        QPointF(std::max(6.0, std::min(xOf(size) + (toTheLeft ? -width - 4 : 5), this->width() - width - 10)), 15),
        text);
  };
  mark(edible, tr("Edible under %1").arg(qt(rounded(edible, 1))), theme.good, true);
  if (level.rules.goal == Goal::Size)
    mark(level.goalSize(), tr("Goal %1").arg(qt(rounded(level.goalSize(), 1))), theme.accent, false);
}

}  // namespace levelscope::fish
