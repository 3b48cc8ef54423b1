#pragma once

#include "core/formats/tiled_patch.h"

namespace levelscope::tiled {

/// Finds that a map is past a limit from the sizes that it declares, wherever in the file the excess lies. It decodes
/// only the outermost layers or chunks. Throws Refusal.
class Forecast {
 public:
  using Fill = std::function<void(Patch&)>;

  explicit Forecast(const Attributes& header) : m_map(header) {}

  /// For admitting layers and counting tilesets. It is not the map that is imported.
  Map& map() { return m_map; }
  /// `layer` and `fill` may be kept until `finish`.
  void add(const Attributes& layer, const QRect& area, const Fill& fill);
  void finish();

 private:
  struct Outermost {
    int reach;
    Attributes layer;
    QRect area;
    Fill fill;
  };

  Map m_map;
  std::int64_t m_cells = 0;
  /// To the left, the right, the top and the bottom.
  std::array<std::optional<Outermost>, 4> m_outermost;
};

/// Throws Refusal if XML is past a limit. It looks at the tags alone, many times as fast as they can be parsed, and
/// leaves any other fault to the parser.
void requireXmlWithinLimits(std::string_view text);

}  // namespace levelscope::tiled
