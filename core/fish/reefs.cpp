#include "core/fish/reefs.h"

#include <bit>

namespace levelscope::fish {

const Fields<Reefs>& Reefs::fields() {
  static const Fields<Reefs> kFields{field(&Reefs::tileSize, {.key = "reef_tile",
                                                              .label = "Reef tile",
                                                              .help = "The side of one square of reef.",
                                                              .min = 4,
                                                              .max = 10'000,
                                                              .unit = "px",
                                                              .omitDefault = true})};
  return kFields;
}

void Reefs::set(Tile tile, bool reef) {
  if (at(tile) == reef) return;
  if (tile.column >= m_columns) {
    const auto wider = static_cast<int>(std::bit_ceil(static_cast<unsigned>(tile.column) + 1));
    std::vector<std::uint8_t> tiles(static_cast<std::size_t>(rows()) * wider);
    for (int row = 0; row < rows(); ++row)
      std::copy_n(m_tiles.begin() + row * m_columns, m_columns, tiles.begin() + row * wider);
    m_tiles = std::move(tiles);
    m_columns = wider;
  }
  if (tile.row >= rows()) m_tiles.resize(static_cast<std::size_t>(tile.row + 1) * m_columns);
  m_tiles[tile.row * m_columns + tile.column] = reef ? 1 : 0;
  m_count += reef ? 1 : -1;
}

bool Reefs::block(Vec2 from, Vec2 to) const {
  if (!any()) return false;
  Tile tile = tileAt(from);
  const Tile last = tileAt(to);
  if (tile == last) return false;
  // One axis moves at a time, so the way cannot slip between two reefs that meet at a corner.
  const Vec2 way = to - from;
  const Tile step{way.x > 0 ? 1 : -1, way.y > 0 ? 1 : -1};
  bool inside = at(tile);
  while (tile != last) {
    const double toColumnEdge = std::abs((tile.column + (way.x > 0 ? 1 : 0)) * tileSize - from.x);
    const double toRowEdge = std::abs((tile.row + (way.y > 0 ? 1 : 0)) * tileSize - from.y);
    if (tile.row == last.row ||
        (tile.column != last.column && toColumnEdge * std::abs(way.y) <= toRowEdge * std::abs(way.x))) {
      tile.column += step.column;
    } else {
      tile.row += step.row;
    }
    if (at(tile) && !inside) return true;
    inside = at(tile);
  }
  return false;
}

}  // namespace levelscope::fish
