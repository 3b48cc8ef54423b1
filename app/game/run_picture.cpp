#include "app/game/run_picture.h"

#include <QBuffer>
#include <QCoreApplication>

#include "app/game/legend.h"

namespace levelscope {
namespace {

constexpr double kMargin = 10;
constexpr double kPadding = 9;

/// Returns their card.
QRectF paintScores(const Surface& surface, const std::vector<Score>& scores) {
  constexpr double kLine = 22;
  const QFont labelFont = interfaceFont(12);
  const QFont valueFont = interfaceFont(15, QFont::DemiBold);
  double width = 118;
  for (const Score& score : scores) {
    width = std::max(width, QFontMetricsF(labelFont).horizontalAdvance(score.label) +
                                QFontMetricsF(valueFont).horizontalAdvance(score.value) + 14);
  }
  QRectF line(surface.view.size.width() - kMargin - kPadding - width, kMargin + kPadding - 3, width, kLine);
  const QRectF card =
      line.adjusted(-kPadding, 3 - kPadding, kPadding, kLine * static_cast<double>(scores.size() - 1) + kPadding - 3);
  surface.card(card);
  for (const Score& score : scores) {
    surface.painter.setFont(labelFont);
    surface.painter.setPen(Theme::current().dimText);
    surface.painter.drawText(line, Qt::AlignLeft | Qt::AlignVCenter, score.label);
    surface.painter.setFont(valueFont);
    surface.painter.setPen(Theme::current().text);
    surface.painter.drawText(line, Qt::AlignRight | Qt::AlignVCenter, score.value);
    line.translate(0, kLine);
  }
  return card;
}

void paintNotes(const Surface& surface, const QStringList& notes, double top) {
  constexpr double kWidth = 146;
  surface.painter.setFont(interfaceFont(11));
  for (const QString& note : notes) {
    QRectF text(surface.view.size.width() - kMargin - kPadding - kWidth, top + 6 + kPadding, kWidth, 400);
    const QSizeF needed = surface.painter.boundingRect(text, Qt::TextWordWrap, note).size();
    text.setHeight(needed.height());
    text.setLeft(text.right() - std::min(kWidth, needed.width() + 2));
    surface.card(text.adjusted(-kPadding, -kPadding, kPadding, kPadding));
    surface.painter.setPen(Theme::current().text);
    surface.painter.drawText(text, Qt::TextWordWrap, note);
    top = text.bottom() + kPadding;
  }
}

}  // namespace

void paintRun(const Surface& surface, Stage& stage, const RunView& view) {
  static const Overlay kGhost{{},
                              QCoreApplication::translate("Legend", "Earlier run"),
                              {},
                              {{QCoreApplication::translate("Legend", "Earlier run, where it differs"), ink::kWhite,
                                LegendEntry::Mark::DashedRing}}};
  const GameUi& ui = uiOf(view.run.level().game());
  Surface moved = surface;
  moved.view.centre = surface.view.centre - stage.offset(view.run);
  const OverlayReport report = stage.paint(moved, view);
  if (view.selected)
    paintMarks(moved, ui, {&*view.selected, 1}, ink::kWhite,
               [&](ThingId thing) { return stage.areaOf(view.run, thing); });

  const std::vector<Overlay>& overlays = ui.overlays();
  std::vector<const Overlay*> drawn;
  for (std::size_t index = 0; index < overlays.size(); ++index) {
    if (report.drawn[index]) drawn.push_back(&overlays[index]);
  }
  if (view.ghost != nullptr) drawn.push_back(&kGhost);
  const QRectF scores = paintScores(surface, stage.scores(view.run));
  paintNotes(surface, report.notes, scores.bottom());
  if (drawn.empty()) return;
  const QRectF room(QPointF(kMargin, kMargin), QPointF(scores.left() - 6, surface.view.size.height() - kMargin));
  paintLegend(surface, drawn, room, surface.view.toScreen(ui.runBounds(view.run.level())).left() - kMargin);
}

void paintBanner(const Surface& surface, const QString& title, const QColor& colour, const QStringList& lines) {
  QPainter& painter = surface.painter;
  painter.setFont(interfaceFont(13));
  const QString body = lines.join('\n');
  const QSizeF bodySize = painter.boundingRect(QRectF(), Qt::AlignCenter, body).size();
  QRectF card(0, 0, std::max(240.0, bodySize.width() + 56), bodySize.height() + 78);
  card.moveCenter(surface.view.screen().center());
  surface.card(card);
  painter.setPen(Theme::current().dimText);
  painter.drawText(card.adjusted(0, 58, 0, 0), Qt::AlignHCenter, body);
  painter.setFont(interfaceFont(24, QFont::Bold));
  painter.setPen(colour);
  painter.drawText(card.adjusted(0, 18, 0, 0), Qt::AlignHCenter, title);
}

void paintFootnote(const Surface& surface, const QString& title, const QColor& colour, const QString& text) {
  const QFont titleFont = interfaceFont(12, QFont::Bold);
  const QFontMetricsF metrics(interfaceFont(12));
  const double titleWidth = QFontMetricsF(titleFont).horizontalAdvance(title) + kPadding;
  const QString shown = metrics.elidedText(text, Qt::ElideRight, surface.view.size.width() - titleWidth - 4 * kMargin);
  const double width = titleWidth + metrics.horizontalAdvance(shown);
  const QRectF line((surface.view.size.width() - width) / 2, surface.view.size.height() - kMargin - 28, width, 28);
  surface.card(line.adjusted(-kPadding, 0, kPadding, 0));
  surface.painter.setFont(titleFont);
  surface.painter.setPen(colour);
  surface.painter.drawText(line, Qt::AlignVCenter, title);
  surface.painter.setFont(interfaceFont(12));
  surface.painter.setPen(Theme::current().text);
  surface.painter.drawText(line, Qt::AlignVCenter | Qt::AlignRight, shown);
}

QImage pictureOnCanvas(const Viewport& view, double pixelRatio, const std::function<void(const Surface&)>& paint) {
  return paintPicture(view, pixelRatio, [&](const Surface& surface) {
    surface.painter.fillRect(view.screen(), Theme::current().canvas);
    paint(surface);
  });
}

std::string pngOf(const Viewport& view, double pixelRatio, const std::function<void(const Surface&)>& paint) {
  return pngOf(pictureOnCanvas(view, pixelRatio, paint));
}

std::string pngOf(const QImage& picture) {
  QBuffer buffer;
  picture.convertToFormat(QImage::Format_RGB32).save(&buffer, "PNG");
  return buffer.data().toStdString();
}

}  // namespace levelscope
