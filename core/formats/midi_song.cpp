#include "core/formats/midi_song.h"

#include "core/formats/charts.h"
#include "core/formats/scan.h"

namespace levelscope::midi {
namespace {

// Parts that play together merge, so a file may hold several times a chart's notes.
constexpr std::size_t kMostOnsets = 8 * std::size_t{tiles::kMostNotes};

/// Big-endian bytes of one chunk, or of the file.
class Bytes {
 public:
  Bytes(std::string_view bytes, std::string what) : m_bytes(bytes), m_what(std::move(what)) {}

  std::size_t left() const { return m_bytes.size(); }
  const std::string& what() const { return m_what; }

  std::string_view take(std::size_t count) {
    if (count > left()) refuseAsCutShort();
    const std::string_view taken = m_bytes.substr(0, count);
    m_bytes.remove_prefix(count);
    return taken;
  }

  std::uint32_t byte() { return static_cast<unsigned char>(take(1)[0]); }

  std::uint32_t number(std::size_t size) {
    std::uint32_t value = 0;
    while (size-- > 0) value = value << 8U | byte();
    return value;
  }

  std::uint32_t variableLength() {
    std::uint32_t value = 0;
    for (int size = 0; size < 4; ++size) {
      const std::uint32_t part = byte();
      value = value << 7U | (part & 0x7FU);
      if (part < 0x80) return value;
    }
    refuseLongNumber();
  }

 private:
  // Apart from the reading, which must be small enough to inline.
  [[noreturn]] void refuseAsCutShort() const { refuse("{} ends too soon; is it truncated or corrupt?", m_what); }
  [[noreturn]] void refuseLongNumber() const {
    refuse("{} is corrupt: a variable-length number is longer than four bytes", m_what);
  }
  std::string_view m_bytes;
  std::string m_what;
};

class SongReader {
 public:
  Song read(std::string_view content) {
    if (!content.starts_with("MThd")) refuse("this is not a MIDI file, expected it to begin with 'MThd'");
    Bytes file(content.substr(4), say("the MIDI file"));
    Bytes header(file.take(file.number(4)), say("the MIDI header"));
    const std::uint32_t type = header.number(2);
    if (type > 2) refuse("the MIDI type is {}, expected 0, 1 or 2", type);
    m_song.separateTracks = type == 2;
    const std::uint32_t tracks = header.number(2);
    readDivision(header.number(2));
    while (m_song.tracks.size() < tracks) {
      const bool isTrack = file.take(4) == "MTrk";
      const std::string_view chunk = file.take(file.number(4));
      if (isTrack) readTrack({chunk, say("MIDI track {}", m_song.tracks.size() + 1)});
    }
    return std::move(m_song);
  }

 private:
  void readDivision(std::uint32_t division) {
    if (division < 0x8000) {
      m_song.ticksABeat = static_cast<int>(division);
    } else {
      const std::uint32_t frames = 256 - (division >> 8U);
      if (frames != 24 && frames != 25 && frames != 29 && frames != 30)
        refuse("the MIDI division has {} SMPTE frames a second, expected 24, 25, 29 or 30", frames);
      m_song.ticksASecond = (frames == 29 ? 29.97 : frames) * (division & 0xFFU);
    }
    if (m_song.ticksABeat == 0 && m_song.ticksASecond == 0) refuse("the MIDI division is 0 ticks, expected at least 1");
  }

  void readTrack(Bytes bytes) {
    m_song.tracks.emplace_back();
    std::array<Part, 16> parts{};
    std::int64_t tick = 0;
    std::uint32_t running = 0;
    while (bytes.left() > 0) {
      tick += bytes.variableLength();
      const std::uint32_t first = bytes.byte();
      if (first == 0xFF) {
        if (!readMeta(bytes, tick)) break;
      } else if (first == 0xF0 || first == 0xF7) {
        bytes.take(bytes.variableLength());
      } else if (first > 0xF0) {
        // Messages meant for a cable, which some programs record all the same.
        bytes.take(first == 0xF2 ? 2 : first == 0xF1 || first == 0xF3 ? 1 : 0);
      } else {
        if (first >= 0x80) running = first;
        if (running == 0) refuse("{} is corrupt: data comes before any status byte", bytes.what());
        const std::uint32_t kind = running >> 4U;
        const std::uint32_t pitch = first >= 0x80 ? bytes.byte() : first;
        const std::uint32_t velocity = kind == 0xC || kind == 0xD ? 0 : bytes.byte();
        if (kind == 0x9 && velocity > 0)
          addNote(parts[running & 0xFU], {tick, static_cast<std::uint8_t>(pitch & 0x7FU)});
      }
    }
    for (int channel = 0; Part & part : parts) {
      part.track = m_song.tracks.size() - 1;
      part.channel = channel++;
      if (part.notes > 0) m_song.parts.push_back(std::move(part));
    }
  }

  /// False at the end of the track.
  bool readMeta(Bytes& bytes, std::int64_t tick) {
    const std::uint32_t type = bytes.byte();
    const std::string_view data = bytes.take(bytes.variableLength());
    Track& track = m_song.tracks.back();
    if (type == 0x03 && track.name.empty()) track.name = onOneLine(toQString(data.substr(0, 200)).toStdString());
    if (type == 0x58 && !data.starts_with("\x04\x02")) ++m_song.oddMeters;
    const std::uint32_t tempo = type == 0x51 && data.size() >= 3 ? Bytes(data, {}).number(3) : 0;
    if (tempo > 0) {
      track.tempos.push_back({tick, tempo});
      requireRoomForTempoEvents(++m_tempos + 1);
    }
    return type != 0x2F;
  }

  void addNote(Part& part, Onset onset) {
    ++part.notes;
    if (!part.onsets.empty() && part.onsets.back().tick == onset.tick) {
      part.onsets.back().pitch = std::max(part.onsets.back().pitch, onset.pitch);
      return;
    }
    part.onsets.push_back(onset);
    requireRoomForNotes(part.onsets.size());
    if (++m_onsets > kMostOnsets) refuse("the tracks hold more than the limit of {} notes in all", kMostOnsets);
  }

  Song m_song;
  std::size_t m_tempos = 0;
  std::size_t m_onsets = 0;
};

}  // namespace

Song readSong(std::string_view bytes) { return SongReader().read(bytes); }

}  // namespace levelscope::midi
