#include "core/base/hasher.h"

#define XXH_INLINE_ALL
#include <xxhash.h>

namespace levelscope {

void Hasher::addBytes(const void* bytes, std::size_t count) { m_value = XXH3_64bits_withSeed(bytes, count, m_value); }

}  // namespace levelscope
