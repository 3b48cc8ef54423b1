#include "app/bubble/bubble_ui.h"
#include "app/fish/fish_ui.h"
#include "app/fruit/fruit_ui.h"
#include "app/tiles/tiles_ui.h"

namespace levelscope {

std::span<const GameUi* const> allGameUis() {
  static const std::array kUis{
      &bubble::ui(),
      &fish::ui(),
      &tiles::ui(),
      &fruit::ui(),
  };
  return kUis;
}

}  // namespace levelscope
