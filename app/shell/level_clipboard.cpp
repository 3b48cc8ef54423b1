#include "app/shell/level_clipboard.h"

#include <future>

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>
#include <QThreadPool>

#include "core/formats/side_files.h"
#include "core/store/pack_json.h"

namespace levelscope {
namespace {

constexpr QLatin1StringView kLevelsType("application/x-levelscope-levels");

QByteArray clipboardTextOf(Pack pack) {
  for (LevelPtr& level : pack.levels) {
    // Text has no folder for a relative path to start from.
    if (const QString file = fileOf(level->attachment); !file.isEmpty()) {
      const std::shared_ptr<Level> anchored = level->copy();
      anchored->attachment.path = file.toStdString();
      level = anchored;
    }
  }
  return QByteArray::fromStdString(writePack(pack));
}

/// Its text is written in the background, since the window must answer at once when another program asks for it.
class LevelsData final : public QMimeData {
 public:
  explicit LevelsData(std::vector<LevelPtr> levels)
      : m_levels(std::move(levels)),
        m_text(std::async(std::launch::deferred, clipboardTextOf, Pack{{}, m_levels, {}, true})) {
    QThreadPool::globalInstance()->start([text = m_text] { text.wait(); });
  }

  const std::vector<LevelPtr>& levels() const { return m_levels; }
  QStringList formats() const override { return {kLevelsType, "text/plain"}; }

 private:
  QVariant retrieveData(const QString& type, QMetaType /*preferred*/) const override {
    return hasFormat(type) ? m_text.get() : QVariant();
  }

  std::vector<LevelPtr> m_levels;
  std::shared_future<QByteArray> m_text;
};

}  // namespace

void copyLevels(std::vector<LevelPtr> levels) {
  QGuiApplication::clipboard()->setMimeData(new LevelsData(std::move(levels)));
}

std::vector<LevelPtr> copiedLevels() {
  const auto* own = dynamic_cast<const LevelsData*>(QGuiApplication::clipboard()->mimeData());
  return own != nullptr ? own->levels() : std::vector<LevelPtr>();
}

QString copiedText() {
  const QMimeData* data = QGuiApplication::clipboard()->mimeData();
  // An editor's own format may come with text that reads as a level.
  const auto isEditors = [](const QString& type) { return type.contains("levelscope") && type != kLevelsType; };
  return data == nullptr || std::ranges::any_of(data->formats(), isEditors) ? QString() : data->text();
}

std::vector<LevelPtr> levelsIn(const QString& text) {
  Result<LoadedPack> loaded = readPack(text.toStdString());
  return loaded ? std::move(loaded->pack.levels) : std::vector<LevelPtr>();
}

}  // namespace levelscope
