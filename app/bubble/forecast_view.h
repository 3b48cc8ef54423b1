#pragma once

#include <QTimer>

#include "app/canvas/surface.h"
#include "app/widgets/job.h"
#include "core/bubble/forecast.h"

namespace levelscope::bubble {

/// Shows, while editing, what popping the group under the pointer would drop and what a first shot can reach. The
/// searches start when their answer is first wanted, and only a small board's pop is not left to a worker.
class ForecastView : public QObject {
  Q_OBJECT

 public:
  ForecastView();

  void showDrops(bool shown);
  void showReach(bool shown);

  void paint(const Surface& surface, const LevelPtr& level, std::optional<Hex> hovered);
  /// The widest range of aims into a cell, while the reach is shown.
  std::optional<AimRange> aimsAt(const LevelPtr& level, Place place) const;

 signals:
  void changed();

 private:
  bool hasPopOf(const LevelPtr& level, Hex hex) const;
  void findPop(const LevelPtr& level, Hex hex);
  void findReach(const LevelPtr& level);
  void paintPop(const Surface& surface, const BubbleLevel& level, Hex hex) const;
  void paintReach(const Surface& surface, const Grid& grid) const;
  void paintKey(const Surface& surface, const BubbleLevel& level, bool pointing) const;

  bool m_showsDrops = true;
  bool m_showsReach = false;
  LevelPtr m_popLevel;
  Hex m_popHex;
  PopForecast m_pop;
  LevelPtr m_reachLevel;
  std::vector<Landing> m_reach;
  // Neither search can be interrupted, so each waits for its last run and then asks again.
  Job m_popJob;
  Job m_reachJob;
  QTimer m_rest;  // A large board is searched once the hand has stopped, or each stroke would keep a core busy.
  std::pair<LevelPtr, Hex> m_restingOn;
};

}  // namespace levelscope::bubble
