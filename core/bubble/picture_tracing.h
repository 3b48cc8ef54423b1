#pragma once

#include "core/bubble/patch.h"

namespace levelscope::bubble {

/// Pixels as 0xAARRGGBB, not premultiplied, row by row.
struct Picture {
  int width = 0;
  int height = 0;
  std::vector<std::uint32_t> pixels;
};

struct Tracing {
  int colours = 4;
  int rows = 8;                ///< The picture keeps its proportions within these and the board's width.
  bool dropBackground = true;  ///< Leave out the colour around the picture's edge, if one clearly is.
};

/// The picture as bubbles, less its empty margins, centred and touching the ceiling. Its colours are gathered into
/// `colours` groups, or fewer if it has fewer, and each group gets a game colour of its own. Transparent parts stay
/// empty. `looks` are the game's colours as 0xRRGGBB.
Board tracePicture(const Picture& picture, const Grid& grid, const Tracing& tracing,
                   const std::array<std::uint32_t, kColourCount>& looks);

}  // namespace levelscope::bubble
