#include "app/shell/level_clipboard.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

#include "core/formats/side_files.h"
#include "core/store/pack_json.h"

namespace levelscope {
namespace {

constexpr QLatin1StringView kLevelsType("application/x-levelscope-levels");

/// Writes its text only when another program asks for it.
class LevelsData final : public QMimeData {
 public:
  explicit LevelsData(std::vector<LevelPtr> levels) : m_levels(std::move(levels)) {}

  const std::vector<LevelPtr>& levels() const { return m_levels; }
  QStringList formats() const override { return {kLevelsType, "text/plain"}; }

 private:
  QVariant retrieveData(const QString& type, QMetaType /*preferred*/) const override {
    if (!hasFormat(type)) return {};
    Pack pack{{}, m_levels, {}, true};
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

  std::vector<LevelPtr> m_levels;
};

}  // namespace

void copyLevels(std::vector<LevelPtr> levels) {
  QGuiApplication::clipboard()->setMimeData(new LevelsData(std::move(levels)));
}

std::vector<LevelPtr> copiedLevels() {
  const QMimeData* data = QGuiApplication::clipboard()->mimeData();
  if (const auto* own = dynamic_cast<const LevelsData*>(data)) return own->levels();
  // An editor's own format may come with text that reads as a level, and is that editor's to paste.
  const auto isEditors = [](const QString& type) { return type.contains("levelscope") && type != kLevelsType; };
  if (data == nullptr || std::ranges::any_of(data->formats(), isEditors)) return {};
  const Result<LoadedPack> loaded = readPack(data->text().toStdString());
  return loaded ? loaded->pack.levels : std::vector<LevelPtr>();
}

}  // namespace levelscope
