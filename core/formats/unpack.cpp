#include "core/formats/unpack.h"

#include <memory>

#define ZLIB_CONST
#include <zlib.h>
#include <zstd.h>

#include "core/base/result.h"

namespace levelscope {
namespace {

constexpr std::size_t kPieceBytes = 1 << 16;

}  // namespace

void unpackDeflate(std::string_view packed, const TakePiece& take) {
  constexpr int kEitherHeader = MAX_WBITS + 32;
  z_stream stream{};
  stream.next_in = reinterpret_cast<const Bytef*>(packed.data());
  stream.avail_in = static_cast<uInt>(packed.size());
  int status = inflateInit2(&stream, kEitherHeader);
  const std::unique_ptr<z_stream, decltype(&inflateEnd)> ender(&stream, inflateEnd);
  for (std::string piece(kPieceBytes, '\0'); status == Z_OK;) {
    stream.next_out = reinterpret_cast<Bytef*>(piece.data());
    stream.avail_out = kPieceBytes;
    status = inflate(&stream, Z_NO_FLUSH);
    take({piece.data(), kPieceBytes - stream.avail_out});
  }
  if (status == Z_MEM_ERROR) throw std::bad_alloc();
  if (stream.msg != nullptr) refuse("the zlib or gzip data is corrupt: {}", stream.msg);
  if (status != Z_STREAM_END) refuse("the zlib or gzip data is corrupt: it ends too soon");
}

void unpackZstd(std::string_view packed, const TakePiece& take) {
  const std::unique_ptr<ZSTD_DCtx, decltype(&ZSTD_freeDCtx)> context(ZSTD_createDCtx(), ZSTD_freeDCtx);
  ZSTD_inBuffer in{packed.data(), packed.size(), 0};
  std::string piece(kPieceBytes, '\0');
  for (std::size_t wanted = 1; wanted != 0 || in.pos < in.size;) {
    ZSTD_outBuffer out{piece.data(), piece.size(), 0};
    wanted = ZSTD_decompressStream(context.get(), &out, &in);
    if (ZSTD_isError(wanted) != 0) refuse("the zstd data is corrupt: {}", ZSTD_getErrorName(wanted));
    if (wanted != 0 && out.pos == 0 && in.pos == in.size) refuse("the zstd data is corrupt: it ends too soon");
    take({piece.data(), out.pos});
  }
}

}  // namespace levelscope
