#pragma once

#include <functional>
#include <string_view>

// Compressed streams, given to `take` a piece at a time so that it can refuse one that grows too large. These throw
// Refusal.
namespace levelscope {

using TakePiece = std::function<void(std::string_view piece)>;

/// Either zlib or gzip.
void unpackDeflate(std::string_view packed, const TakePiece& take);
void unpackZstd(std::string_view packed, const TakePiece& take);

}  // namespace levelscope
