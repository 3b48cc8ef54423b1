#pragma once

#include "app/game/editor.h"
#include "app/tiles/chart_camera.h"
#include "app/tiles/chart_flaws.h"
#include "app/tiles/chart_keys.h"
#include "app/tiles/chart_playback.h"
#include "app/tiles/density_graph.h"
#include "app/tiles/tiles_gestures.h"

namespace levelscope::tiles {

class TilesCommands;

/// Holds the cursor, the selection and the playback. Gestures, keys, commands and panels all edit through it.
class TilesEditor final : public Editor {
  Q_OBJECT

 public:
  enum class Then : std::uint8_t { SelectChanged, SelectNone };

  explicit TilesEditor(const GameUi& ui);
  TilesEditor(const TilesEditor&) = delete;
  TilesEditor& operator=(const TilesEditor&) = delete;
  ~TilesEditor() override;

  const TilesLevel& chart() const { return asTiles(*level()); }
  /// Without the preview, if there is one.
  const TilesLevel& savedChart() const { return asTiles(*savedLevel()); }
  bool hasDraft() const { return level() != savedLevel(); }
  const Schedule& schedule() const { return *m_schedule; }
  const ChartCamera& camera() const { return m_camera; }
  ChartFrame graphStrip() const;
  ChartPlayback& playback() { return m_playback; }

  int snap() const { return kSnaps[swatch()]; }
  Beat step() const { return Beat::of(1, snap()); }
  void changeSnap(int finer);
  /// Never one before the chart begins, where the cursor could not follow.
  Beat lineNear(double ms) const;
  /// The cursor's own beat if it stands on one, also one of a finer snap, or else the nearest line.
  Beat cursorLine() const;
  /// Playback goes on from there.
  void setCursorMs(double ms);
  void stepCursor(int lines, Beat step);
  void stepToNote(int direction);
  void goToEdge(bool end);

  const Selection& selection() const { return m_selected.notes; }
  const std::optional<BeatRange>& range() const { return m_range; }
  void select(Selection notes, std::optional<BeatRange> range = {});
  /// An empty range selects nothing.
  void selectRange(BeatRange range);
  /// What Loop and Fill work on: the range, the bars of the selected notes, or some bars from the cursor's.
  BeatRange workingRange(int bars) const;

  /// Shows an edit of the saved chart without making it. One that changes nothing takes the preview back.
  void preview(const ChartEdit& edit, Then then = Then::SelectChanged);
  /// One undo step. It is ignored in the middle of a gesture.
  void apply(const QString& action, const ChartEdit& edit, Then then = Then::SelectChanged);
  void editSelection(const QString& action, const std::function<ChartEdit(const TilesLevel&, const Selection&)>& edit);

  void finishTyping() { m_keys.finish(); }

  std::vector<Choice> tools() const override;
  std::vector<Choice> swatches() const override;
  std::vector<PropertyGroup> selectionProperties() override;
  std::vector<QWidget*> createPanels() override;
  QWidget* createOptionsBar() override;
  QList<QAction*> createCommands() override;
  QString keyOfCommand(const char* name) const;
  void perform(EditCommand command) override;
  LevelPtr levelFromCursor() const override;
  std::optional<QRectF> shownAreaOf(ThingId thing) const override;

  void goTo(ThingId thing) override;

  QRectF home() const override { return m_camera.view().visibleWorld(); }
  std::optional<Viewport> ownView(QSizeF size) const override;
  void zoomOwnView(std::optional<double> factor) override;
  void centreOwnView(Vec2 centre) override;
  bool wheel(const Pointer& pointer, QPointF turn) override;
  Qt::CursorShape cursor() const override;
  bool wantsKey(QKeyCombination key) const override;
  void key(const Keystroke& stroke) override;
  void hide() override;

 signals:
  /// Not just another version of the last one.
  void otherLevelShown();
  /// The selection or the range has changed. `selectionChanged` is kept for when the Properties must.
  void marked();

 protected:
  void beginGesture(const Pointer& pointer) override;
  void continueGesture(const Pointer& from, const Pointer& to) override;
  QString endGesture() override;
  void paintLevel(const Surface& surface) override;
  void paintTools(const Surface& surface) override;
  QString describeAt(const Pointer& pointer) const override;
  void levelReplaced(bool sameLevel) override;

 private:
  /// Notes go by their places, which mean something only in one version of the level.
  struct NotesOf {
    LevelPtr level;
    Selection notes;
  };

  /// The earliest of the music, the first beat and the first note.
  double beginningMs() const;
  void showChart();
  void keepCursorOnItsBeat(const TempoMap& before);

  void showCursorAt(double ms);
  void followPointer();
  void scrollAtEdge();
  bool fits(const ChartEdit& edit);
  void adoptSelection(const ChartEdit& edit, Then then);
  void announceSelection();
  ChartPoint pointAt(QPointF screen) const;
  QPointF screenOf(const Pointer& pointer) const { return m_camera.view().toScreen(pointer.at); }
  TilesCommands& commands();

  mutable ChartCamera m_camera;  ///< It learns the canvas's size when asked for a view.
  ChartPlayback m_playback;
  ChartKeys m_keys{*this};
  std::unique_ptr<TilesCommands> m_commands;
  DensityGraph m_graph;

  LevelPtr m_shown;
  std::shared_ptr<const Schedule> m_schedule;
  std::uint64_t m_version = 0;
  ChartFlaws m_flaws;
  std::map<std::weak_ptr<const Level>, double, std::owner_less<>> m_cursorsLeft;

  NotesOf m_selected;
  NotesOf m_selectedBefore;  ///< Comes back when the edit is undone or cancelled.
  std::optional<BeatRange> m_range;
  bool m_showsProperties = false;
  std::optional<Clip> m_clip;

  ChartGesture m_gesture;
  ChartPoint m_press;
  QPointF m_pointerAt;
  bool m_dragged = false;
  QTimer m_edgeScroll;
  double m_wheelTurn = 0;
};

}  // namespace levelscope::tiles
