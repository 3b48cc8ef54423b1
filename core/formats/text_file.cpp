#include "core/formats/text_file.h"

#include <QFileInfo>
#include <QSaveFile>
#include <QStringDecoder>

#include "core/base/byte_search.h"
#include "core/base/memory_guard.h"
#include "core/formats/scan.h"

namespace levelscope {
namespace {

auto tooLargeToSave() {
  return failure("cannot be saved: it would pass the limit of {} MiB and not open again", kMostFileBytes >> 20);
}

}  // namespace

Result<QByteArray> readBytes(const QString& path) {
  if (QFileInfo(path).isDir()) return failure("this is a folder, expected a file");
  QFile file(path);
  if (!file.open(QIODevice::ReadOnly)) return failure("cannot be read: {}", file.errorString().toStdString());
  QByteArray bytes;
  // A pipe has no size, so the limit is also checked while reading.
  while (file.size() <= kMostFileBytes && bytes.size() <= kMostFileBytes) {
    const QByteArray piece = file.read(std::max<qint64>(file.bytesAvailable(), 1 << 16));
    if (file.error() != QFile::NoError) return failure("cannot be read: {}", file.errorString().toStdString());
    if (piece.isEmpty()) return bytes;
    bytes += piece;
  }
  return failure("the file is larger than the limit of {} MiB", kMostFileBytes >> 20);
}

DecodedText decodeLeniently(const QByteArray& bytes) {
  // In pieces, since the largest file would not fit in a gigabyte as one QString.
  constexpr qsizetype kPieceBytes = 1 << 15;
  const auto encoding = QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8);
  QStringDecoder decoder(encoding);
  QStringEncoder encoder(QStringConverter::Utf8);
  const auto toUtf8 = [&](const QByteArray& piece) -> QByteArray { return encoder(QString(decoder(piece))); };
  std::string text;
  text.reserve(bytes.size());
  for (qsizetype done = 0; done < bytes.size(); done += kPieceBytes)
    text += viewOf(toUtf8(bytes.mid(done, kPieceBytes)));

  // Qt holds back a character that is cut short until something follows it.
  const bool endsWhole = toUtf8(QStringEncoder(encoding)(u"\n")) == "\n";
  if (endsWhole && !decoder.hasError() && !encoder.hasError()) return {std::move(text), {}};
  const std::size_t line = 1 + countOf<'\n'>(std::string_view(text).substr(0, text.find("\xEF\xBF\xBD")));
  return {std::move(text), say("line {}: holds bytes that are not {} text", line, decoder.name())};
}

Result<std::string> decodeText(const QByteArray& bytes) {
  DecodedText decoded = decodeLeniently(bytes);
  if (!decoded.fault.empty()) return failure("{}; save the file as UTF-8", decoded.fault);
  return std::move(decoded.text);
}

Result<std::string> readText(const QString& path) {
  return catchRefusalAndExhaustion([&] { return valueOrRefuse(readBytes(path).and_then(decodeText)); });
}

void requireRoomInFile(std::size_t bytes) {
  if (bytes > kMostFileBytes) refuse("{}", tooLargeToSave().value());
}

Result<void> saveBytes(const QString& path, std::string_view bytes) {
  if (std::ssize(bytes) > kMostFileBytes) return tooLargeToSave();
  QSaveFile file(path);
  // On a full disk, commit() alone can report success for a truncated file.
  if (file.open(QIODevice::WriteOnly) && file.write(bytes.data(), std::ssize(bytes)) == std::ssize(bytes) &&
      file.flush() && file.commit())
    return {};
  return failure("cannot be saved: {}", file.errorString().toStdString());
}

}  // namespace levelscope
