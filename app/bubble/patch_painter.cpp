#include "app/bubble/patch_painter.h"

#include <QCoreApplication>

#include "app/canvas/sprite_cache.h"
#include "app/look/icons.h"
#include "app/look/qt_text.h"

namespace levelscope::bubble {
namespace {

constexpr double kCornerRadius = 0.5 / kRowHeight;

Vec2 cornerOfCell(int index) { return headingOf(30 - 60 * index) * kCornerRadius; }

/// A cell's tint, with a border on each side whose bit is set, clockwise from the right.
const QImage& outlineSprite(const Surface& surface, const QColor& colour, unsigned sides) {
  constexpr double kSide = 1.4;
  thread_local SpriteCache cache;
  const double pixels = kSide * surface.view.scale;
  return cache.get(colour.rgb() << 8U | sides, pixels, surface.pixelRatio(), [&](QPainter& painter) {
    QPolygonF cell;
    for (int index = 0; index <= 6; ++index) cell << QPointF(cornerOfCell(index).x, cornerOfCell(index).y) / kSide;
    painter.setPen(Qt::NoPen);
    painter.setBrush(withAlpha(colour, surface.view.scale < kDetailedScale ? 0.45 : 0.16));
    painter.drawPolygon(cell);
    painter.setPen(pen(colour, 2 / pixels));
    for (int index = 0; index < 6; ++index) {
      if ((sides >> index & 1U) != 0) painter.drawLine(cell[index], cell[index + 1]);
    }
  });
}

/// Fills a patch's cells with the premultiplied `colourOf(hex, kind)`, which is quick for any number.
void paintFlat(const Surface& surface, const Patch& patch, auto colourOf) {
  paintHalfCells(surface, patch.bounds(), [&](int row, int half) -> QRgb {
    const Hex hex{row, patch.isAligned({row, half}) ? half : half + 1};
    const std::optional<Kind> kind = patch.at(hex);
    return kind ? colourOf(hex, *kind) : 0;
  });
}

/// Filling runs of cells is quicker than stretching an image over the screen, unless they are tiny or very many.
void tintCells(const Surface& surface, const Patch& patch, const QColor& colour) {
  constexpr std::size_t kMostRuns = 2000;
  const bool tiny = surface.view.scale < 3;
  std::vector<Bounds> runs;
  patch.forEachIn(tiny ? Bounds() : visiblePart(surface, patch.bounds()), [&](Hex hex, Kind) {
    if (runs.empty() || runs.back().top != hex.row || runs.back().right + 2 != hex.half)
      runs.push_back({hex.row, hex.row, hex.half, hex.half});
    runs.back().right = hex.half;
  });
  if (tiny || runs.size() > kMostRuns) {
    paintFlat(surface, patch, [tint = qPremultiply(colour.rgba())](Hex, Kind) { return tint; });
    return;
  }
  for (const Bounds& run : runs) {
    fillWorld(surface,
              {QPointF(run.left / 2.0 - 0.5, rowY(run.top) - kRowHeight / 2),
               QPointF(run.right / 2.0 + 0.5, rowY(run.top + 1) - kRowHeight / 2)},
              colour);
  }
}

}  // namespace

QString titleOf(Kind kind) { return capitalised(localised(nameOf(kind))); }

QIcon iconOf(Kind kind) {
  return paintedIcon([kind](QPainter& painter, const QRectF& rect) { paintKindIn(painter, rect, kind); });
}

bool isDrawnFlat(const Surface& surface, const Patch& patch) {
  constexpr int kMostSprites = 4000;
  const Bounds box = visiblePart(surface, patch.bounds());
  return surface.view.scale < 5 || box.area() > kMostSprites;
}

void paintPatch(const Surface& surface, const Patch& patch, double opacity,
                const std::function<Kind(Hex, Kind)>& shownAs) {
  if (isDrawnFlat(surface, patch)) {
    std::array<QRgb, kKindCount + 1> colours{};
    for (int kind = 0; kind < kKindCount; ++kind) colours[kind] = tintOf(colourOf(kindAt(kind)), opacity);
    paintFlat(surface, patch, [&](Hex hex, Kind kind) { return colours[indexOf(shownAs(hex, kind))]; });
    return;
  }
  patch.forEachIn(visiblePart(surface, patch.bounds()), [&](Hex hex, Kind kind) {
    if (const Kind shown = shownAs(hex, kind); shown != Kind::Empty)
      paintBubble(surface, centreOf(hex), shown, opacity);
  });
}

void paintBrushPreview(const Surface& surface, const Room& room, const Patch& patch, bool twins,
                       const std::function<Kind(Hex, Kind)>& inked) {
  const auto inRoom = [&](Hex hex, Kind kind) { return room.holds(hex) ? inked(hex, kind) : Kind::Empty; };
  paintPatch(surface, twins ? patch.mirroredIn(room) : patch, 0.6, inRoom);
}

void paintOutline(const Surface& surface, const Room& room, const Patch& patch, const QColor& colour) {
  if (patch.isEmpty()) return;
  const auto isShown = [&](Hex hex) {
    const std::optional<Kind> kind = patch.at(hex);
    return kind && (room.holds(hex) || *kind != Kind::Empty);
  };
  if (isDrawnFlat(surface, patch)) {
    tintCells(surface, patch, withAlpha(colour, 0.45));
    surface.box(worldOf(patch.bounds()), pen(colour, 1));
    return;
  }
  patch.forEachIn(visiblePart(surface, patch.bounds()), [&](Hex hex, Kind) {
    if (!isShown(hex)) return;
    unsigned sides = 0;
    Hex way{0, 2};
    for (unsigned side = 0; side < 6; ++side, way = turned(way)) sides |= (isShown(hex + way) ? 0U : 1U) << side;
    surface.sprite(centreOf(hex), outlineSprite(surface, colour, sides));
  });
}

void paintAdvice(const Surface& surface, const Room& room, const QString& text) {
  constexpr int kFlags = Qt::AlignCenter | static_cast<int>(Qt::TextWordWrap);
  surface.painter.setFont(interfaceFont(13));
  const double width = std::clamp(room.grid.width() * surface.view.scale - 56, 170.0, 260.0);
  QRectF lines = surface.painter.boundingRect(QRectF(0, 0, width, 0), kFlags, text).adjusted(-1, 0, 1, 0);
  lines.moveCenter(surface.view.toScreen(Vec2{room.grid.width() / 2, rowY(room.rows / 2)}));
  surface.card(lines.adjusted(-14, -10, 14, 10));
  surface.painter.setPen(Theme::current().text);
  surface.painter.drawText(lines, kFlags, text);
}

void paintCut(const Surface& surface, const Room& room, const Patch& patch, const QString& advice) {
  constexpr int kMostCrosses = 300;
  const int cut = countCut(room, patch);
  if (cut == 0) return;
  const auto isCut = [&](Hex hex, Kind kind) { return kind != Kind::Empty && !room.holds(hex); };
  if (cut > kMostCrosses || surface.view.scale < kDetailedScale) {
    const QRgb tint = ink::kVermilion.rgb();
    paintFlat(surface, patch, [&](Hex hex, Kind kind) { return isCut(hex, kind) ? tint : 0; });
  } else {
    patch.forEachIn(visiblePart(surface, patch.bounds()), [&](Hex hex, Kind kind) {
      if (!isCut(hex, kind)) return;
      paintBubble(surface, centreOf(hex), kind, 0.45);
      surface.crossMark(centreOf(hex), 0.22 * surface.view.scale, ink::kVermilion);
    });
  }
  // At the foot of the canvas, since the bubbles themselves may be out of sight.
  const QString text = QCoreApplication::translate("Bubble", "%Ln bubble(s) would be cut off", nullptr, cut);
  surface.painter.setFont(interfaceFont(12, QFont::DemiBold));
  const QString line = advice.isEmpty() ? text : text + "  ·  " + advice;
  QRectF card(0, 0, surface.painter.fontMetrics().horizontalAdvance(line) + 42, 28);
  card.moveCenter({surface.view.size.width() / 2, surface.view.size.height() - 24});
  surface.card(card);
  surface.painter.setPen(Theme::current().text);
  surface.painter.drawText(card.adjusted(30, 0, 0, 0), Qt::AlignVCenter, line);
  surface.crossMark(surface.view.toWorld({card.left() + 16, card.center().y()}), 4, ink::kVermilion);
}

}  // namespace levelscope::bubble
