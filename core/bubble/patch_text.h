#pragma once

#include "core/base/result.h"
#include "core/bubble/patch.h"

// A patch as rows of text, for the clipboard and the stamp library.
namespace levelscope::bubble {

/// Rows as in a level file, padded with empty cells so that they survive a chat: an indented row is also one cell
/// shorter than its neighbours, and no row starts with `#` or `*`, which would be taken for markup.
std::string patchText(const Patch& patch);

struct PastedRows {
  Patch patch;           ///< At the room's top left.
  int skippedLines = 0;  ///< Of talk before and after the rows.
};

/// Reads rows as written above, as typed, as copied from a level file, or as a chat hands them back. Text that does not
/// show which rows are shifted is staggered like the room.
Result<PastedRows> readPatch(std::string_view text, const Room& room);

}  // namespace levelscope::bubble
