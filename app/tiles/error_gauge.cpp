#include "app/tiles/error_gauge.h"

#include <QCoreApplication>

#include "app/look/qt_text.h"
#include "core/base/text.h"

namespace levelscope::tiles {
namespace {

class ErrorGauge {
  Q_DECLARE_TR_FUNCTIONS(ErrorGauge)

 public:
  ErrorGauge(const Surface& surface, const Recent& story, const Performance& performance)
      : m_surface(surface), m_story(story), m_performance(performance), m_rules(performance.level().adaptive) {}

  void paint() const {
    constexpr double kLine = 15;
    const QStringList lines = changes();
    const double plotHeight = m_performance.level().rules.adapts() ? 66 : 0;
    QRectF card(0, 0, 164, 16 + plotHeight + kLine * static_cast<double>(lines.size()));
    card.moveBottomRight(m_surface.view.screen().bottomRight() - QPointF(10, 10));
    m_surface.card(card);
    const QRectF inside = card.adjusted(9, 9, -9, -7);
    if (plotHeight > 0) paintPlot({inside.topLeft(), QSizeF(inside.width(), plotHeight - 4)});
    m_surface.painter.setFont(interfaceFont(11));
    m_surface.painter.setPen(Theme::current().text);
    m_surface.painter.drawText(inside, Qt::AlignBottom, lines.join('\n'));
  }

 private:
  static QString change(double from, double to) {
    return from == to ? qt(rounded(to))
                      : QString("%1 → %2 %3").arg(qt(rounded(from)), qt(rounded(to)), to > from ? "▲" : "▼");
  }

  QStringList changes() const {
    QStringList lines;
    if (const auto& set = m_story.speed) {
      const std::array forms{tr("sharp"), tr("steady"), tr("fair"), tr("loose")};
      lines << tr("Mean %1 ms: %2").arg(qt(rounded(set->meanMs, 1)), forms[static_cast<std::size_t>(set->form)])
            << tr("Speed %1").arg(change(set->from, set->to));
    } else if (m_performance.level().rules.adapts()) {
      lines << (m_story.errors.empty() ? tr("No errors yet") : tr("Weighing…"))
            << tr("Speed %1").arg(qt(rounded(m_performance.speed())));
    }
    if (m_performance.level().rules.endless) {
      const fact::TempoSet tempo =
          m_story.tempo.value_or(fact::TempoSet{false, m_performance.bpm(), m_performance.bpm()});
      lines << tr("Tempo %1").arg(change(tempo.from, tempo.to));
    }
    return lines;
  }

  void paintPlot(const QRectF& frame) const {
    QPainter& painter = m_surface.painter;
    painter.setPen(Qt::NoPen);
    painter.setBrush(ink::kNight);
    painter.drawRoundedRect(frame, 4, 4);
    const QRectF plot = frame.adjusted(22, 4, -4, -3);
    // Errors past the last band all mean the same, so they are cut off.
    const double topMs = std::max(1.0, 1.2 * m_rules.bandsMs.back());
    const auto yOf = [&](double ms) { return plot.bottom() - std::min(ms / topMs, 1.0) * plot.height(); };
    painter.setFont(interfaceFont(9));
    for (const double band : m_rules.bandsMs) {
      painter.fillRect(QRectF(plot.left(), std::round(yOf(band)), plot.width(), 1), withAlpha(ink::kGrey, 0.3));
      painter.setPen(ink::kGrey);
      painter.drawText(QRectF(frame.left(), yOf(band) - 6, 20, 12), Qt::AlignRight | Qt::AlignVCenter,
                       qt(rounded(band, 0)));
    }
    const double step = plot.width() / m_rules.window;
    double x = plot.left();
    for (const fact::Weighed& error : m_story.errors) {
      const QRectF bar(QPointF(x + step * 0.15, yOf(error.errorMs) - 1), QPointF(x + step * 0.85, plot.bottom()));
      painter.fillRect(bar, error.outlier ? withAlpha(ink::kGrey, 0.3) : ink::kSky);
      if (error.outlier) m_surface.crossMark(m_surface.view.toWorld({bar.center().x(), bar.top() + 4}), 3, ink::kGrey);
      x += step;
    }
    if (m_story.speed)
      painter.fillRect(QRectF(plot.left(), yOf(m_story.speed->meanMs) - 1, plot.width(), 2), ink::kWhite);
  }

  const Surface& m_surface;
  const Recent& m_story;
  const Performance& m_performance;
  const Adaptive& m_rules;
};

}  // namespace

void paintErrorGauge(const Surface& surface, const Recent& story, const Performance& performance) {
  ErrorGauge(surface, story, performance).paint();
}

}  // namespace levelscope::tiles
