#include "app/sound/song_source.h"

#include <QDateTime>
#include <QFileInfo>
#include <QPointer>

#include "app/look/qt_text.h"
#include "app/widgets/job.h"
#include "core/formats/music_file.h"
#include "core/formats/side_files.h"

namespace levelscope::sound {
namespace {

/// Tells one version of one file from any other.
struct SongKey {
  std::shared_ptr<const std::string> bytes{};
  QString file{};
  qint64 size = 0;
  QDateTime modified{};

  bool operator==(const SongKey&) const = default;
};

SongKey songKeyOf(const Attachment& attachment) {
  if (attachment.bytes) return {attachment.bytes};
  const QFileInfo file(fileOf(attachment));
  return {nullptr, file.filePath(), file.size(), file.lastModified()};
}

}  // namespace

class SongSource::Load {
 public:
  static std::shared_ptr<Load> of(const Attachment& attachment) {
    static std::vector<std::weak_ptr<Load>> all;
    std::erase_if(all, [](const std::weak_ptr<Load>& each) { return each.expired(); });
    const SongKey wanted = songKeyOf(attachment);
    for (const std::weak_ptr<Load>& each : all) {
      if (each.lock()->m_key == wanted) return keep(each.lock());
    }
    auto load = std::make_shared<Load>();
    load->m_key = wanted;
    load->m_job.start(
        [attachment](const KeepGoing& keepGoing) {
          return decodeAudio(attachment, keepGoing).map([](Audio audio) {
            return std::make_shared<const Song>(std::move(audio));
          });
        },
        [weak = std::weak_ptr(load)](const Result<SongPtr>& result) { finish(weak.lock(), result); });
    all.push_back(load);
    return load;
  }

  SongPtr song;
  QString error;
  bool reported = false;
  std::vector<QPointer<SongSource>> waiting;

 private:
  /// The last song stays loaded after its sources have gone.
  static std::shared_ptr<Load> keep(std::shared_ptr<Load> load) {
    static std::shared_ptr<Load> last;
    if (load->song) last = load;
    return load;
  }

  static void finish(const std::shared_ptr<Load>& load, const Result<SongPtr>& result) {
    if (result) {
      load->song = *result;
    } else {
      load->error = qt(result.error());
    }
    keep(load);
    for (const QPointer<SongSource>& source : std::exchange(load->waiting, {})) {
      if (source && source->m_load == load) source->announce();
    }
  }

  SongKey m_key;
  Job m_job;
};

void SongSource::setAttachment(const Attachment& attachment) {
  std::shared_ptr<Load> load = attachment.path.empty() ? nullptr : Load::of(attachment);
  if (load == m_load) return;
  m_load = std::move(load);
  if (isLoading()) m_load->waiting.emplace_back(this);
  announce();
}

SongPtr SongSource::song() const { return m_load ? m_load->song : nullptr; }

bool SongSource::isLoading() const { return m_load && !m_load->song && m_load->error.isEmpty(); }

QString SongSource::error() const { return m_load ? m_load->error : QString(); }

void SongSource::announce() {
  if (!error().isEmpty() && !std::exchange(m_load->reported, true)) {
    emit failed(tr("The music cannot be played. %1. Everything else works without it.").arg(error()));
  }
  emit changed();
}

}  // namespace levelscope::sound
