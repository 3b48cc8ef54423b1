#include "app/shell/pack_exporter.h"

#include <QDir>
#include <QPointer>

#include "app/game/run_picture.h"
#include "app/look/qt_text.h"
#include "app/shell/file_texts.h"
#include "app/shell/pack_edits.h"
#include "app/widgets/file_dialogs.h"
#include "core/formats/text_file.h"

namespace levelscope {
namespace {

/// It differs from the pack's own name and from an import's, so that accepting it replaces neither.
QString exportSuggestion(const Document& document, const QString& suffix) {
  const QString name = stemOf(document) + "-export." + suffix;
  return document.path().isEmpty() ? name : QFileInfo(document.path()).dir().filePath(name);
}

QImage pictureOf(const LevelPtr& level) {
  constexpr double kLongestSide = 1200;
  constexpr double kMargin = 14;
  const GameUi& ui = uiOf(level->game());
  const QRectF bounds = ui.bounds(*level);
  const QSizeF size = bounds.size().scaled(kLongestSide, kLongestSide, Qt::KeepAspectRatio).expandedTo({200, 200});
  return pictureOnCanvas(Viewport::fitting(bounds, size.toSize(), kMargin), 1,
                         [&](const Surface& surface) { ui.paintLevel(surface, level, GameUi::Detail::Editing); });
}

}  // namespace

bool canExport(const Document& document, const FileFormat& format) {
  const auto fits = [&](const LevelPtr& level) {
    return format.game.empty() || format.game == level->game().info().key;
  };
  return format.holds == FileFormat::Holds::OneLevel ? fits(document.level())
                                                     : std::ranges::any_of(document.pack().levels, fits);
}

void PackExporter::exportAs(Document& document, const FileFormat& format) {
  const QString path = askForSavePath(&m_window, tr("Export as %1").arg(titleOf(format)), filterOf(format),
                                      format.suffixes, exportSuggestion(document, format.suffixes[0]));
  if (path.isEmpty()) return;
  Pack pack = document.pack();
  if (format.holds == FileFormat::Holds::OneLevel) pack = {{}, {document.level()}, {}, true};
  if (&format == fileFormats().data()) pack = {{}, selectedLevels(document), {}, true};
  run(document, path, [pack, path](const KeepGoing& keepGoing) { return savePack(pack, path, keepGoing); });
}

void PackExporter::exportPicture(Document& document) {
  const QString path = askForSavePath(&m_window, tr("Export a Picture of the Level"), tr("PNG picture (*.png)"),
                                      {"png"}, exportSuggestion(document, "png"));
  if (path.isEmpty()) return;
  run(document, path, [path, picture = pictureOf(document.level())](const KeepGoing& keepGoing) -> Result<Warnings> {
    const std::string png = pngOf(picture);
    if (!keepGoing(100)) return Warnings();
    return saveBytes(path, png).map([] { return Warnings(); }).map_error([&](const std::string& reason) {
      return aboutFile(path, reason);
    });
  });
}

void PackExporter::run(Document& document, const QString& path, const FileWriting& write) {
  const QString name = QFileInfo(path).fileName();
  ++m_exports;
  writeInBackground(m_feedback, tr("Exporting %1").arg(name), write,
                    [&, source = QPointer(&document)](const std::optional<Result<Warnings>>& written) {
                      --m_exports;
                      if (written && !*written) {
                        emit m_feedback.failed(tr("The export failed."), qt(written->error()));
                        return;
                      }
                      emit m_feedback.remarked((written ? tr("Exported %1") : tr("%1 was not exported")).arg(name));
                      if (written && !source.isNull())
                        listWarnings(*source, tr("%1 was exported, but not all of it fits the format."), path,
                                     **written);
                    });
}

}  // namespace levelscope
