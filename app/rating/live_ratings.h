#pragma once

#include <deque>
#include <unordered_map>

#include <QTimer>

#include "app/rating/series.h"
#include "app/shell/modes.h"

namespace levelscope {

/// Rates in the background whatever is being looked at: the current level after each edit, then the pack's others.
class LiveRatings : public QObject {
  Q_OBJECT

 public:
  /// The games on one version of a level.
  struct Version {
    LevelPtr level;
    std::map<BotKind, Series> played{};
    std::map<BotKind, Series> unlimited{};  ///< With no limit on the allowance, for the curve against it.
  };

  LiveRatings(Workspace& workspace, Modes& modes);

  BotKind bot() const { return m_bot; }
  void setBot(BotKind bot);
  bool isOn() const { return m_on; }
  void setOn(bool on);
  /// While other work needs the processor.
  void setYielding(bool yielding);
  /// After the bots' skills have changed.
  void forgetAll();
  /// More is worked out for a panel that is showing.
  void setLevelShown(bool shown);
  void setPackShown(bool shown);

  /// Null on the start page.
  const LevelPtr& level() const { return m_now->level; }
  const Series& series(BotKind bot) const { return m_now->played[bot]; }
  const Series& unlimitedSeries() const;
  /// From the level as it was before the latest edit.
  std::optional<Change> change(BotKind bot) const;
  static Trial trialOf(const LevelPtr& level, BotKind bot);

  /// For the chosen bot; of no games if the level is not rated yet.
  Summary summaryOf(const LevelPtr& level) const;
  std::vector<Summary> packSummaries() const;
  /// It has neither been rated nor found to be blank or too slow.
  bool isWaiting(const LevelPtr& level) const { return keptOf(level) == nullptr; }
  void ask(const LevelPtr& level);
  void keep(const LevelPtr& level, const Summary& summary);

 signals:
  void levelRated();
  void packRated();

 private:
  struct Kept {
    std::weak_ptr<const Level> level;  // Tells a level from a later one at the same address.
    Summary summary;
  };
  struct Task {
    std::shared_ptr<Version> version;
    BotKind bot;
    bool unlimited = false;

    Series& series() const { return (unlimited ? version->unlimited : version->played)[bot]; }
  };

  const Kept* keptOf(const LevelPtr& level) const;
  void keepSeries(const LevelPtr& level, const Series& series);
  void follow(bool sameLevel);
  void restart();
  void startNext();
  std::optional<Task> neediestTask() const;
  double urgencyOf(const Task& task) const;
  LevelPtr nextUnratedLevel();
  void startSlice(const Task& task);
  void startPackLevel(const LevelPtr& level);

  Workspace& m_workspace;
  Modes& m_modes;
  BotKind m_bot = BotKind::Casual;
  bool m_on = true;
  bool m_yielding = false;
  bool m_levelShown = false;
  bool m_packShown = false;
  std::shared_ptr<Version> m_now = std::make_shared<Version>();
  std::shared_ptr<Version> m_before;
  std::deque<std::shared_ptr<Version>> m_recent;  // So that undo shows a rating at once.
  std::unordered_map<const Level*, Kept> m_kept;
  std::deque<std::weak_ptr<const Level>> m_asked;
  std::size_t m_packCursor = 0;
  double m_packSeconds = 0;
  QTimer m_wake;
  QTimer m_packNews;
  Job m_job;
};

}  // namespace levelscope
