#pragma once

#include "app/canvas/surface.h"
#include "core/bubble/bubble_run.h"

namespace levelscope::bubble {

/// The pops, falls and points that follow a shot. They are for the eye alone, and no part of the run.
class Effects {
 public:
  /// False once nothing moves.
  bool advance(const BubbleRun& run, std::span<const Event> events);
  void clear();
  void paint(const Surface& surface, double floorY) const;

 private:
  struct Piece {
    Vec2 centre;
    Kind kind;
    bool falls;
    int age;  ///< Negative while it waits its turn.
  };
  struct Points {
    Vec2 centre;
    std::int64_t gained;
    int age;
  };

  std::vector<Piece> m_pieces;
  std::vector<Points> m_points;
};

}  // namespace levelscope::bubble
