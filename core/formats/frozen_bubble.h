#pragma once

#include "core/store/pack_json.h"

namespace levelscope {

struct ExportedPack {
  std::string bytes;
  Warnings warnings;  ///< All that the format could not hold.
};

Result<LoadedPack> importFrozenBubble(std::string_view text);
Result<ExportedPack> exportFrozenBubble(const Pack& pack);

}  // namespace levelscope
