#pragma once

#include "core/formats/tiled_map.h"

// Decoding a layer's cells. Everything here throws Refusal.
namespace levelscope::tiled {

/// Takes the cells of a layer, or of one chunk of it, in order.
class Patch {
 public:
  Patch(Map& map, const QRect& area) : m_map(map), m_area(area) {}

  void addNumber(std::string_view gid);
  void addText(std::string_view text, std::string_view encoding, std::string_view compression);
  /// Refuses if there were too few or too many.
  void finish() const;

 private:
  void add(std::uint32_t gid);
  void addBase64(std::string_view text, std::string_view compression);

  Map& m_map;
  QRect m_area;
  int m_x = 0;
  int m_y = 0;
  std::int64_t m_count = 0;
};

/// Puts the layer's name before a refusal from a Patch.
void readLayerData(const Attributes& layer, const std::function<void()>& read);

}  // namespace levelscope::tiled
