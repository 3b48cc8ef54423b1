#include "tests/support/oversized_files.h"

#include <QStringEncoder>
#include <QtEndian>

#include <zlib.h>
#include <zstd.h>

#include "core/formats/zip_archive.h"

namespace levelscope::test {
namespace {

using OversizedFiles = std::vector<OversizedFile>;

constexpr int kPastAMillion = 1'000'001;
constexpr int kPastLevels = 10'001;

QByteArray filling(const QByteArray& piece, qsizetype bytes) { return piece.repeated(bytes / piece.size()); }
QByteArray commaList(const QByteArray& item, qsizetype count) { return (item + ",\n").repeated(count).chopped(2); }

QByteArray numberedPast1000(const QByteArray& before, const QByteArray& after) {
  QByteArray all;
  for (int number = 0; number <= 1000; ++number) all += before + QByteArray::number(number) + after;
  return all;
}

QByteArray jsonLevel(const QByteArray& game, const QByteArray& members) {
  return R"({"game": ")" + game + R"(", )" + members + "}";
}

QByteArray packEndingIn(const QByteArray& filler, qsizetype bulk, const QByteArray& last) {
  return R"({"format": 1, "levels": [)" + filling(filler + ",\n", bulk) + last + "]}";
}

void addOwnFormat(OversizedFiles& files) {
  const QByteArray oneFish = R"({"x": 1234.5, "y": 987.25, "size": 12, "speed": 1.5})";
  const QByteArray sea = jsonLevel("fish", R"("fish": [)" + commaList(oneFish, 20'000) + "]");
  const auto add = [&](const char* name, const char* limit, const QByteArray& filler, const QByteArray& last) {
    files.push_back({name, limit, [=](qsizetype bulk) { return packEndingIn(filler, bulk, last); }});
  };
  const auto list = [](const QByteArray& key, const char* item, int count) {
    return '"' + key + R"(": [)" + commaList(item, count) + "]";
  };
  add("fish.json", "limit of 1000000", sea, jsonLevel("fish", list("fish", "{}", kPastAMillion)));
  add("populations.json", "limit of 1000000", sea, jsonLevel("fish", list("populations", R"({"count": 500001})", 2)));
  add("notes.json", "limit of 1000000", sea, jsonLevel("tiles", list("notes", "{}", kPastAMillion)));
  add("throws.json", "limit of 100000", sea, jsonLevel("fruit", list("throws", "{}", 100'001)));
  add("rows.json", "limit of 1024", sea, jsonLevel("bubble", list("rows", R"("R")", 1025)));
  add("columns.json", "to 256", sea, jsonLevel("bubble", R"("columns": 257)"));
  add("keys.json", "limit of 1000 keys", sea, jsonLevel("fish", numberedPast1000("\"k", "\": 0,").chopped(1)));
  const QByteArray row = '"' + QByteArray("R G ").repeated(127) + '"';
  const QByteArray board = R"("columns": 256, "height": 1024, "rows": [)" + commaList(row, 1000);
  add("long-row.json", "at most 256", jsonLevel("bubble", board + "]"),
      jsonLevel("bubble", board + ",\n\"" + QByteArray("R ").repeated(257) + "\"]"));
  const QByteArray deep = jsonLevel("fish", R"("own": )" + QByteArray(64, '[') + QByteArray(64, ']'));
  add("nesting.json", "limit of 64", jsonLevel("fish", R"("own": [)" + QByteArray("0,").repeated(500'000) + "0]"),
      deep);
  files.push_back(
      {"levels.json", "limit of 10000", [=](qsizetype bulk) {
         const qsizetype each = 1 + bulk / kPastLevels / (oneFish.size() + 2);
         return packEndingIn(
             "{}", 0,
             commaList(jsonLevel("fish", list("fish", oneFish.constData(), static_cast<int>(each))), kPastLevels));
       }});
  files.push_back({"utf-16.json", "limit of 64", [=](qsizetype bulk) -> QByteArray {
                     return QStringEncoder(QStringConverter::Utf16LE, QStringConverter::Flag::WriteBom)(
                         QString::fromLatin1(packEndingIn(sea, bulk / 2, deep)));
                   }});
  files.push_back({"columns.levelrun", "to 256", [](qsizetype bulk) -> QByteArray {
                     return R"({"format": 1, "recording": {}, "inputs": [)" +
                            filling("{\"frame\": 1, \"shoot\": 90},\n", bulk) + R"({"shoot": 90}], "level": )" +
                            jsonLevel("bubble", R"("columns": 257)") + "}";
                   }});
}

void addFrozenBubble(OversizedFiles& files) {
  const QByteArray rows = "0   1   2   3   4   5   6   7\n  0   1   2   3   4   5   6\n";
  files.push_back({"levels.txt", "limit of 10000 levels", [=](qsizetype bulk) {
                     return (rows + filling(rows, bulk / kPastLevels) + '\n').repeated(kPastLevels);
                   }});
  files.push_back({"rows.txt", "limit of 1024 rows", [=](qsizetype bulk) -> QByteArray {
                     return filling(rows.repeated(512) + '\n', bulk) + rows.repeated(513);
                   }});
}

QByteArray packedCells(const QByteArray& compression, qsizetype bytes) {
  const QByteArray cells = filling(QByteArray("\1\0\0\0", 4), bytes);
  QByteArray packed(bytes, Qt::Uninitialized);
  if (compression == "zstd")
    return packed.left(static_cast<qsizetype>(ZSTD_compress(packed.data(), bytes, cells.data(), bytes, 1)));
  z_stream stream{};
  deflateInit2(&stream, 1, Z_DEFLATED, MAX_WBITS + (compression == "gzip" ? 16 : 0), 8, Z_DEFAULT_STRATEGY);
  stream.next_in = reinterpret_cast<Bytef*>(const_cast<char*>(cells.data()));
  stream.next_out = reinterpret_cast<Bytef*>(packed.data());
  stream.avail_in = stream.avail_out = static_cast<uInt>(bytes);
  deflate(&stream, Z_FINISH);
  deflateEnd(&stream);
  return packed.left(static_cast<qsizetype>(stream.total_out));
}

void addTmx(OversizedFiles& files) {
  const QByteArray chunk =
      R"(<chunk x="0" y="0" width="16" height="16">)" + QByteArray("1234,").repeated(255) + "1</chunk>\n";
  const auto layer = [](const QByteArray& chunks) -> QByteArray {
    return R"(<layer name="L"><data encoding="csv">)" + chunks + "</data></layer>";
  };
  const auto add = [&](const char* name, const char* limit, const QByteArray& size, const QByteArray& last) {
    files.push_back({name, limit, [=](qsizetype bulk) -> QByteArray {
                       return R"(<map orientation="hexagonal" )" + size + '>' + layer(filling(chunk, bulk) + chunk) +
                              last + "</map>";
                     }});
  };
  const QByteArray infinite = R"(infinite="1")";
  add("width.tmx", "limit of 256 columns", R"(width="257" height="16")", "");
  add("columns.tmx", "limit of 256 columns", infinite, layer(QByteArray(chunk).replace(R"(x="0")", R"(x="256")")));
  add("rows.tmx", "limit of 1024 rows", infinite, layer(QByteArray(chunk).replace(R"(y="0")", R"(y="-1024")")));
  add("nesting.tmx", "limit of 64", infinite, QByteArray("<group>").repeated(64) + QByteArray("</group>").repeated(64));
  add("keys.tmx", "limit of 1000 keys", infinite,
      "<properties>" + numberedPast1000("<property name=\"k", "\"/>") + "</properties>");
  const auto addPacked = [&](const char* name, const QByteArray& compression, int layers, qsizetype bytes) {
    files.push_back({name, "limit of 256 MiB", [=](qsizetype /*bulk*/) -> QByteArray {
                       const QByteArray one =
                           R"(<layer width="256" height="1024"><data encoding="base64" compression=")" + compression +
                           R"(">)" + packedCells(compression, bytes).toBase64() + "</data></layer>";
                       return R"(<map orientation="hexagonal" width="256" height="1024">)" + one.repeated(layers) +
                              "</map>";
                     }});
  };
  addPacked("zlib-layers.tmx", "zlib", 257, 1 << 20);
  addPacked("gzip-layers.tmx", "gzip", 257, 1 << 20);
  addPacked("zstd-layers.tmx", "zstd", 257, 1 << 20);
  addPacked("overlong-layer.tmx", "gzip", 1, 8 << 20);
}

void addTmj(OversizedFiles& files) {
  const auto chunk = [](const QByteArray& place) -> QByteArray {
    return "{" + place + R"(, "width": 16, "height": 16, "data": ")" +
           QByteArray("\1\0\0\0", 4).repeated(256).toBase64() + "\"}";
  };
  const auto add = [&](const char* name, const char* limit, const QByteArray& last) {
    files.push_back({name, limit, [=](qsizetype bulk) -> QByteArray {
                       const QByteArray first = chunk(R"("x": 0)") + ",\n";
                       return R"({"infinite": true, "layers": [{"chunks": [)" + filling(first, bulk) + first + last +
                              R"(]}], "orientation": "hexagonal", "type": "map"})";
                     }});
  };
  add("columns.tmj", "limit of 256 columns", chunk(R"("x": 256)"));
  add("rows-of-a-map.json", "limit of 1024 rows", chunk(R"("y": 1024)"));
  add("nesting.tmj", "limit of 64", QByteArray(64, '[') + QByteArray(64, ']'));
  add("keys.tmj", "limit of 1000 keys", '{' + numberedPast1000("\"k", "\": 0,").chopped(1) + '}');
  files.push_back({"zstd-layers.tmj", "limit of 256 MiB", [](qsizetype /*bulk*/) -> QByteArray {
                     const QByteArray one = R"({"width": 256, "height": 1024, "compression": "zstd", "data": ")" +
                                            packedCells("zstd", 1 << 20).toBase64() + "\"}";
                     return R"({"orientation": "hexagonal", "width": 256, "height": 1024, "layers": [)" +
                            commaList(one, 257) + "]}";
                   }});
}

QByteArray osuChart(qsizetype storyboardBytes, int notes) {
  return "osu file format v14\n[General]\nMode: 3\n[Difficulty]\nCircleSize:4\n[Events]\n" +
         filling(" M,0,12000,13000,320,240,100,80\n", storyboardBytes) + "[HitObjects]\n" +
         QByteArray("0,0,0,1\n").repeated(notes);
}

QByteArray osuSet(const QByteArray& filler, qsizetype copies, const QByteArray& last) {
  std::vector<ZipEntry> entries(copies, {"", std::make_shared<std::string>(filler.toStdString()), false});
  entries.push_back({"", std::make_shared<std::string>(last.toStdString())});
  for (int number = 0; ZipEntry & entry : entries) entry.name = std::to_string(number++) + ".osu";
  return QByteArray::fromStdString(zipOf(entries));
}

void addOsu(OversizedFiles& files) {
  files.push_back(
      {"notes.osu", "limit of 1000000 notes", [](qsizetype bulk) { return osuChart(bulk, kPastAMillion); }});
  files.push_back({"notes.osz", "limit of 1000000 notes", [](qsizetype bulk) {
                     return osuSet(osuChart(1'000'000, 1), bulk / 1'000'000, osuChart(0, kPastAMillion));
                   }});
  files.push_back({"levels.osz", "limit of 10000 levels", [](qsizetype bulk) {
                     return osuSet(osuChart(bulk / kPastLevels, 1), kPastLevels - 1, osuChart(0, 1));
                   }});
  files.push_back({"unpacked.osz", "limit of 256 MiB", [](qsizetype bulk) {
                     QByteArray set = osuSet(osuChart(1'000'000, 1), 1 + bulk / 1'000'000, osuChart(0, 1));
                     // Packing so much would take seconds, so the last chart only states that it is within the limit by
                     // a byte.
                     return set.replace(set.lastIndexOf("PK\1\2") + 24, 4, "\xFF\xFF\xFF\x0F");
                   }});
}

void addStepMania(OversizedFiles& files) {
  const QByteArray measure = "1000\r\n" + QByteArray("0000\r\n").repeated(7) + ",\r\n";
  const auto add = [&](const char* name, const char* limit, const QByteArray& head, int charts, int fullRows) {
    files.push_back({name, limit, [=](qsizetype bulk) -> QByteArray {
                       return "#BPMS:0=120;\n" + (head + filling(measure, bulk / charts) + ";\n").repeated(charts) +
                              head + QByteArray("1111\n").repeated(fullRows) + ';';
                     }});
  };
  const QByteArray sm = "#NOTES:dance-single::Hard:1::\n";
  const QByteArray ssc = "#NOTEDATA:;\n#STEPSTYPE:dance-single;\n#NOTES:\n";
  add("notes.sm", "limit of 1000000 notes", sm, 100, 250'001);
  add("notes.ssc", "limit of 1000000 notes", ssc, 100, 250'001);
  add("levels.sm", "limit of 10000 levels", sm, kPastLevels - 1, 1);
  add("levels.ssc", "limit of 10000 levels", ssc, kPastLevels - 1, 1);
  files.push_back(
      {"notes-in-all.sm", "limit of 10000000 notes in all", [=](qsizetype bulk) {
         return (sm + filling("0000\n", bulk / 12) + QByteArray("1111\n").repeated(250'000) + ";\n").repeated(11);
       }});
}

QByteArray midiTrack(const QByteArray& events) {
  QByteArray size(4, '\0');
  qToBigEndian(static_cast<quint32>(events.size()), size.data());
  return "MTrk" + size + events;
}

void addMidi(OversizedFiles& files) {
  const auto header = [](const QByteArray& typeAndTracks) -> QByteArray {
    return "MThd" + QByteArray::fromHex("00000006" + typeAndTracks + "03c0");
  };
  const QByteArray pedal = QByteArray::fromHex("00 b04000");
  const QByteArray note = QByteArray::fromHex("02 903c40");
  files.push_back({"notes.mid", "limit of 1000000 notes", [=](qsizetype bulk) -> QByteArray {
                     return header("0000 0001") + midiTrack(filling(pedal, bulk) + note.repeated(kPastAMillion));
                   }});
  files.push_back({"merged-notes.mid", "limit of 1000000 notes", [=](qsizetype bulk) -> QByteArray {
                     return header("0001 0002") + midiTrack(filling(pedal, bulk) + note.repeated(500'001)) +
                            midiTrack(QByteArray::fromHex("01 b04000") + note.repeated(500'000));
                   }});
  files.push_back({"levels.mid", "limit of 10000 levels", [=](qsizetype bulk) -> QByteArray {
                     return header("0002 2711") +
                            midiTrack(filling(pedal, bulk / kPastLevels) + note).repeated(kPastLevels);
                   }});
}

}  // namespace

std::vector<OversizedFile> oversizedFiles() {
  OversizedFiles files;
  for (const auto add : {addOwnFormat, addFrozenBubble, addTmx, addTmj, addOsu, addStepMania, addMidi}) add(files);
  return files;
}

}  // namespace levelscope::test
