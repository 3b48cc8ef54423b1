#include "core/debug/interruption.h"

#include <exception>
#include <utility>

namespace levelscope {
namespace {

class Interrupted final : public std::exception {};

thread_local const std::function<bool()>* stillWanted = nullptr;

}  // namespace

void checkpoint() {
  if (stillWanted != nullptr && !(*stillWanted)()) throw Interrupted();
}

bool runWhile(const std::function<bool()>& wanted, const std::function<void()>& work) {
  struct Restore {
    const std::function<bool()>* outer;
    ~Restore() { stillWanted = outer; }
  };
  const Restore restore{std::exchange(stillWanted, &wanted)};
  try {
    work();
    return true;
  } catch (const Interrupted&) {
    return false;
  }
}

}  // namespace levelscope
