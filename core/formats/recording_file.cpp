#include "core/formats/recording_file.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QTextStream>

#include "core/base/memory_guard.h"
#include "core/formats/pack_file.h"
#include "core/formats/side_files.h"
#include "core/formats/text_file.h"

namespace levelscope {

bool isRecordingFile(const QString& path) {
  const QFileInfo info(path);
  if (info.suffix().compare(kRecordingSuffix, Qt::CaseInsensitive) == 0) return true;
  static const QRegularExpression kOpening(R"(^\s*\{\s*"format"\s*:[^,]*,\s*"recording"\s*:\s*\{\s*"seed")");
  QFile file(path);
  return info.isFile() && file.open(QIODevice::ReadOnly) && kOpening.match(QTextStream(&file).read(200)).hasMatch();
}

Result<LoadedRecording> openRecording(const QString& path) {
  auto loaded = readText(path).and_then(readRecording);
  if (!loaded) return failure("{}", aboutFile(path, loaded.error()));
  anchorAttachments({&loaded->recording.script.level, 1}, path);
  for (std::string& warning : loaded->warnings) warning = aboutFile(path, warning);
  return loaded;
}

Result<void> saveRecording(const Recording& recording, const QString& path) {
  const auto save = [&] {
    SideFiles sideFiles(path);
    Recording moved = recording;
    moved.script.level = sideFiles.relocated(moved.script.level);
    const std::string text = writeRecording(moved);
    valueOrRefuse(checkReadable(text));
    valueOrRefuse(sideFiles.saveWith(text));
  };
  return catchRefusalAndExhaustion(save).map_error([&](const std::string& reason) { return aboutFile(path, reason); });
}

}  // namespace levelscope
