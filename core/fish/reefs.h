#pragma once

#include <cstdint>
#include <vector>

#include "core/base/field.h"
#include "core/base/geometry.h"

namespace levelscope::fish {

struct Tile {
  int column = 0;
  int row = 0;
  bool operator==(const Tile&) const = default;
};

/// Square tiles that a fish's centre cannot enter. Beyond the painted part, all is open water.
class Reefs {
 public:
  static constexpr int kMostTiles = 1024;  ///< Each way.

  double tileSize = 40;

  bool any() const { return m_count > 0; }
  int columns() const { return m_columns; }
  int rows() const { return static_cast<int>(m_columns == 0 ? 0 : m_tiles.size() / m_columns); }

  bool at(Tile tile) const {
    return tile.column >= 0 && tile.row >= 0 && tile.column < m_columns &&
           static_cast<std::size_t>(tile.row) * m_columns + tile.column < m_tiles.size() &&
           m_tiles[tile.row * m_columns + tile.column] != 0;
  }
  static bool canHold(Tile tile) {
    return tile.column >= 0 && tile.row >= 0 && tile.column < kMostTiles && tile.row < kMostTiles;
  }
  void set(Tile tile, bool reef);

  Tile tileAt(Vec2 point) const {
    return {static_cast<int>(std::floor(point.x / tileSize)), static_cast<int>(std::floor(point.y / tileSize))};
  }
  Vec2 centreOf(Tile tile) const { return {(tile.column + 0.5) * tileSize, (tile.row + 0.5) * tileSize}; }
  bool covers(Vec2 point) const { return any() && at(tileAt(point)); }
  /// Whether the straight way enters a reef. One that starts inside a reef may leave it.
  bool block(Vec2 from, Vec2 to) const;

  static const Fields<Reefs>& fields();
  bool operator==(const Reefs&) const = default;

 private:
  int m_columns = 0;
  int m_count = 0;
  std::vector<std::uint8_t> m_tiles;
};

}  // namespace levelscope::fish
