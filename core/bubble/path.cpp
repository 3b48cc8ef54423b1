#include "core/bubble/path.h"

namespace levelscope::bubble {

std::optional<double> Leg::contactAt(Vec2 centre, double contact) const {
  const double across = clearance(centre);
  if (across > contact + kTie) return std::nullopt;
  const double along = dot(heading, centre - origin);
  // A graze within a tie is made exact, because the root would blow its rounding error up past a tie.
  const double halfChord = across < contact - kTie ? std::sqrt(contact * contact - across * across) : 0;
  if (along - halfChord > to + kTie || along + halfChord < from) return std::nullopt;
  return std::max(from, along - halfChord);
}

Path::Path(const Grid& grid, int height, Aim aim)
    : m_launcher(launcherAt(grid, height)),
      m_heading(headingOf(degreesOf(aim))),
      m_span(grid.width() - 1),
      m_length(distanceTo(0.5)) {}

int Path::legIndexAt(double flown) const {
  return floorOf(std::min(flown, m_length) * std::abs(m_heading.x) / m_span + 0.5);
}

Leg Path::leg(int index) const {
  const double sideways = std::abs(m_heading.x);
  if (sideways == 0) return {m_launcher, m_heading, 0, m_length};
  const double sign = (m_heading.x > 0) == (index % 2 == 0) ? 1 : -1;
  return {{m_launcher.x - sign * index * m_span, m_launcher.y},
          {sign * sideways, m_heading.y},
          std::max(0.0, (index - 0.5) * m_span / sideways),
          std::min(m_length, (index + 0.5) * m_span / sideways)};
}

std::vector<Vec2> Path::corners(double from, double to) const {
  std::vector<Vec2> points{at(from)};
  for (int index = legIndexAt(from); index < legIndexAt(to); ++index) points.push_back(leg(index).at(leg(index).to));
  points.push_back(at(to));
  return points;
}

}  // namespace levelscope::bubble
