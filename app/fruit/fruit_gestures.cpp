// What the mouse does on the canvas.
#include "app/fruit/fruit_editor.h"
#include "app/look/qt_text.h"

namespace levelscope::fruit {
namespace {

constexpr double kHandlePixels = 9;

}  // namespace

Selection FruitEditor::withHandles() const {
  constexpr std::size_t kMost = 16;
  Selection ids;
  for (const ThingId id : m_selection) {
    // For a moment the selection may name throws of a draft that is not yet shown.
    if (id <= shown().throws.size() && (m_selection.size() <= kMost || flightOf(id).isInAir(m_now))) ids.push_back(id);
  }
  return ids.size() <= 2 * kMost ? ids : Selection();
}

FruitEditor::Hit FruitEditor::hitAt(const Pointer& pointer) const {
  const double reach = kHandlePixels * pointer.pixel;
  Hit hit;
  if (!isAdding()) {
    const Moment air = moment();
    for (std::size_t index = 0; index < air.ids.size(); ++index) {
      if (distance(air.placed[index].at(m_now), pointer.at) <= std::max(reach, air.placed[index].launch().radius))
        hit = {Grip::Body, air.ids[index]};
    }
  }
  if (chosenTool() == Tool::Eraser) return hit;
  for (const ThingId id : withHandles()) {
    const Flight flight = flightOf(id);
    const bool climbs = flight.peakFrame() > flight.launch().frame;
    if (distance(flight.peak(), pointer.at) <= reach) {
      hit = {climbs && m_selection.size() == 1 ? Grip::Peak : Grip::Body, id};
    } else if (distance(flight.start(), pointer.at) <= reach) {
      hit = {Grip::Launch, id};
    }
  }
  return hit;
}

Qt::CursorShape FruitEditor::cursor() const {
  if (chosenTool() == Tool::Eraser) return Qt::CrossCursor;
  const Grip grip = inGesture() ? m_held.grip : pointer() ? hitAt(*pointer()).grip : Grip::None;
  if (grip == Grip::Launch || grip == Grip::Peak || grip == Grip::Body) return Qt::SizeAllCursor;
  return isAdding() ? Qt::CrossCursor : Qt::ArrowCursor;
}

void FruitEditor::beginGesture(const Pointer& pointer) {
  m_pressedAt = pointer.at;
  m_dragging = false;
  m_gathered.clear();
  m_held = hitAt(pointer);
  if (pointer.button == Qt::RightButton || chosenTool() == Tool::Eraser) {
    m_held = {Grip::Erase};
    eraseAlong({pointer.at, pointer.at});
  } else if (m_held.grip != Grip::None) {
    pick(m_held.id, pointer.modifiers);
  } else if (isAdding()) {
    m_held = {Grip::New};
    dragTo(pointer.at);
  } else {
    m_held = {Grip::Band};
    if (pointer.modifiers.testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier)) m_gathered = m_selection;
    m_selection = m_gathered;
  }
}

void FruitEditor::continueGesture(const Pointer& from, const Pointer& to) {
  m_dragging = m_dragging || distance(to.at, m_pressedAt) > 3 * to.pixel;
  if (m_held.grip == Grip::Erase) {
    eraseAlong({from.at, to.at});
  } else if (m_dragging) {
    dragTo(to.at);
  }
}

void FruitEditor::dragTo(Vec2 at) {
  const Vec2 offset{std::round(at.x - m_pressedAt.x), std::round(at.y - m_pressedAt.y)};
  if (m_held.grip == Grip::Band) {
    const QRectF band = boxBetween(m_pressedAt, at);
    Selection inside = moment().ids;
    std::erase_if(inside, [&](ThingId id) {
      const Vec2 centre = flightOf(id).at(m_now);
      return !band.contains(centre.x, centre.y);
    });
    m_selection.clear();
    std::ranges::set_union(m_gathered, inside, std::back_inserter(m_selection));
    return;
  }
  preview([&](FruitLevel& draft) {
    if (m_held.grip == Grip::New) add(draft, patternAt(at));
    if (m_held.grip == Grip::Body) moveThrows(draft, m_selection, offset);
    if ((m_held.grip != Grip::Launch && m_held.grip != Grip::Peak) || offset == Vec2()) return;
    Launch& launch = draft.throws.edit(m_held.id - 1);
    const Flight before(launch, draft.rules.gravity);
    const Vec2 peak{std::round(before.peak().x), std::round(before.peak().y)};
    const bool byPeak = m_held.grip == Grip::Peak;
    launch = aimed(launch, before.start() + (byPeak ? Vec2() : offset), peak + (byPeak ? offset : Vec2()),
                   before.peakFrame(), draft.rules.gravity);
  });
}

void FruitEditor::eraseAlong(const Swipe& path) {
  const Moment air(asFruit(*savedLevel()), {}, m_now);
  const std::size_t before = m_gathered.size();
  for (std::size_t index = 0; index < air.ids.size(); ++index) {
    const Vec2 centre = air.placed[index].at(m_now);
    const auto place = std::ranges::lower_bound(m_gathered, air.ids[index]);
    if (distance(centre, path.closestTo(centre)) <= air.placed[index].launch().radius &&
        (place == m_gathered.end() || *place != air.ids[index]))
      m_gathered.insert(place, air.ids[index]);
  }
  if (m_gathered.size() == before) return;
  m_selection.clear();
  preview([this](FruitLevel& draft) { removeThrows(draft, m_gathered); });
}

QString FruitEditor::endGesture() {
  const Grip grip = std::exchange(m_held, {}).grip;
  if (grip == Grip::New) followAdded();
  commit(grip == Grip::New     ? tr("Add Throws")
         : grip == Grip::Erase ? tr("Erase Throws")
         : grip == Grip::Body  ? tr("Move Throws")
                               : tr("Reshape Throw"));
  return {};
}

QString FruitEditor::describeAt(const Pointer& pointer) const {
  QString place = QString("%1, %2").arg(std::lround(pointer.at.x)).arg(std::lround(pointer.at.y));
  const Hit hit = inGesture() ? Hit() : hitAt(pointer);
  if (hit.grip == Grip::None) return place;
  const Flight flight = flightOf(hit.id);
  return tr("%1, thrown in frame %2, peaks in %3  ·  %4")
      .arg(capitalised(qt(nameOf(flight.launch().kind, hit.id))))
      .arg(flight.launch().frame)
      .arg(flight.peakFrame())
      .arg(place);
}

}  // namespace levelscope::fruit
