#pragma once

#include <QCoreApplication>

#include "app/canvas/scene.h"
#include "core/bubble/hex.h"
#include "core/bubble/kind.h"

namespace levelscope::bubble {

class BubbleEditor;

/// The key of each kind's swatch, which also types it.
constexpr std::string_view kSwatchKeys = "1234567890-=";
static_assert(kSwatchKeys.size() == kKindCount);

/// The typing tool: enters kinds at a cursor.
class Typist {
  Q_DECLARE_TR_FUNCTIONS(Typist)

 public:
  explicit Typist(BubbleEditor& editor) : m_editor(editor) {}

  Hex cursor() const;
  /// Ignores a place outside the board.
  void moveTo(Hex hex);
  void followLevel(bool sameLevel);

  static bool wantsKey(QKeyCombination key);
  void key(const Keystroke& stroke);
  void paint(const Surface& surface) const;

 private:
  void type(char letter);
  void put(Place place, Kind kind);
  void goTo(Place place);
  std::optional<Place> previous() const;
  bool isPastRow() const;

  BubbleEditor& m_editor;
  // After a full row it waits past the last cell, so that a Return is allowed there but not needed.
  Place m_place;
};

}  // namespace levelscope::bubble
