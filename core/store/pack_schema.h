#pragma once

#include <string>

namespace levelscope {

/// The JSON Schema of a level or pack file. It spells keywords as they are saved, though the reader takes any case.
std::string packSchema();

}  // namespace levelscope
