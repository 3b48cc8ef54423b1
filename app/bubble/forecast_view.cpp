#include "app/bubble/forecast_view.h"

#include "app/bubble/patch_painter.h"
#include "app/canvas/sprite_cache.h"
#include "app/game/legend.h"

namespace levelscope::bubble {
namespace {

constexpr int kNarrowAims = 20;

AimRange widestRangeOf(const Landing& landing) { return std::ranges::max(landing.ranges, {}, &AimRange::width); }

}  // namespace

ForecastView::ForecastView() {
  m_rest.setSingleShot(true);
  m_rest.setInterval(100);
  connect(&m_rest, &QTimer::timeout, this, &ForecastView::changed);
}

void ForecastView::showDrops(bool shown) {
  m_showsDrops = shown;
  emit changed();
}

void ForecastView::showReach(bool shown) {
  m_showsReach = shown;
  emit changed();
}

bool ForecastView::hasPopOf(const LevelPtr& level, Hex hex) const {
  if (level != m_popLevel) return false;
  // Every bubble of one colour in a group has the same forecast.
  const Board& board = asBubble(*level).board;
  const Kind kind = board.at(placeOf(hex));
  return hex == m_popHex || (isColour(kind) && kind == board.at(placeOf(m_popHex)) && m_pop.popped.at(hex));
}

void ForecastView::findPop(const LevelPtr& level, Hex hex) {
  constexpr int kQuickCells = 5000;
  const auto find = [level, hex](const KeepGoing&) { return forecastPop(asBubble(*level), placeOf(hex)); };
  const auto keep = [this, level, hex](PopForecast pop) {
    m_popLevel = level;
    m_popHex = hex;
    m_pop = std::move(pop);
  };
  if (asBubble(*level).board.grid().cellCount() < kQuickCells) {
    keep(find({}));
  } else if (std::exchange(m_restingOn, {level, hex}) != std::pair(level, hex)) {
    m_rest.start();
  } else if (!m_rest.isActive() && !m_popJob.isRunning()) {
    m_popJob.start(find, [this, keep](PopForecast pop) {
      keep(std::move(pop));
      emit changed();
    });
  }
}

void ForecastView::findReach(const LevelPtr& level) {
  if (m_reachJob.isRunning()) return;
  m_reachJob.start([level](const KeepGoing&) { return firstShotLandings(asBubble(*level)); },
                   [this, level](std::vector<Landing> landings) {
                     m_reachLevel = level;
                     m_reach = std::move(landings);
                     emit changed();
                   });
}

void ForecastView::paint(const Surface& surface, const LevelPtr& level, std::optional<Hex> hovered) {
  const BubbleLevel& shown = asBubble(*level);
  if (m_showsReach) {
    if (level != m_reachLevel) findReach(level);
    if (level == m_reachLevel) paintReach(surface, shown.board.grid());
  }
  if (m_showsDrops && hovered && shown.board.at(placeOf(*hovered)) != Kind::Empty) {
    if (!hasPopOf(level, *hovered)) findPop(level, *hovered);
    if (hasPopOf(level, *hovered)) paintPop(surface, shown, *hovered);
  }
  paintKey(surface, shown, hovered.has_value());
}

void ForecastView::paintPop(const Surface& surface, const BubbleLevel& level, Hex hex) const {
  const Room room{level.board.grid(), level.board.grid().rows()};
  paintOutline(surface, room, m_pop.popped, ink::kYellow);
  if (m_pop.dropped.isEmpty()) return;
  if (isDrawnFlat(surface, m_pop.dropped)) {
    paintOutline(surface, room, m_pop.dropped, ink::kVermilion);
  } else {
    thread_local SpriteCache cache;
    const QImage& falling = cache.get(0, surface.view.scale, surface.pixelRatio(), [](QPainter& painter) {
      painter.setPen(pen(ink::kVermilion, 0.06));
      painter.setBrush(withAlpha(ink::kNight, 0.62));
      painter.drawEllipse(QPointF(), 0.46, 0.46);
      painter.setPen(pen(ink::kVermilion.lighter(125), 0.08));
      painter.drawPolyline(QPolygonF({{-0.17, 0.05}, {0, 0.22}, {0, -0.22}, {0, 0.22}, {0.17, 0.05}}));
    });
    m_pop.dropped.forEachIn(visiblePart(surface, m_pop.dropped.bounds()),
                            [&](Hex each, Kind) { surface.sprite(centreOf(each), falling); });
  }
  const QString text = tr("Pops %L1, drops %L2").arg(m_pop.popped.bubbleCount()).arg(m_pop.dropped.bubbleCount());
  surface.tag(centreOf(hex), text, ink::kWhite, {0, -surface.view.scale / 2 - 10});
}

void ForecastView::paintReach(const Surface& surface, const Grid& grid) const {
  for (const Landing& landing : m_reach) {
    const Vec2 centre = grid.centreOf(landing.cell);
    if (!surface.shows(centre, 0.5)) continue;
    const int aims = widestRangeOf(landing).width();
    const QColor colour = aims < kNarrowAims ? ink::kOrange : ink::kGreen;
    if (surface.view.scale < 2 * kDetailedScale) {
      surface.stampRing(centre, std::max(0.4, 2 / surface.view.scale), colour);
      continue;
    }
    surface.ring(centre, 0.43, pen(colour, 1.6, aims < kNarrowAims ? Qt::DotLine : Qt::SolidLine),
                 withAlpha(colour, 0.14));
    if (surface.view.scale < 26) continue;
    surface.painter.setFont(interfaceFont(10, QFont::DemiBold));
    surface.painter.drawText(surface.view.toScreen(areaOf(grid, grid.placeOf(landing.cell))), Qt::AlignCenter,
                             QLocale().toString(degreesOf(aims), 'f', aims < kNarrowAims ? 1 : 0) + u'°');
  }
}

void ForecastView::paintKey(const Surface& surface, const BubbleLevel& level, bool pointing) const {
  using enum LegendEntry::Mark;
  static const Overlay kDrops{{},
                              tr("Under the pointer"),
                              {},
                              {{tr("Would pop"), ink::kYellow, Square}, {tr("Would drop"), ink::kVermilion, Ring}}};
  static const Overlay kReach{{},
                              tr("First shot"),
                              {},
                              {{tr("In reach"), ink::kGreen, Ring}, {tr("Under 2° of aim"), ink::kOrange, DashedRing}}};
  std::vector<const Overlay*> overlays;
  const double freeWidth = surface.view.toScreen(fieldOf(level)).left() - 14;
  // The pop has its own label, so its legend is not worth covering the board for.
  if (m_showsDrops && pointing && level.board.bubbleCount() > 0 && freeWidth > 125) overlays.push_back(&kDrops);
  if (m_showsReach) overlays.push_back(&kReach);
  if (!overlays.empty()) paintLegend(surface, overlays, surface.view.screen().adjusted(10, 10, -10, -10), freeWidth);
}

std::optional<AimRange> ForecastView::aimsAt(const LevelPtr& level, Place place) const {
  if (!m_showsReach || level != m_reachLevel) return std::nullopt;
  const auto landing = std::ranges::find(m_reach, asBubble(*level).board.grid().cellAt(place), &Landing::cell);
  return landing == m_reach.end() ? std::nullopt : std::optional(widestRangeOf(*landing));
}

}  // namespace levelscope::bubble
