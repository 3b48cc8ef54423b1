#pragma once

#include "core/formats/format.h"

// These throw Refusal.
namespace levelscope {

LoadedPack readFrozenBubble(const ImportSource& source);
ExportedPack writeFrozenBubble(const Pack& pack, SideFiles& sideFiles);

}  // namespace levelscope
