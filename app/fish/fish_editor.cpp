#include "app/fish/fish_editor.h"

#include <QClipboard>
#include <QGuiApplication>

#include "app/fish/fish_clipboard.h"
#include "app/fish/level_cast.h"
#include "app/fish/level_painter.h"
#include "app/fish/population_panel.h"
#include "app/fish/sea_painter.h"
#include "app/game/game_ui.h"
#include "app/look/icons.h"
#include "app/look/qt_text.h"
#include "app/widgets/key_names.h"
#include "app/widgets/small_widgets.h"
#include "core/base/text.h"

namespace levelscope::fish {
namespace {

/// More than this are lit up rather than outlined.
constexpr std::size_t kMostOutlinedThings = 150;

/// Shows the first thing's values, and sets an edited one on them all. `pick` gives a part of a fish or a population.
template <class Entry, class Pick>
PropertyGroup groupFor(const QString& title, const LevelPtr& level, const Entry& first,
                       const std::shared_ptr<const Selection>& things, Pick pick) {
  return propertyGroup(title.toStdString(), pick(first).fields(), pick(first),
                       [level, things, pick](const auto& change) -> Result<LevelPtr> {
                         const auto copy = std::make_shared<FishLevel>(asFish(*level));
                         if constexpr (std::is_same_v<Entry, PlacedFish>) {
                           changeFish(*copy, *things, [&](PlacedFish& fish) { change(pick(fish)); });
                         } else {
                           for (const ThingId thing : *things) change(pick(populationOf(*copy, thing)));
                         }
                         if (const auto flaw = copy->flaw()) return failure("{}", *flaw);
                         return copy;
                       });
}

template <class Entry>
PropertyGroup groupWithHabits(const QString& title, const LevelPtr& level, const Entry& first, Selection things) {
  const auto shared = std::make_shared<const Selection>(std::move(things));
  PropertyGroup group = groupFor(title, level, first, shared, [](auto& entry) -> auto& { return entry; });
  const PropertyGroup habits = groupFor({}, level, first, shared, [](auto& entry) -> auto& { return entry.habits; });
  const auto speed = std::ranges::find(group.properties, "speed", [](const Property& each) { return each.info->key; });
  group.properties.insert(speed + 1, habits.properties.begin(), habits.properties.end());
  return group;
}

}  // namespace

FishEditor::FishEditor(const GameUi& ui) : Editor(ui) {
  m_brush.size = 14;
  m_brush.speed = 1;
  connect(this, &Editor::choiceChanged, this, &Editor::selectionChanged);
  m_duplicate = makeAction(
      this, {"duplicateThings", tr("Duplicate the Selection"), "duplicate", {Qt::CTRL | Qt::Key_D}},
      [this] { addThings(tr("Duplicate"), [this](FishLevel& draft) { return duplicateThings(draft, m_selection); }); });
  m_duplicate->setEnabled(false);
  connect(this, &Editor::selectionChanged, this, [this] { m_duplicate->setEnabled(hasFishSelected()); });
  m_commands = {
      makeAction(this, {"addPopulation", tr("Add a Population"), "add"}, [this] { addPopulationEverywhere(); }),
      makeAction(this, {"addHunters", tr("Add Hunters"), "fish"}, [this] { addThings(tr("Add Hunters"), addHunters); }),
      m_duplicate};
}

QList<QAction*> FishEditor::createCommands() {
  return m_commands +
         QList{makeAction(this, {"nextFish", tr("Select the Next Thing"), {}, {Qt::Key_N}}, [this] { selectNext(1); }),
               makeAction(this, {"previousFish", tr("Select the Previous Thing"), {}, {Qt::SHIFT | Qt::Key_N}},
                          [this] { selectNext(-1); })};
}

std::vector<Choice> FishEditor::tools() const {
  return {{tr("Select"), icon("select"), Qt::Key_S,
           tr("Click or drag a box to select; drag to move, or a grip to resize. %1 selects the next thing, and arrows "
              "nudge.")
               .arg(keyNameOf(*this, "nextFish"))},
          {tr("Place Fish"), icon("fish"), Qt::Key_B,
           tr("Click to place a fish, or drag to give it a size and a heading. Arrows, Return and Space work too.")},
          {tr("Scatter"), icon("scatter"), Qt::Key_C,
           tr("Drag to scatter fish. The brush's size and behaviour are in Properties.")},
          {tr("Population"), icon("region"), Qt::Key_R, tr("Drag out the region where a new population appears.")},
          {tr("Reef"), icon("reef"), Qt::Key_F, tr("Drag to paint reef; the right button clears it.")},
          {tr("Patrol Path"), icon("path"), Qt::Key_P,
           tr("Pick a fish or a population, then click its waypoints. Drag one to move it; right-click removes it.")},
          {tr("Eraser"), icon("eraser"), Qt::Key_E, tr("Drag over placed fish and reef.")}};
}

std::vector<Choice> FishEditor::swatches() const {
  std::vector<Choice> choices;
  choices.reserve(kColourCount);
  for (int index = 0; index < kColourCount; ++index) {
    const auto colour = static_cast<Colour>(index);
    choices.push_back(
        {capitalised(localised(nameOf(colour))),
         paintedIcon([colour](QPainter& painter, const QRectF& rect) { paintFishIn(painter, rect, {colour}); }),
         QKeySequence(Qt::Key_1 + index)});
  }
  return choices;
}

std::vector<QWidget*> FishEditor::createPanels() { return {new PopulationPanel(*this)}; }

std::vector<PropertyGroup> FishEditor::selectionProperties() {
  const LevelPtr& level = savedLevel();
  if (chosenTool() == Tool::Place || chosenTool() == Tool::Scatter) {
    const auto onBrush = [level](auto& part) {
      return [level, &part](const auto& change) {
        change(part);
        return level;
      };
    };
    PropertyGroup brush = propertyGroup(tr("Brush").toStdString(), PlacedFish::fields(), m_brush, onBrush(m_brush));
    std::ranges::move(propertyGroup("", Habits::fields(), m_brush.habits, onBrush(m_brush.habits)).properties,
                      std::back_inserter(brush.properties));
    std::erase_if(brush.properties, [](const Property& each) {
      return each.info->key == "x" || each.info->key == "y" || each.info->key == "colour";
    });
    return {brush};
  }
  Selection placed;
  Selection populations;
  for (const ThingId thing : m_selection) {
    if (thing != kPlayerId && exists(asFish(*level), thing))
      (isPopulation(thing) ? populations : placed).push_back(thing);
  }
  if (!placed.empty()) {
    const QString title = placed.size() == 1 ? tr("Fish %1").arg(placed.front()) : tr("%1 fish").arg(placed.size());
    return {groupWithHabits(title, level, fishOf(asFish(*level), placed.front()), placed)};
  }
  if (!populations.empty()) {
    const QString title = populations.size() == 1 ? tr("Population") : tr("%1 populations").arg(populations.size());
    return {groupWithHabits(title, level, populationOf(asFish(*level), populations.front()), populations)};
  }
  if (m_selection.empty()) return {};
  return {memberGroup(tr("Player").toStdString(), level, &FishLevel::player)};
}

void FishEditor::select(Selection selection) {
  m_selection = std::move(selection);
  if (chosenTool() == Tool::Place || chosenTool() == Tool::Scatter) setTool(static_cast<int>(Tool::Select));
  emit selectionChanged();
  emit changed();
}

// In a ring: the player, the populations, then the placed fish.
void FishEditor::selectNext(int direction) {
  if (inGesture()) return;
  Selection ring = allThings(shown());
  std::ranges::rotate(ring, ring.begin() + std::ssize(shown().fish));
  ring.insert(ring.begin(), kPlayerId);
  const std::ptrdiff_t now =
      m_selection.empty() ? (direction > 0 ? -1 : 0) : std::ranges::find(ring, m_selection.front()) - ring.begin();
  const ThingId next = ring[(now + direction + std::ssize(ring)) % std::ssize(ring)];
  select({next});
  emit revealWanted(areaOf(shown(), next).value());
}

void FishEditor::edit(const QString& action, const std::function<bool(FishLevel&)>& change) {
  if (inGesture()) return;
  const auto draft = std::make_shared<FishLevel>(shown());
  if (change(*draft)) emit edited(action, draft);
  emit selectionChanged();
  emit changed();
}

void FishEditor::addThings(const QString& action, const std::function<Selection(FishLevel&)>& add) {
  if (inGesture()) return;
  const auto draft = std::make_shared<FishLevel>(shown());
  Selection added = add(*draft);
  if (added.empty()) {
    emit feedback().remarked(
        tr("A level holds at most %L1 fish and %L2 populations.").arg(kMostFish).arg(kMostPopulations));
    return;
  }
  emit edited(action, draft);
  select(std::move(added));
}

void FishEditor::addPopulationEverywhere() {
  addThings(tr("Add Population"),
            [this](FishLevel& draft) { return addPopulation(draft, rectOf(draft.world), m_brush.habits.colour); });
}

void FishEditor::deleteSelection(const QString& action) {
  edit(action, [this](FishLevel& draft) {
    removeThings(draft, std::exchange(m_selection, {}));
    return true;
  });
}

void FishEditor::paste() {
  const auto add = [this, centre = pointer() ? std::optional(pointer()->at) : std::nullopt](const LevelPtr& clip) {
    if (!clip || allThings(asFish(*clip)).empty()) {
      emit feedback().remarked(tr("The clipboard holds no fish."));
      return;
    }
    addThings(tr("Paste"), [&](FishLevel& draft) { return pasteThings(draft, asFish(*clip), centre); });
  };
  const QClipboard& clipboard = *QGuiApplication::clipboard();
  if (const auto* own = dynamic_cast<const FishClip*>(clipboard.mimeData())) return add(own->level());
  m_pasting.start([text = clipboard.text()](const KeepGoing& /*keepGoing*/) { return clipFromText(text); }, add);
}

void FishEditor::perform(EditCommand command) {
  if (inGesture()) return;
  if (command == EditCommand::Paste) return paste();
  if (command == EditCommand::SelectAll) return select(allThings(shown()));
  if (command == EditCommand::SelectNone) return select({});
  if (!hasFishSelected()) {
    emit feedback().remarked(tr("Select some fish or a population first."));
    return;
  }
  if (command != EditCommand::Delete) QGuiApplication::clipboard()->setMimeData(new FishClip(shown(), m_selection));
  if (command != EditCommand::Copy) deleteSelection(command == EditCommand::Cut ? tr("Cut") : tr("Delete"));
}

void FishEditor::swatchChosen() {
  const auto colour = m_brush.habits.colour = static_cast<Colour>(swatch());
  if (chosenTool() != Tool::Select) return;
  edit(tr("Change Colour"), [&](FishLevel& draft) {
    bool changed = false;
    const auto recolour = [&](Habits& habits) { changed = std::exchange(habits.colour, colour) != colour || changed; };
    changeFish(draft, m_selection, [&](PlacedFish& fish) { recolour(fish.habits); });
    for (const ThingId thing : m_selection) {
      if (isPopulation(thing)) recolour(populationOf(draft, thing).habits);
    }
    return changed;
  });
}

bool FishEditor::wantsKey(QKeyCombination key) const {
  if (key.key() == Qt::Key_Escape) return inGesture() || !m_selection.empty();
  return KeyPointer::uses(key);
}

void FishEditor::key(const Keystroke& stroke) {
  if (!stroke.down) return;
  if (stroke.key() == Qt::Key_Escape) {
    inGesture() ? Editor::key(stroke) : select({});
  } else if (const Vec2 way = wayOfArrow(stroke.key()); way != Vec2() && nudges()) {
    nudge(way * (stroke.combination.keyboardModifiers().testFlag(Qt::ShiftModifier) ? 10 : 1));
  } else {
    m_keyPointer.key(stroke, pointer(), inGesture());
  }
}

void FishEditor::nudge(Vec2 by) {
  edit(tr("Move"), [&](FishLevel& draft) {
    moveThings(draft, m_selection, by);
    return true;
  });
}

void FishEditor::levelReplaced(bool sameLevel) {
  if (!sameLevel) m_pasting.cancel();
  std::erase_if(m_selection, [&](ThingId thing) { return !sameLevel || !exists(shown(), thing); });
  m_duplicate->setEnabled(hasFishSelected());
}

void FishEditor::beginGesture(const Pointer& pointer) {
  m_pressedAt = pointer.at;
  m_gesture = startGesture(chosenTool(), savedLevel(), m_selection, m_brush, pointer);
  setDraft(m_gesture.follow(pointer, pointer, m_selection));
}

void FishEditor::continueGesture(const Pointer& from, const Pointer& to) {
  if (from.at != to.at) setDraft(m_gesture.follow(from, to, m_selection));
}

QString FishEditor::endGesture() {
  emit selectionChanged();
  return std::exchange(m_gesture, {}).action;
}

void FishEditor::paintLevel(const Surface& surface) {
  // Fish leave a new reef when the stroke ends, since placing a crowd again is too slow for every move.
  const bool changesReefs = chosenTool() == Tool::Reef || chosenTool() == Tool::Eraser;
  m_picture.paint(surface, level(), membersOf(changesReefs ? asFish(*savedLevel()) : shown()),
                  m_selection.size() > kMostOutlinedThings ? m_selection : std::span<const ThingId>());
  paintGuides(surface, shown(), m_picture.mayHavePatrollers());
}

void FishEditor::paintTools(const Surface& surface) {
  if (m_selection.size() <= kMostOutlinedThings) paintSelection(surface);
  m_keyPointer.paint(surface, pointer());
  if (pointer()) paintCursor(surface, *pointer());
  if (!inGesture() && shown().fishCount() == 0) {
    surface.tag({shown().world.width() / 2, shown().world.height() / 3},
                tr("Press %1 and drag out a population, or %2 to place a single fish")
                    .arg(keyOfTool(static_cast<int>(Tool::Region)), keyOfTool(static_cast<int>(Tool::Place))),
                ink::kGrey);
  }
}

void FishEditor::paintSelection(const Surface& surface) const {
  paintMarks(surface, ui(), m_selection, ink::kWhite, [this](ThingId thing) { return areaOf(shown(), thing); });
  if (m_selection.size() != 1) return;
  const ThingId thing = m_selection.front();
  if (!isPopulation(thing)) {
    const QPointF centre = areaOf(shown(), thing).value().center();
    const bool sees = thing == kPlayerId || habitsOf(shown(), thing).behaviour >= Behaviour::Flee;
    const double sight = thing == kPlayerId ? shown().player.sight : habitsOf(shown(), thing).sight;
    if (sees) surface.ring({centre.x(), centre.y()}, sight, pen(withAlpha(ink::kWhite, 0.35), 1, Qt::DashLine));
  }
  if (chosenTool() == Tool::Path && thing != kPlayerId) {
    const std::vector<Vec2>& path = habitsOf(shown(), thing).path;
    for (std::size_t index = 0, tagged = 0; index < path.size() && tagged < kMostOutlinedThings; ++index) {
      if (!surface.shows(path[index], 0)) continue;
      surface.tag(path[index], QString::number(index + 1), ink::kWhite);
      ++tagged;
    }
  }
  if (chosenTool() != Tool::Select) return;
  const double pixel = 1 / surface.view.scale;
  for (const Vec2 handle : handlesOf(shown(), m_selection, pixel))
    surface.box(squareAround(handle, 7 * pixel), pen(ink::kNight, 1), ink::kWhite);
}

void FishEditor::paintCursor(const Surface& surface, const Pointer& at) const {
  const QPen outline = pen(withAlpha(ink::kWhite, 0.8), 1.2, Qt::DotLine);
  if (inGesture() && m_gesture.isBand) {
    surface.box(QRectF(QPointF(m_pressedAt.x, m_pressedAt.y), QPointF(at.at.x, at.at.y)).normalized(), outline,
                withAlpha(ink::kSky, 0.12));
  } else if (chosenTool() == Tool::Place && !inGesture()) {
    surface.painter.setOpacity(0.6);
    paintFish(surface, at.at, std::max(m_brush.size, 4 * at.pixel),
              {m_brush.habits.colour, Mood::Neutral, m_brush.heading});
    surface.painter.setOpacity(1);
  } else if (chosenTool() == Tool::Scatter || chosenTool() == Tool::Eraser) {
    surface.ring(at.at,
                 (chosenTool() == Tool::Scatter ? kScatterRadiusPixels : kEraserRadiusPixels) / surface.view.scale,
                 outline);
  } else if (chosenTool() == Tool::Reef && shown().world.contains(at.at)) {
    const Reefs& reefs = shown().reefs;
    surface.box(squareAround(reefs.centreOf(reefs.tileAt(at.at)), reefs.tileSize), outline,
                withAlpha(ink::kPink, 0.25));
  }
}

QString FishEditor::describeAt(const Pointer& pointer) const {
  QString place = QString("%1, %2").arg(std::lround(pointer.at.x)).arg(std::lround(pointer.at.y));
  if (inGesture()) return place;
  const auto fish = fishAt(shown(), pointer.at, 4 * pointer.pixel);
  if (!fish) return place;
  const QString name = fish->thing == kPlayerId ? tr("Player")
                       : isPlacedFish(fish->thing)
                           ? tr("Fish %1").arg(fish->thing)
                           : qt(excerpt(shown().populationName(fish->thing - kFirstPopulationThing)));
  return tr("%1, size %2  ·  %3").arg(name, qt(rounded(fish->size, 1)), place);
}

}  // namespace levelscope::fish
