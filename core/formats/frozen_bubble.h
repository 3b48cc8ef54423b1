#pragma once

#include "core/formats/format.h"

// These throw Refusal.
namespace levelscope {

ImportedPack readFrozenBubble(const ImportSource& source);
ExportedPack writeFrozenBubble(const Pack& pack, SideFiles& sideFiles);

}  // namespace levelscope
