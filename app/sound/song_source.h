#pragma once

#include <QObject>

#include "core/sound/song.h"

namespace levelscope::sound {

/// A level's music, loaded in the background. All sources of one file share one load and one copy, and the song last
/// asked for is kept, so going from the editor to play costs nothing.
class SongSource : public QObject {
  Q_OBJECT

 public:
  using QObject::QObject;

  /// Cheap when nothing has changed, so call it whenever the level has. It notices a file that was replaced or has
  /// appeared. A song that is already loaded is there on return; `changed` is emitted then too.
  void setAttachment(const Attachment& attachment);

  /// Null if there is none, while it loads, and if it failed.
  SongPtr song() const;
  bool isLoading() const;
  /// Why it failed, naming the file. Otherwise empty.
  QString error() const;

 signals:
  /// One of the three answers above has changed.
  void changed();
  /// With a sentence for `Feedback::warned`. Of all the sources that share a failed load, only the first says so.
  void failed(const QString& notice);

 private:
  class Load;

  void announce();

  std::shared_ptr<Load> m_load;
};

}  // namespace levelscope::sound
