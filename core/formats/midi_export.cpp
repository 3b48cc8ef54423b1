#include "core/base/text.h"
#include "core/formats/charts.h"
#include "core/formats/midi.h"
#include "core/tiles/tiles_game.h"

namespace levelscope::midi {
namespace {

constexpr int kTicksABeat = 960;
constexpr std::array<char, tiles::kLanes> kLanePitches{60, 62, 64, 67};

struct Message {
  std::int64_t tick;
  std::string bytes;
};

std::string bigEndian(std::size_t value, unsigned size) {
  std::string bytes;
  while (size-- > 0) bytes += static_cast<char>(value >> (8 * size));
  return bytes;
}

std::string variableLength(std::size_t value) {
  std::string bytes(1, static_cast<char>(value & 0x7FU));
  while ((value >>= 7U) > 0) bytes.insert(bytes.begin(), static_cast<char>(value | 0x80U));
  return bytes;
}

std::string meta(char type, std::string_view data) {
  return fmt::format("\xFF{}{}{}", type, variableLength(data.size()), data);
}

/// The file's own tempo map, which starts at time 0 and has whole ticks and microseconds.
class TickClock {
 public:
  TickClock(const std::vector<GridStart>& starts, double shiftMs) {
    const auto beatMsAt = [](double bpm) { return std::clamp(60'000 / bpm, 1.0, kLongestBeatMs); };
    m_spans.push_back({0, 0, tempoOf(beatMsAt(starts.empty() ? tiles::kDefaultBpm : starts.front().bpm))});
    for (const auto& [ms, bpm] : starts) {
      Span& last = m_spans.back();
      const double lengthMs = ms + shiftMs - last.ms;
      // A whole number of beats leads in, so that the chart's beats are the file's.
      const std::int64_t step = ms == starts.front().ms ? kTicksABeat : 1;
      const double steps = lengthMs / last.tickMs() / static_cast<double>(step);
      const std::int64_t ticks = std::llround(step > 1 ? std::ceil(steps - 1e-3) : steps) * step;
      if (ticks > 0) {
        if (step > 1) last.microseconds = tempoOf(lengthMs * kTicksABeat / static_cast<double>(ticks));
        m_spans.push_back({last.tick + ticks, last.msAt(last.tick + ticks), 0});
      }
      m_spans.back().microseconds = tempoOf(beatMsAt(bpm));
    }
  }

  /// The nearest tick, and its time.
  std::pair<std::int64_t, double> nearest(double ms) const {
    const Span& span = *(std::ranges::upper_bound(m_spans.begin() + 1, m_spans.end(), ms, {}, &Span::ms) - 1);
    const std::int64_t tick = span.tick + std::llround((ms - span.ms) / span.tickMs());
    return {tick, span.msAt(tick)};
  }

  std::vector<Message> messages() const {
    std::vector<Message> tempos;
    tempos.reserve(m_spans.size());
    for (const Span& span : m_spans) tempos.push_back({span.tick, meta(0x51, bigEndian(span.microseconds, 3))});
    return tempos;
  }

 private:
  static constexpr double kLongestBeatMs = 16'000;

  struct Span {
    std::int64_t tick;
    double ms;
    std::uint32_t microseconds;

    double tickMs() const { return microseconds / 1000.0 / kTicksABeat; }
    double msAt(std::int64_t later) const { return ms + static_cast<double>(later - tick) * tickMs(); }
  };

  static std::uint32_t tempoOf(double beatMs) {
    return static_cast<std::uint32_t>(std::max(std::lround(beatMs * 1000), 10L));
  }

  std::vector<Span> m_spans;
};

std::vector<Message> messagesOf(const tiles::TilesLevel& level, Losses& losses) {
  const double shiftMs = level.notes.empty() ? 0 : std::max(0.0, -level.msOf(level.notes.front()));
  if (shiftMs > 0) losses.remark(say("everything is {} ms later, as MIDI has no time before 0", rounded(shiftMs, 3)));
  const TickClock clock(gridStartsOf(level.tempo, losses), shiftMs);
  std::vector<Message> messages = clock.messages();
  requireRoomForTempoEvents(messages.size() + 1);
  const std::string& title = level.song.title.empty() ? level.info.name : level.song.title;
  if (!title.empty()) messages.push_back({0, meta(0x03, title)});
  double worstMs = 0;
  std::map<char, std::size_t> lastOffs;
  for (const tiles::Note& note : level.notes) {
    const auto [tick, ms] = clock.nearest(level.msOf(note) + shiftMs);
    worstMs = std::max(worstMs, std::abs(ms - level.msOf(note) - shiftMs));
    const char pitch = note.pitch > 0 ? static_cast<char>(note.pitch) : kLanePitches[note.lane];
    const auto [lastOff, isFirst] = lastOffs.try_emplace(pitch);
    if (!isFirst) messages[lastOff->second].tick = std::min(messages[lastOff->second].tick, tick);
    messages.push_back({tick, {'\x90', pitch, 100}});
    lastOff->second = messages.size();
    messages.push_back({note.isHold() ? clock.nearest(level.endMsOf(note) + shiftMs).first : tick + kTicksABeat / 8,
                        {'\x80', pitch, 0}});
  }
  remarkOnRounding(losses, kTicksABeat, worstMs);
  std::ranges::stable_sort(messages, {}, &Message::tick);
  if (messages.back().tick > tiles::Beat::kMost * kTicksABeat)
    refuse("the piece is longer than the limit of {} beats", tiles::Beat::kMost);
  return messages;
}

}  // namespace

ExportedPack writeFile(const Pack& pack, SideFiles& /*sideFiles*/) {
  constexpr std::int64_t kLongestDelta = 0x0FFF'FFFF;
  Losses losses("MIDI", pack);
  std::string track;
  losses.forEachLevel(tiles::game(), 1, [&](const Level& any) {
    const tiles::TilesLevel& level = tiles::asTiles(any);
    if (level.notes.empty()) refuse("the chart has no notes, so a MIDI file of it would hold nothing");
    addChartLosses(losses, level, {"pitch"});
    losses.add(phrase("{} cannot hold lanes; a note with no pitch of its own plays C, D, E or G for its lane"));
    if (!level.attachment.path.empty()) losses.addKey("music");
    for (const Field<tiles::Song>& each : tiles::Song::fields()) {
      if (each.info.key != "title" && each.get(level.song) != each.info.defaultValue) losses.addKey(each.info.key);
    }
    std::int64_t now = 0;
    for (const auto& [tick, bytes] : messagesOf(level, losses)) {
      for (; tick - now > kLongestDelta; now += kLongestDelta) track += variableLength(kLongestDelta) + meta(0x01, "");
      track += variableLength(tick - std::exchange(now, tick)) + bytes;
    }
  });
  track += variableLength(0) + meta(0x2F, "");
  const std::string header = bigEndian(0, 2) + bigEndian(1, 2) + bigEndian(kTicksABeat, 2);
  return {"MThd" + bigEndian(header.size(), 4) + header + "MTrk" + bigEndian(track.size(), 4) + track, losses.take()};
}

}  // namespace levelscope::midi
