#include "app/bubble/typist.h"

#include "app/bubble/bubble_editor.h"
#include "app/bubble/patch_painter.h"

namespace levelscope::bubble {

bool Typist::isPastRow() const { return m_place.column >= m_editor.room().grid.columnsIn(m_place.row); }

Hex Typist::cursor() const {
  const Room room = m_editor.room();
  if (!isPastRow()) return hexOf(room.grid, m_place);
  return hexOf(room.grid, m_place.row + 1 < room.rows ? Place{m_place.row + 1, 0} : *previous());
}

std::optional<Place> Typist::previous() const {
  if (m_place.column > 0) return Place{m_place.row, m_place.column - 1};
  if (m_place.row == 0) return std::nullopt;
  return Place{m_place.row - 1, m_editor.room().grid.columnsIn(m_place.row - 1) - 1};
}

void Typist::moveTo(Hex hex) {
  if (m_editor.room().holds(hex)) m_place = placeOf(hex);
}

void Typist::goTo(Place place) {
  const Room room = m_editor.room();
  m_place.row = std::clamp(place.row, 0, room.rows - 1);
  m_place.column = std::clamp(place.column, 0, room.grid.columnsIn(m_place.row) - 1);
}

void Typist::followLevel(bool sameLevel) {
  const Room room = m_editor.room();
  if (!sameLevel) m_place = {};
  if (m_place.row >= room.rows || m_place.column > room.grid.columnsIn(m_place.row)) goTo(m_place);
}

bool Typist::wantsKey(QKeyCombination key) {
  const auto held = key.keyboardModifiers() & (Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier);
  // Windows reports AltGr, which some layouts need for #, as Ctrl and Alt.
  if (held != 0 && held != (Qt::ControlModifier | Qt::AltModifier)) return false;
  const Qt::Key code = key.key();
  // A slip of the finger must not switch tools, so every character is taken, but for the mirror's key.
  return (code >= Qt::Key_Space && code <= Qt::Key_AsciiTilde && code != Qt::Key_M) || code == Qt::Key_Escape ||
         code == Qt::Key_Backspace || code == Qt::Key_Return || code == Qt::Key_Enter || code == Qt::Key_Delete ||
         (code >= Qt::Key_Home && code <= Qt::Key_Down);
}

void Typist::key(const Keystroke& stroke) {
  const Place at = placeOf(cursor());
  switch (stroke.key()) {
    case Qt::Key_Escape:
      m_editor.choose(Tool::Brush);
      return;
    case Qt::Key_Return:
    case Qt::Key_Enter:
      if (m_place.row + 1 < m_editor.room().rows) goTo({m_place.row + 1, 0});
      break;
    case Qt::Key_Backspace:
      if (const auto place = previous()) put(m_place = *place, Kind::Empty);
      break;
    case Qt::Key_Delete:
      put(at, Kind::Empty);
      break;
    case Qt::Key_Left:
      goTo(previous().value_or(at));
      break;
    case Qt::Key_Right:
      m_place = {at.row, at.column + 1};
      break;
    case Qt::Key_Up:
    case Qt::Key_Down:
      goTo({at.row + (stroke.key() == Qt::Key_Up ? -1 : 1), at.column});
      break;
    case Qt::Key_Home:
    case Qt::Key_End:
      goTo({at.row, stroke.key() == Qt::Key_Home ? 0 : kMostColumns});
      break;
    default:
      type(static_cast<char>(stroke.key()));
  }
  emit m_editor.revealWanted(areaOf(m_editor.room().grid, placeOf(cursor())));
}

void Typist::type(char letter) {
  const std::size_t swatch = kSwatchKeys.find(letter);
  const auto kind = swatch == std::string_view::npos ? kindOf(letter) : kindAt(static_cast<int>(swatch));
  if (kind && isPastRow() && m_place.row + 1 == m_editor.room().rows) {
    m_editor.say(tr("That was the last cell above the lose line."));
  } else if (kind) {
    const Place place = placeOf(cursor());
    m_place = {place.row, place.column + 1};
    put(place, *kind);
  } else if (letter == kMarkLetter && previous()) {
    const Kind last = m_editor.saved().board.at(*previous());
    put(*previous(), withMark(last, !isMarked(last)));
  } else if (letter != ' ') {
    m_editor.say(tr("“%1” is not a kind of bubble. Esc leaves the typing tool.").arg(QChar(letter)));
  }
}

void Typist::put(Place place, Kind kind) {
  const Room room = m_editor.room();
  Board board = m_editor.saved().board;
  board.set(place, kind);
  const Hex twin = room.twinOf(hexOf(room.grid, place));
  if (m_editor.brush().mirror && room.holds(twin)) board.set(placeOf(twin), kind);
  m_editor.commit(tr("Type"), std::move(board));
}

void Typist::paint(const Surface& surface) const {
  const Room room = m_editor.room();
  const double radius = std::max(0.5, 4 / surface.view.scale);
  if (m_editor.brush().mirror && room.holds(room.twinOf(cursor())))
    surface.ring(centreOf(room.twinOf(cursor())), radius, pen(ink::kWhite, 1.4, Qt::DotLine));
  const Vec2 centre = centreOf(cursor());
  surface.ring(centre, radius, pen(ink::kWhite, 2.4), withAlpha(ink::kNight, 0.35));
  surface.line(centre - Vec2{0, radius / 2}, centre + Vec2{0, radius / 2}, pen(ink::kWhite, 2));
  if (m_editor.saved().board.bubbleCount() == 0) paintAdvice(surface, room, tr("Type a row, such as RRGG.BBY"));
}

}  // namespace levelscope::bubble
