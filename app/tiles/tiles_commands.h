#pragma once

#include <QAction>
#include <QPointer>

#include "app/sound/song_source.h"
#include "core/tiles/chart_grid.h"

namespace levelscope::tiles {

class TilesEditor;

/// The chart editor's part of the Level menu, and the bar above the canvas.
class TilesCommands : public QObject {
  Q_OBJECT

 public:
  explicit TilesCommands(TilesEditor& editor);

  const QList<QAction*>& menu() const { return m_menu; }
  QAction* named(const char* name) const { return findChild<QAction*>(name); }
  QWidget* createBar();

 signals:
  /// The event of this kind on this beat has been added, or was there already.
  void tempoEventWanted(levelscope::tiles::Beat beat, levelscope::tiles::TempoEvent::Kind kind);

 private:
  void addPlayback();
  void addNoteEdits();
  void addTiming();
  void addMusic();

  void changeRate(int faster);
  void setLoop(std::optional<BeatRange> beats);
  void addTempoEvent(TempoEvent::Kind kind);
  void nudge(double laterMs);
  void chooseMusic();
  void attachLoadedMusic();
  void showPlayback();
  QWidget* window() const;

  TilesEditor& m_editor;
  QList<QAction*> m_menu;
  QPointer<QWidget> m_bar;
  std::optional<BeatRange> m_loop;
  sound::SongSource m_chosenMusic;  ///< Attached once it has proved to be music.
  std::optional<Attachment> m_chosen;
};

}  // namespace levelscope::tiles
