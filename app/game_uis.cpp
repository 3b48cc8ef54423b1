#include "app/bubble/bubble_ui.h"

namespace levelscope {

std::span<const GameUi* const> allGameUis() {
  static const std::array kUis{
      &bubble::ui(),
  };
  return kUis;
}

}  // namespace levelscope
