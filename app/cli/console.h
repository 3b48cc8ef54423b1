#pragma once

#include <string>
#include <vector>

// All that the command line does differently on Windows.
namespace levelscope::cli {

/// Returns the words after the program's name in UTF-8, and sees that UTF-8 can be printed.
std::vector<std::string> openConsole(int count, char** arguments);
bool errorsGoToTerminal();

}  // namespace levelscope::cli
