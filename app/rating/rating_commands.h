#pragma once

#include "app/rating/live_ratings.h"

namespace levelscope {

struct GenerateRequest;
struct Target;
struct Tuned;

/// What the user can ask of the bots. One piece of work runs at a time, in the background, with Cancel.
class RatingCommands : public QObject {
  Q_OBJECT

 public:
  RatingCommands(QWidget& window, Workspace& workspace, Modes& modes, LiveRatings& ratings, Feedback& feedback);

  const QList<QAction*>& actions() const { return m_actions; }
  const QList<QAction*>& packActions() const { return m_packActions; }
  double wantedRate() const { return m_wantedRate; }
  void setWantedRate(double rate) { m_wantedRate = rate; }

  /// Opens one of the chosen bot's rated games in the debugger.
  void watch(std::size_t game);
  void solve();
  void tune();
  /// How tuning is going on the current level, or what it changed to make it. Empty if neither.
  QString tuningNews() const;
  void setAllowance(int allowance);
  void setAllowanceForWantedRate();
  void setStarsForWantedRate();

 signals:
  /// The user gave another in a dialog.
  void wantedRateAsked(double points);
  void tuningWentOn();

 private:
  /// The work is dropped as soon as `isWanted` says no, as after an edit.
  template <class Work, class Done>
  void start(std::function<bool()> isWanted, const QString& title, Frame steps, Work work, Done done);
  std::function<bool()> whileLevelStays() const;
  void dropUnwantedWork();
  void finishTuning(Document& document, const LevelPtr& before, const Target& target, const Tuned& tuned,
                    const QStringList& changes);
  void askToTune();
  void askToGenerate();
  void addGenerated(const GenerateRequest& request, const std::vector<Tuned>& made);
  void ratePack(const std::function<void(const std::vector<Summary>&)>& then);
  void sortPack();
  void exportRatings(const QString& suffix, const QString& filter);
  const LevelPtr& level() const { return m_workspace.current()->level(); }

  QWidget& m_window;
  Workspace& m_workspace;
  Modes& m_modes;
  LiveRatings& m_ratings;
  Feedback& m_feedback;
  QList<QAction*> m_actions;
  QList<QAction*> m_packActions;
  double m_wantedRate = 0.6;
  std::uint64_t m_nextSeed = 1;
  std::function<bool()> m_isWanted;
  std::weak_ptr<const Level> m_tuned;  ///< The level being tuned, and then the result.
  QString m_tuningResult;
  QTimer m_tuningTicks;  ///< Runs while it is being tuned.
  Job m_job;
};

}  // namespace levelscope
