#include "core/game/run.h"

#include "core/base/text.h"

namespace levelscope {

std::string Reading::shown() const { return text.empty() ? rounded(value) : text; }

}  // namespace levelscope
