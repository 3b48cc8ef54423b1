#pragma once

#include <string>

namespace CLI {
class App;
}

// Files for installing, made from the declared commands.
namespace levelscope::cli {

std::string manPageOf(const CLI::App& program);
std::string bashCompletionOf(const CLI::App& program);
std::string zshCompletionOf(const CLI::App& program);

}  // namespace levelscope::cli
