#pragma once

#include "app/look/qt_text.h"
#include "core/bubble/bubble_level.h"
#include "core/bubble/row_text.h"
#include "tests/support/window_driver.h"

namespace levelscope::test {

/// Rows are parted by slashes.
inline QString rowsIn(const Level& level) {
  const bubble::Board& board = bubble::asBubble(level).board;
  QStringList rows;
  for (int row = 0; row < board.usedRows(); ++row) rows << qt(rowText(board, row)).remove(' ');
  return rows.join('/');
}

/// The window with a bubble level in it, worked by rows and columns.
class BoardUser : public WindowDriver {
 public:
  using Place = bubble::Place;

  BoardUser() = default;
  BoardUser(int columns, int height, const QString& rows) {
    const QString members = QString("\"columns\": %1, \"height\": %2, \"rows\": [\"%3\"]").arg(columns).arg(height);
    open(levelOf("bubble", members.arg(rows).replace('/', "\", \"").toStdString()));
  }

  const bubble::BubbleLevel& level() { return bubble::asBubble(*document().level()); }
  QString rows() { return rowsIn(level()); }
  /// With whatever is being tried out.
  QString shownRows() { return rowsIn(*window().modes().editor()->level()); }
  QAction& command(const char* name) { return *window().modes().editor()->findChild<QAction*>(name); }
  int undoSteps() { return document().undoStack().index(); }
  Vec2 at(Place place) { return level().board.grid().centreOf(place); }

  void sweep(Place from, Place to, Qt::MouseButton button = Qt::LeftButton, Qt::KeyboardModifiers modifiers = {}) {
    press(at(from), button, modifiers);
    const QPoint end = canvas().mapTo(&window(), pixelOf(at(to)));
    if (modifiers == Qt::NoModifier) moveTo(at(to));
    QTest::mouseRelease(window().windowHandle(), button, modifiers, end);
    QCoreApplication::processEvents();
  }

  void typeKeys(const QString& text) {
    for (const QChar letter : text)
      key(letter == '\n' ? Qt::Key_Return : static_cast<Qt::Key>(letter.toUpper().unicode()));
  }

  /// Whether any pixel across the middle of a cell, on the board or off it, has just this colour.
  bool shows(Place place, const QColor& colour) {
    const QImage image =
        canvas().grab(QRect(pixelOf(at(place) - Vec2{0.48, 0.25}), pixelOf(at(place) + Vec2{0.48, 0.25}))).toImage();
    for (int index = 0; index < image.width() * image.height(); ++index) {
      if (image.pixel(index % image.width(), index / image.width()) == colour.rgb()) return true;
    }
    return false;
  }
};

}  // namespace levelscope::test
