#include "app/tiles/results_page.h"

#include <QCoreApplication>

#include "app/look/qt_text.h"
#include "app/tiles/playfield.h"
#include "core/base/text.h"
#include "core/tiles/tiles_trace.h"

namespace levelscope::tiles {
namespace {

constexpr QSizeF kPageSize(540, 372);

/// Without a hit there is no histogram to make room for.
QSizeF pageSizeFor(const Tally& tally) { return tally.hits() == 0 ? QSizeF(kPageSize.width(), 176) : kPageSize; }

/// Draws with the page's corner at the origin.
class ResultsPage {
  Q_DECLARE_TR_FUNCTIONS(ResultsPage)

 public:
  ResultsPage(QPainter& painter, const Performance& performance)
      : m_painter(painter), m_performance(performance), m_tally(performance.tally()) {}

  void paint(const QString& verdict, const QString& next) const {
    const Theme& theme = Theme::current();
    const bool won = m_performance.outcome() == Outcome::Won;
    centred(32, won ? tr("Level won") : tr("Level lost"), interfaceFont(24, QFont::Bold),
            won ? theme.good : theme.error);
    centred(60, verdict, interfaceFont(13), theme.dimText);
    paintFigures();
    centred(pageSizeFor(m_tally).height() - 21, next, interfaceFont(12), theme.dimText);
    if (m_tally.hits() == 0) return;
    paintHistogram({24, 142, kPageSize.width() - 48, 146});
    centred(305, summary(), interfaceFont(13), theme.text);
    centred(325, advice(), interfaceFont(12), theme.dimText);
  }

 private:
  void write(QPointF centre, const QString& text, const QFont& font, const QColor& colour) const {
    m_painter.setFont(font);
    m_painter.setPen(colour);
    m_painter.drawText(QRectF(centre, QSizeF(0, 0)), Qt::AlignCenter | Qt::TextDontClip, text);
  }
  void centred(double y, const QString& text, const QFont& font, const QColor& colour) const {
    write({kPageSize.width() / 2, y}, text, font, colour);
  }

  void paintFigures() const {
    constexpr int kMostWideDigits = 7;
    const std::array<std::pair<QString, QString>, 6> figures{
        {{tr("Score"), QString::number(m_tally.score)},
         {tr("Accuracy"), qt(percentText(m_performance.accuracy()))},
         {tr("Best combo"), QString::number(m_tally.maxCombo)},
         {tr("Perfect"), QString::number(m_tally.perfect)},
         {tr("Good"), QString::number(m_tally.good)},
         {tr("Miss"), QString::number(m_tally.miss)}}};
    const double step = (kPageSize.width() - 48) / figures.size();
    double x = 24 + step / 2;
    for (const auto& [label, value] : figures) {
      write({x, 97}, value, interfaceFont(value.size() > kMostWideDigits ? 13 : 19, QFont::DemiBold),
            Theme::current().text);
      write({x, 119}, label, interfaceFont(12), Theme::current().dimText);
      x += step;
    }
  }

  void paintHistogram(const QRectF& frame) const {
    constexpr int kMiddle = Tally::kBins / 2;
    const Rules& rules = m_performance.level().rules;
    m_painter.setPen(Qt::NoPen);
    m_painter.setBrush(ink::kNight);
    m_painter.drawRoundedRect(frame, 6, 6);
    const QRectF plot = frame.adjusted(20, 24, -20, -22);
    const double step = plot.width() / Tally::kBins;
    const auto xOf = [&](double ms) { return plot.center().x() + ms / std::max(rules.goodMs, 1e-3) * kMiddle * step; };
    const double perfectMs = std::min(rules.perfectMs, rules.goodMs);
    m_painter.fillRect(QRectF(QPointF(xOf(-perfectMs), frame.top()), QPointF(xOf(perfectMs), plot.bottom())),
                       withAlpha(colourOf(Verdict::Perfect), 0.1));
    const double tallest = std::ranges::max(m_tally.bins, {}, &Tally::Bin::hits).hits;
    for (int bin = 0; bin < Tally::kBins; ++bin) {
      const auto bar = [&](int count, Verdict verdict) {
        const double height = count == 0 ? 0 : std::max(2.0, count / tallest * plot.height());
        m_painter.fillRect(QRectF(plot.left() + bin * step + 1.5, plot.bottom() - height, step - 3, height),
                           colourOf(verdict));
      };
      bar(m_tally.bins[bin].hits - m_tally.bins[bin].perfect > 0 ? m_tally.bins[bin].hits : 0, Verdict::Good);
      bar(m_tally.bins[bin].perfect, Verdict::Perfect);
    }
    m_painter.fillRect(QRectF(plot.left(), plot.bottom(), plot.width(), 1), ink::kGrey);
    for (const double ms : {-rules.goodMs, -perfectMs, 0.0, perfectMs, rules.goodMs})
      write({xOf(ms), plot.bottom() + 11}, tr("%1%2 ms").arg(ms > 0 ? "+" : "", qt(rounded(ms, 0))), interfaceFont(10),
            ink::kGrey);
    const double meanX = xOf(m_tally.meanErrorMs());
    m_painter.setPen(pen(ink::kWhite, 1.2, Qt::DashLine));
    m_painter.drawLine(QPointF(meanX, plot.top() - 3), QPointF(meanX, plot.bottom()));
    write({std::clamp(meanX, plot.left() + 84, plot.right() - 84), frame.top() + 12}, tr("mean"), interfaceFont(10),
          ink::kWhite);
    write({plot.left() + 26, frame.top() + 12}, tr("%1 early").arg(m_tally.early), interfaceFont(11), ink::kWhite);
    write({plot.right() - 26, frame.top() + 12}, tr("%1 late").arg(m_tally.late), interfaceFont(11), ink::kWhite);
  }

  QString summary() const {
    return tr("On average %1, with a spread of %2 ms")
        .arg(qt(earlyOrLate(m_tally.meanErrorMs())), qt(rounded(m_tally.deviationMs(), 1)));
  }

  QString advice() const {
    constexpr int kEnoughHits = 20;
    constexpr double kNoticeableMs = 20;
    if (m_tally.hits() < kEnoughHits || std::abs(m_tally.meanErrorMs()) < kNoticeableMs) return {};
    return tr("If every chart leans this way, calibrate the latency. If only this one does, check its offset.");
  }

  QPainter& m_painter;
  const Performance& m_performance;
  const Tally& m_tally;
};

}  // namespace

void paintResultsPage(const Surface& surface, const Performance& performance, const QString& verdict,
                      const QString& next) {
  const QSizeF room = surface.view.size - QSizeF(16, 16);
  const QSizeF page = pageSizeFor(performance.tally());
  const double scale = std::min({1.0, room.width() / page.width(), room.height() / page.height()});
  QRectF card({}, page * scale);
  card.moveCenter(surface.view.screen().center());
  surface.painter.fillRect(surface.view.screen(), withAlpha(Theme::current().canvas, 0.85));
  surface.card(card);
  surface.painter.save();
  surface.painter.translate(card.topLeft().toPoint());
  surface.painter.scale(scale, scale);
  ResultsPage(surface.painter, performance).paint(verdict, next);
  surface.painter.restore();
}

}  // namespace levelscope::tiles
