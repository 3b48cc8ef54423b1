#pragma once

#include "app/canvas/kept_picture.h"
#include "app/fish/level_cast.h"

namespace levelscope::fish {

/// The sea and fish that the editor shows. A small edit of a crowd draws only the patch that it changed.
class LevelPicture {
 public:
  /// The `chosen` things, rising, are lit up.
  void paint(const Surface& surface, const LevelPtr& level, const std::vector<Members>& members,
             std::span<const ThingId> chosen);
  /// False spares a search of all the placed fish for paths.
  bool mayHavePatrollers() const { return m_patrollers; }

 private:
  /// Around all that looks different in this level.
  QRectF areaChangedIn(const FishLevel& level, const Viewport& view);

  KeptPicture m_picture;
  LevelPtr m_level = std::make_shared<FishLevel>();
  std::vector<Members> m_members;
  std::vector<ThingId> m_chosen;
  CrowdPlan m_plan;
  bool m_patrollers = false;
};

}  // namespace levelscope::fish
