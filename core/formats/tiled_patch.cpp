#include "core/formats/tiled_patch.h"

#include <charconv>

#include "core/base/byte_search.h"
#include "core/base/text.h"
#include "core/formats/scan.h"
#include "core/formats/text_file.h"
#include "core/formats/unpack.h"

namespace levelscope::tiled {
namespace {

/// Removes a number and the comma after it.
std::uint32_t takeGid(std::string_view& text) {
  std::uint32_t gid = 0;
  const auto [stop, error] = std::from_chars(text.data(), text.data() + text.size(), gid);
  if (const auto size = static_cast<std::size_t>(stop - text.data());
      error == std::errc() && size < text.size() && *stop == ',') {
    text.remove_prefix(size + 1);
    return gid;
  }
  const std::string_view written = takeUntil(text, ',');
  const auto number = integerIn(written);
  if (!number || *number < 0 || *number > std::numeric_limits<std::uint32_t>::max())
    refuse("a cell is '{}', expected a tile's number from 0 to 4294967295", excerpt(written));
  return static_cast<std::uint32_t>(*number);
}

}  // namespace

void Patch::add(std::uint32_t gid) {
  ++m_count;
  if (m_y == m_area.height() || m_area.width() == 0) return;
  if (gid != 0) m_map.place(m_area.x() + m_x, m_area.y() + m_y, gid);
  if (++m_x < m_area.width()) return;
  m_x = 0;
  ++m_y;
}

void Patch::addNumber(std::string_view gid) {
  m_map.spend(1);
  add(takeGid(gid));
}

void Patch::addText(std::string_view text, std::string_view encoding, std::string_view compression) {
  if (equalIgnoringCase(encoding, "base64")) {
    addBase64(text, compression);
    return;
  }
  if (!equalIgnoringCase(encoding, "csv")) refuse("the encoding is '{}', expected csv or base64", excerpt(encoding));
  m_map.spend(static_cast<std::int64_t>(countOf<','>(text)));
  while (!text.empty()) {
    for (std::string_view line = trimmed(takeLine(text)); !line.empty();) add(takeGid(line));
  }
}

void Patch::addBase64(std::string_view text, std::string_view compression) {
  QByteArray digits(text.data(), std::ssize(text));
  digits.removeIf([](char digit) { return digit == ' ' || (digit >= '\t' && digit <= '\r'); });
  const auto decoded = QByteArray::fromBase64Encoding(std::move(digits), QByteArray::AbortOnBase64DecodingErrors);
  if (!decoded) refuse("the data is not base64");
  // Up to here, a message can say how many cells there are.
  constexpr std::int64_t kMostSpareCells = 1'000'000;
  std::uint32_t gid = 0;
  unsigned bytes = 0;
  const TakePiece take = [&](std::string_view piece) {
    m_map.spend((bytes + std::ssize(piece)) / 4);
    for (const char byte : piece) {
      gid = gid >> 8U | std::uint32_t{static_cast<unsigned char>(byte)} << 24U;
      bytes = (bytes + 1) % 4;
      if (bytes == 0) add(gid);
    }
    if (m_count > std::int64_t{m_area.width()} * m_area.height() + kMostSpareCells) {
      refuse("the data goes on far past its size of {} by {}, so it is not unpacked up to the limit of {} MiB",
             m_area.width(), m_area.height(), kMostFileBytes >> 20);
    }
  };
  if (compression.empty()) {
    take(viewOf(*decoded));
  } else if (equalIgnoringCase(compression, "zlib") || equalIgnoringCase(compression, "gzip")) {
    unpackDeflate(viewOf(*decoded), take);
  } else if (equalIgnoringCase(compression, "zstd")) {
    unpackZstd(viewOf(*decoded), take);
  } else {
    refuse("the compression is '{}', expected zlib, gzip, zstd or none", excerpt(compression));
  }
  if (bytes != 0) refuse("the data ends in the middle of a cell");
}

void Patch::finish() const {
  const std::int64_t expected = std::int64_t{m_area.width()} * m_area.height();
  if (m_count != expected) {
    refuse("the data holds {}, expected {} for its size of {} by {}", counted(m_count, "cell"), expected,
           m_area.width(), m_area.height());
  }
}

void readLayerData(const Attributes& layer, const std::function<void()>& read) {
  try {
    read();
  } catch (const PastLimit& refusal) {
    throw PastLimit(say("layer '{}': {}", excerpt(layer.text("name")), refusal.what()));
  } catch (const Refusal& refusal) {
    refuse("layer '{}': {}", excerpt(layer.text("name")), refusal.what());
  }
}

}  // namespace levelscope::tiled
