#include "app/game/run_picture.h"

#include <QBuffer>
#include <QCoreApplication>

namespace levelscope {
namespace {

constexpr double kMargin = 10;
constexpr double kPadding = 9;

void paintScores(const Surface& surface, const std::vector<Score>& scores, double& bottom) {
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
  bottom = card.bottom();
  for (const Score& score : scores) {
    surface.painter.setFont(labelFont);
    surface.painter.setPen(Theme::current().dimText);
    surface.painter.drawText(line, Qt::AlignLeft | Qt::AlignVCenter, score.label);
    surface.painter.setFont(valueFont);
    surface.painter.setPen(Theme::current().text);
    surface.painter.drawText(line, Qt::AlignRight | Qt::AlignVCenter, score.value);
    line.translate(0, kLine);
  }
}

void paintNotes(const Surface& surface, const QStringList& notes, double top) {
  constexpr double kWidth = 146;
  surface.painter.setFont(interfaceFont(11));
  for (const QString& note : notes) {
    QRectF text(surface.view.size.width() - kMargin - kPadding - kWidth, top + 6 + kPadding, kWidth, 400);
    text.setHeight(surface.painter.boundingRect(text, Qt::TextWordWrap, note).height());
    surface.card(text.adjusted(-kPadding, -kPadding, kPadding, kPadding));
    surface.painter.setPen(Theme::current().text);
    surface.painter.drawText(text, Qt::TextWordWrap, note);
    top = text.bottom() + kPadding;
  }
}

void paintLegend(const Surface& surface, const std::vector<const Overlay*>& overlays) {
  constexpr double kIndent = 19;
  const QFont entryFont = interfaceFont(11);
  const QFont titleFont = interfaceFont(11, QFont::DemiBold);
  double width = 0;
  double lines = 0;
  for (const Overlay* overlay : overlays) {
    width = std::max(width, QFontMetricsF(titleFont).horizontalAdvance(overlay->title));
    for (const LegendEntry& entry : overlay->legend)
      width = std::max(width, kIndent + QFontMetricsF(entryFont).horizontalAdvance(entry.label));
    lines += 1.25 + static_cast<double>(overlay->legend.size());
  }
  const double lineHeight = std::clamp((surface.view.size.height() - 2 * kMargin - kPadding) / lines, 12.0, 16.0);
  surface.card({kMargin, kMargin, width + 2 * kPadding + 2, lines * lineHeight + kPadding});
  QPainter& painter = surface.painter;
  QRectF line(kMargin + kPadding, kMargin + 2, width + 4, lineHeight);
  for (const Overlay* overlay : overlays) {
    line.translate(0, lineHeight / 4);
    painter.setFont(titleFont);
    painter.setPen(Theme::current().text);
    painter.drawText(line, Qt::AlignVCenter, overlay->title);
    painter.setFont(entryFont);
    for (const LegendEntry& entry : overlay->legend) {
      line.translate(0, lineHeight);
      paintLegendMark(painter, {line.left(), line.center().y() - 7, 14, 14}, entry);
      painter.setPen(Theme::current().dimText);
      painter.drawText(line.adjusted(kIndent, 0, 0, 0), Qt::AlignVCenter, entry.label);
    }
    line.translate(0, lineHeight);
  }
}

}  // namespace

void paintLegendMark(QPainter& painter, const QRectF& square, const LegendEntry& entry) {
  using enum LegendEntry::Mark;
  // The marks are meant for the dark playfield, so they bring a patch of it along.
  painter.setPen(Qt::NoPen);
  painter.setBrush(ink::kNight);
  painter.drawRoundedRect(square, 3, 3);
  const double inset = square.width() * 0.2;
  const QRectF box = square.adjusted(inset, inset, -inset, -inset);
  const bool dashed = entry.mark == DashedRing || entry.mark == DashedLine;
  painter.setPen(QPen(entry.colour, square.width() / 9, dashed ? Qt::DotLine : Qt::SolidLine, Qt::FlatCap));
  painter.setBrush(entry.mark == Disc     ? entry.colour
                   : entry.mark == Square ? withAlpha(entry.colour, 0.4)
                                          : QColor(Qt::transparent));
  if (entry.mark == Square) painter.drawRect(box);
  if (entry.mark == Ring || entry.mark == DashedRing || entry.mark == Disc) painter.drawEllipse(box);
  if (entry.mark == Line || entry.mark == DashedLine || entry.mark == Cross)
    painter.drawLine(box.bottomLeft(), box.topRight());
  if (entry.mark == Cross) painter.drawLine(box.topLeft(), box.bottomRight());
}

void paintRun(const Surface& surface, Stage& stage, const RunView& view) {
  static const Overlay kGhost{
      {},
      QCoreApplication::translate("Legend", "Earlier run"),
      {},
      {{QCoreApplication::translate("Legend", "Where it differs"), ink::kWhite, LegendEntry::Mark::DashedRing}}};
  Surface moved = surface;
  moved.view.centre = surface.view.centre - stage.offset(view.run);
  const OverlayReport report = stage.paint(moved, view);
  if (view.selected)
    paintMarks(moved, {&*view.selected, 1}, ink::kWhite, [&](ThingId thing) { return stage.areaOf(view.run, thing); });

  const std::vector<Overlay>& overlays = uiOf(view.run.level().game()).overlays();
  std::vector<const Overlay*> drawn;
  for (std::size_t index = 0; index < overlays.size(); ++index) {
    if (report.drawn[index]) drawn.push_back(&overlays[index]);
  }
  if (view.ghost != nullptr) drawn.push_back(&kGhost);
  if (!drawn.empty()) paintLegend(surface, drawn);
  double bottom = 0;
  paintScores(surface, stage.scores(view.run), bottom);
  paintNotes(surface, report.notes, bottom);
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

std::string pngOf(const Viewport& view, double pixelRatio, const std::function<void(const Surface&)>& paint) {
  const QImage picture = paintPicture(view, pixelRatio, [&](const Surface& surface) {
    surface.painter.fillRect(view.screen(), Theme::current().canvas);
    paint(surface);
  });
  QBuffer buffer;
  picture.convertToFormat(QImage::Format_RGB32).save(&buffer, "PNG");
  return buffer.data().toStdString();
}

}  // namespace levelscope
