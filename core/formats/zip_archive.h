#pragma once

#include <memory>
#include <string>
#include <vector>

#include <QByteArray>

struct zip;

// ZIP archives in memory. Nothing here touches the disk. These throw Refusal.
namespace levelscope {

class ZipReader {
 public:
  explicit ZipReader(QByteArray bytes);

  std::size_t size() const;
  /// As stored, in whatever encoding that is.
  QByteArray nameOf(std::size_t entry) const;
  /// Once unpacked, as the archive states it.
  std::uint64_t sizeOf(std::size_t entry) const;
  /// All that is to be read from one archive counts toward one limit.
  void reserve(std::size_t entry);
  /// Of an entry that has been reserved.
  QByteArray read(std::size_t entry);

 private:
  QByteArray m_bytes;
  std::unique_ptr<zip, void (*)(zip*)> m_archive;
  std::uint64_t m_unpacked = 0;
};

struct ZipEntry {
  std::string name;
  std::shared_ptr<const std::string> bytes;
  bool compress = true;
};

/// The same entries always give the same bytes.
std::string zipOf(const std::vector<ZipEntry>& entries);

}  // namespace levelscope
