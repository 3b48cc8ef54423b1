// What the editor shows on the canvas.
#include "app/fruit/fruit_editor.h"

namespace levelscope::fruit {
namespace {

void paintHandle(const Surface& surface, Vec2 at, const QPolygonF& shape) {
  surface.painter.setPen(pen(ink::kNight, 1.5));
  surface.painter.setBrush(ink::kWhite);
  surface.painter.drawPolygon(shape.translated(surface.view.toScreen(at)));
}

}  // namespace

void FruitEditor::paintLevel(const Surface& surface) {
  Moment still = moment();
  std::vector<Disc> discs = still.discs();
  // What is being dragged goes on top, so that the rest need not be drawn again as it moves.
  const std::vector<Flight> held = still.takeOut(inGesture() ? withHandles() : Selection());
  if (!m_picture.suits(surface) || still != m_pictured) {
    m_picture.redraw(surface, [&](const Surface& kept) { still.paint(kept, true); });
    m_pictured = std::move(still);
  }
  m_picture.showOn(surface);
  paintFlights(surface, held, m_now);
  if (m_showBest) m_bestSwipe.paint(surface, std::move(discs));
}

void FruitEditor::paintSelection(const Surface& surface) const {
  constexpr int kMostRings = 150;
  for (int rings = 0; const ThingId id : m_selection) {
    if (id > shown().throws.size()) break;
    const Flight flight = flightOf(id);
    if (flight.isInAir(m_now) && ++rings <= kMostRings)
      surface.stampRing(flight.at(m_now), flight.launch().radius + 4 / surface.view.scale, ink::kWhite);
  }
  for (const ThingId id : withHandles()) {
    const Flight flight = flightOf(id);
    const Launch& launch = flight.launch();
    paintArc(surface, flight, pen(colourOf(launch.kind), m_selection.size() > 1 ? 1 : 2));
    if (flight.peakFrame() != m_now) {
      surface.painter.setOpacity(0.3);
      paintFruit(surface, launch.kind, flight.peak(), launch.radius);
      surface.painter.setOpacity(1);
    }
    paintHandle(surface, flight.start(), QPolygonF({{0, -7}, {7, 5}, {-7, 5}}));
    paintHandle(surface, flight.peak(), QPolygonF({{0, -6.5}, {6.5, 0}, {0, 6.5}, {-6.5, 0}}));
    if (m_selection.size() == 1)
      surface.tag(flight.peak() + Vec2{0, launch.radius}, tr("Peaks in frame %1").arg(flight.peakFrame()), ink::kWhite,
                  {0, 16});
  }
}

void FruitEditor::paintTools(const Surface& surface) {
  paintSelection(surface);
  if (shown().throws.empty() && !shown().waves.enabled) {
    surface.painter.setFont(interfaceFont(14));
    surface.painter.setPen(withAlpha(ink::kWhite, 0.85));
    surface.painter.drawText(surface.view.toScreen(kScreenRect.adjusted(40, 0, -40, 0)),
                             Qt::AlignCenter | Qt::TextWordWrap,
                             tr("Click where a fruit should peak, or press Return.\nThe timeline below says when."));
  }
  if (!pointer()) return;
  const Vec2 at = pointer()->at;
  if (m_held.grip == Grip::Band) {
    surface.box(boxBetween(m_pressedAt, at), pen(ink::kWhite, 1, Qt::DotLine), withAlpha(ink::kSky, 0.12));
  } else if (isAdding() && !inGesture() && isOnScreen(at) && hitAt(*pointer()).grip == Grip::None) {
    surface.painter.setOpacity(0.5);
    for (const Throw& each : patternAt(at)) {
      const Flight flight(each, shown().rules.gravity);
      paintArc(surface, flight, pen(ink::kWhite, 1, Qt::DotLine));
      paintFruit(surface, each.kind, flight.peak(), each.radius);
    }
    surface.painter.setOpacity(1);
  }
}

}  // namespace levelscope::fruit
