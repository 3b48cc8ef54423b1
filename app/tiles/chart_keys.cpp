#include "app/tiles/chart_keys.h"

#include "app/tiles/tiles_editor.h"

namespace levelscope::tiles {
namespace {

std::optional<int> laneOfDigit(Qt::Key key) {
  return key >= Qt::Key_1 && key < Qt::Key_1 + kLanes ? std::optional(key - Qt::Key_1) : std::nullopt;
}

bool isEnterKey(Qt::Key key) { return key == Qt::Key_Return || key == Qt::Key_Enter; }

}  // namespace

bool ChartKeys::wants(QKeyCombination key) const {
  if (key.keyboardModifiers().testAnyFlags(Qt::AltModifier | Qt::MetaModifier)) return false;
  if (laneOfDigit(key.key())) return !key.keyboardModifiers().testFlag(Qt::ControlModifier);
  if (key.key() == Qt::Key_Escape)
    return isTyping() || m_editor.playback().isPlaying() || m_editor.range() || !m_editor.selection().empty();
  return isEnterKey(key.key()) || (key.key() >= Qt::Key_Home && key.key() <= Qt::Key_Down);
}

void ChartKeys::key(const Keystroke& stroke) {
  const std::optional<int> lane = laneOfDigit(stroke.key());
  if (lane && stroke.down) {
    if (!stroke.repeat) press(*lane, stroke.when);
  } else if (lane) {
    const auto place = std::exchange(m_down[*lane], std::nullopt);
    if (place && stretch(m_strokes[*place], stroke.when)) showTyped();
    if (std::ranges::none_of(m_down, &std::optional<std::size_t>::has_value)) finish();
  } else if (!stroke.down) {
    // With Shift pressed or let go meanwhile, a digit's key comes up as another character.
    if (stroke.key() > Qt::Key_Space && stroke.key() < Qt::Key_Escape) finish();
  } else if (isEnterKey(stroke.key())) {
    if (!isTyping()) pickAtCursor(stroke.combination.keyboardModifiers().testFlag(Qt::ShiftModifier));
  } else if (stroke.key() != Qt::Key_Escape) {
    navigate(stroke.key(), stroke.combination.keyboardModifiers());
  } else if (isTyping()) {
    forget();
    m_editor.preview({});
  } else if (m_editor.playback().isPlaying()) {
    m_editor.playback().stop();
  } else {
    m_editor.select({});
  }
}

void ChartKeys::navigate(Qt::Key key, Qt::KeyboardModifiers modifiers) {
  const bool control = modifiers.testFlag(Qt::ControlModifier);
  const bool shift = modifiers.testFlag(Qt::ShiftModifier);
  const int right = key == Qt::Key_Right ? 1 : key == Qt::Key_Left ? -1 : 0;
  const int up = key == Qt::Key_Up ? 1 : key == Qt::Key_Down ? -1 : 0;
  if (control && shift && (right != 0 || up != 0)) {
    m_editor.editSelection(TilesEditor::tr("Move Notes"), [&](const TilesLevel& level, const Selection& notes) {
      return moveNotes(level, notes, m_editor.step() * up, right);
    });
    return;
  }
  if (right != 0) {
    m_editor.changeSnap(right);
    return;
  }
  const Beat before = m_editor.cursorLine();
  if (up != 0) {
    m_editor.stepCursor(up, control ? kBar : m_editor.step());
  } else {
    m_editor.goToEdge(key == Qt::Key_End);
  }
  if (!shift || isTyping()) return;
  const std::optional<BeatRange> range = m_editor.range();
  const Beat anchor = range && range->to == before ? range->from : range && range->from == before ? range->to : before;
  m_editor.selectRange({std::min(anchor, m_editor.cursorLine()), std::max(anchor, m_editor.cursorLine())});
}

void ChartKeys::pickAtCursor(bool adds) {
  const double ms = m_editor.camera().cursorMs;
  const Selection here = notesWithin(m_editor.chart(), ms - kSamePlaceMs, ms + kSamePlaceMs);
  if (here.empty()) {
    emit m_editor.feedback().remarked(TilesEditor::tr("There is no note at the cursor to select."));
    return;
  }
  // Each press takes the next note of a chord.
  Selection picked = m_editor.selection();
  const auto isPicked = [&](ThingId note) { return std::ranges::binary_search(picked, note); };
  const auto after = std::find_if(here.rbegin(), here.rend(), isPicked).base();
  const ThingId next = after == here.end() ? here.front() : *after;
  if (!adds) picked.clear();
  if (!isPicked(next)) picked.insert(std::ranges::upper_bound(picked, next), next);
  m_editor.select(std::move(picked));
}

Beat ChartKeys::lineAt(Instant when) const {
  const ChartPlayback& playback = m_editor.playback();
  return playback.isPlaying() ? m_editor.lineNear(playback.msAt(when)) : m_editor.cursorLine();
}

void ChartKeys::press(int lane, Instant when) {
  if (isDown(lane)) finish();
  if (!isTyping()) {
    m_editor.select({}, m_editor.range());
    m_before = m_editor.level();
  }
  Stroke stroke{lane, lineAt(when), lineAt(when), std::nullopt, when};
  const bool playing = m_editor.playback().isPlaying();
  const TilesLevel& level = asTiles(*m_before);
  // The cursor may be on a note between two lines, which is then the one that is meant.
  for (const double ms : {level.tempo.msAt(stroke.from), m_editor.camera().cursorMs}) {
    const Selection found = notesWithin(level, ms - kSamePlaceMs, ms + kSamePlaceMs, lane, lane);
    if (!playing && !found.empty()) stroke.found = found.back();
  }
  m_down[lane] = m_strokes.size();
  m_strokes.push_back(stroke);
  showTyped();
}

bool ChartKeys::stretch(Stroke& stroke, Instant when) const {
  // To the music, a finger stays down for a while even on a tap.
  constexpr std::chrono::milliseconds kLongestTap(280);
  const bool playing = m_editor.playback().isPlaying();
  const Beat line = lineAt(when);
  if (playing && (when - stroke.pressed < kLongestTap || line < stroke.to)) return false;
  return std::exchange(stroke.to, line) != line;
}

void ChartKeys::followCursor() {
  bool changed = false;
  for (const std::optional<std::size_t>& place : m_down) {
    if (place && stretch(m_strokes[*place], std::chrono::steady_clock::now())) changed = true;
  }
  if (changed) showTyped();
}

void ChartKeys::showTyped() {
  const TilesLevel& level = asTiles(*m_before);
  std::vector<Note> added;
  Selection removed;
  for (const Stroke& stroke : m_strokes) {
    Note note = noteBetween(level.tempo, stroke.from, stroke.to, stroke.lane);
    if (stroke.found) {
      const Note& old = level.notes[*stroke.found];
      if (std::ranges::find(removed, *stroke.found) == removed.end()) removed.push_back(*stroke.found);
      if (!note.isHold()) continue;
      note = stretched(level.tempo, old, old.at, Moment::onBeat(stroke.to));
    }
    std::erase_if(added, [&](const Note& each) { return each.lane == note.lane && each.at == note.at; });
    added.push_back(note);
  }
  std::ranges::sort(removed);
  m_typed = placeNotes(level, added, removed);
  m_editor.preview(m_typed, TilesEditor::Then::SelectNone);
}

void ChartKeys::finish() {
  if (!isTyping()) return;
  const ChartEdit edit = m_typed;
  forget();
  m_editor.apply(edit.notes.empty() ? TilesEditor::tr("Remove Notes") : TilesEditor::tr("Add Notes"), edit,
                 TilesEditor::Then::SelectNone);
}

void ChartKeys::forget() {
  m_before.reset();
  m_typed = {};
  m_strokes.clear();
  m_down = {};
}

}  // namespace levelscope::tiles
