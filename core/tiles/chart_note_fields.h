#pragma once

#include "core/tiles/tiles_level.h"

namespace levelscope::tiles {

/// One note as the property panel shows it.
struct NoteFields {
  int lane = 1;      ///< From 1, as the keys that place notes are.
  std::string beat;  ///< Empty off the grid.
  double ms = 0;
  double lengthMs = 0;

  static NoteFields of(const TilesLevel& level, const Note& note);
  static const Fields<NoteFields>& fields();

  /// The note with whichever of these differ from its own. A time that is on no line takes it off the grid.
  Result<Note> appliedTo(const TilesLevel& level, Note note) const;
};

}  // namespace levelscope::tiles
