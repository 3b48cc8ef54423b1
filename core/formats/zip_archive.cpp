#include "core/formats/zip_archive.h"

#include <QDateTime>

#include <zip.h>

#include "core/base/text.h"
#include "core/formats/text_file.h"

namespace levelscope {
namespace {

using ZipSource = std::unique_ptr<zip_source_t, decltype(&zip_source_free)>;

std::string shownName(const QByteArray& stored) { return excerpt(QString::fromUtf8(stored).toStdString()); }

zip_t* openArchive(const ZipSource& source, int flags) {
  if (!source) throw std::bad_alloc();
  zip_error_t error;
  zip_error_init(&error);
  zip_t* archive = zip_open_from_source(source.get(), flags, &error);
  const std::string reason = zip_error_strerror(&error);
  zip_error_fini(&error);
  if (archive == nullptr) refuse("this is not a whole ZIP archive, as an osu!mania set is: {}", reason);
  zip_source_keep(source.get());
  return archive;
}

}  // namespace

ZipReader::ZipReader(QByteArray bytes) : m_bytes(std::move(bytes)), m_archive(nullptr, zip_discard) {
  const ZipSource source(zip_source_buffer_create(m_bytes.constData(), m_bytes.size(), 0, nullptr), zip_source_free);
  m_archive.reset(openArchive(source, ZIP_RDONLY));
}

std::size_t ZipReader::size() const { return static_cast<std::size_t>(zip_get_num_entries(m_archive.get(), 0)); }

QByteArray ZipReader::nameOf(std::size_t entry) const { return zip_get_name(m_archive.get(), entry, ZIP_FL_ENC_RAW); }

std::uint64_t ZipReader::sizeOf(std::size_t entry) const {
  zip_stat_t stat;
  zip_stat_init(&stat);
  zip_stat_index(m_archive.get(), entry, 0, &stat);
  return stat.size;
}

void ZipReader::reserve(std::size_t entry) {
  if (sizeOf(entry) > kMostFileBytes - m_unpacked)
    refuse("with '{}' the archive unpacks to more than the limit of {} MiB", shownName(nameOf(entry)),
           kMostFileBytes >> 20);
  m_unpacked += sizeOf(entry);
}

QByteArray ZipReader::read(std::size_t entry) {
  const std::string name = shownName(nameOf(entry));
  const std::uint64_t size = sizeOf(entry);
  const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(zip_fopen_index(m_archive.get(), entry, 0), zip_fclose);
  if (!file) refuse("'{}' cannot be unpacked: {}", name, zip_strerror(m_archive.get()));
  QByteArray content(static_cast<qsizetype>(size), Qt::Uninitialized);
  const zip_int64_t got = zip_fread(file.get(), content.data(), size);
  // Reading on checks the checksum, and finds a size that was understated.
  char more = 0;
  const zip_int64_t beyond = zip_fread(file.get(), &more, 1);
  if (got < 0 || beyond < 0) refuse("'{}' is corrupt: {}", name, zip_file_strerror(file.get()));
  if (got != content.size() || beyond > 0) {
    refuse("'{}' is corrupt: it does not unpack to its stated size of {} bytes (the limit is {} MiB)", name, size,
           kMostFileBytes >> 20);
  }
  return content;
}

std::string zipOf(const std::vector<ZipEntry>& entries) {
  // ZIP keeps local times, so this is the same date in every zone.
  const auto date = static_cast<std::time_t>(QDateTime(QDate(2000, 1, 1), QTime(12, 0)).toSecsSinceEpoch());
  const ZipSource output(zip_source_buffer_create(nullptr, 0, 0, nullptr), zip_source_free);
  std::unique_ptr<zip_t, decltype(&zip_discard)> archive(openArchive(output, ZIP_TRUNCATE), zip_discard);
  const auto require = [&](bool done) {
    if (!done) refuse("cannot be packed: {}", zip_strerror(archive.get()));
  };
  for (const auto& [name, bytes, compress] : entries) {
    const ZipSource content(zip_source_buffer(archive.get(), bytes->data(), bytes->size(), 0), zip_source_free);
    const zip_int64_t entry = zip_file_add(archive.get(), name.c_str(), content.get(), 0);
    require(entry >= 0);
    zip_source_keep(content.get());
    require(zip_set_file_compression(archive.get(), entry, compress ? ZIP_CM_DEFLATE : ZIP_CM_STORE,
                                     compress ? 6 : 0) == 0 &&
            zip_file_set_mtime(archive.get(), entry, date, 0) == 0);
  }
  require(zip_close(archive.get()) == 0);
  std::ignore = archive.release();

  zip_stat_t stat;
  zip_stat_init(&stat);
  if (zip_source_stat(output.get(), &stat) != 0 || zip_source_open(output.get()) != 0) refuse("cannot be packed");
  std::string packed(stat.size, '\0');
  if (zip_source_read(output.get(), packed.data(), packed.size()) != std::ssize(packed)) refuse("cannot be packed");
  return packed;
}

}  // namespace levelscope
