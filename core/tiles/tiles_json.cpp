#include "core/tiles/tiles_json.h"

namespace levelscope::tiles {
namespace {

struct MomentKeys {
  std::string_view beat;
  std::string_view slip;
  std::string_view ms;
};

constexpr MomentKeys kHeadKeys{"beat", "slip_ms", "ms"};
constexpr MomentKeys kEndKeys{"end_beat", "end_slip_ms", "end_ms"};
constexpr std::array<std::string_view, 4> kTempoKeys{"bpm", "delay_ms", "stop_ms", "warp"};

const FieldInfo kLane{.key = "lane", .max = kLanes - 1, .defaultValue = 0};
const FieldInfo kPitch{.key = "pitch", .help = "The MIDI note that the piano plays.", .max = 127, .defaultValue = 0};
const FieldInfo kTimeMs{.min = -kLatestMs, .max = kLatestMs, .defaultValue = 0.0};
const FieldInfo kPauseMs{.max = kLatestMs, .defaultValue = 0.0};
const FieldInfo kSlipMs{.min = -Moment::kMostSlipMs, .max = Moment::kMostSlipMs, .defaultValue = 0.0};
const FieldInfo kBpm{.min = kSlowestBpm, .max = kFastestBpm, .defaultValue = 0.0};

double readNumber(JsonValue value, const FieldInfo& info) { return std::get<double>(readField(value, info)); }

Beat readBeat(JsonValue value, bool mayBeNegative) {
  const auto beat = value.is(JsonType::Number) || value.is(JsonType::Text) ? Beat::parse(value.text()) : std::nullopt;
  if (!beat || (beat->ticks < 0 && !mayBeNegative)) {
    refuseValue(value, say("beats from {} to {}, as a number or a fraction such as \"4 1/3\"",
                           mayBeNegative ? -Beat::kMost : 0, Beat::kMost));
  }
  return *beat;
}

void writeBeat(JsonWriter& writer, std::string_view key, Beat beat) {
  beat.ticks % Beat::kTicks == 0 ? writer.member(key, beat.ticks / Beat::kTicks) : writer.member(key, beat.text());
}

std::optional<Moment> readMoment(JsonValue object, ObjectReader& reader, const MomentKeys& keys) {
  const auto beat = reader.take(keys.beat);
  const auto slip = reader.take(keys.slip);
  const auto ms = reader.take(keys.ms);
  if (beat && ms) refuseValue(object, say(R"(either "{}" or "{}", not both)", keys.beat, keys.ms));
  if (slip && !beat) refuseValue(object, say(R"("{}" beside "{}")", keys.beat, keys.slip));
  if (ms) return Moment::atMs(readNumber(*ms, kTimeMs));
  if (!beat) return std::nullopt;
  return Moment::onBeat(readBeat(*beat, true), slip ? readNumber(*slip, kSlipMs) : 0);
}

void writeMoment(JsonWriter& writer, Moment moment, const MomentKeys& keys) {
  if (!moment.onGrid()) {
    writer.member(keys.ms, moment.fixedMs());
    return;
  }
  writeBeat(writer, keys.beat, moment.beat());
  if (moment.slipMs() != 0) writer.member(keys.slip, moment.slipMs());
}

TempoEvent readTempoEvent(JsonValue object, ReadLog& log) {
  using enum TempoEvent::Kind;
  ObjectReader reader(object, log);
  TempoEvent event{.beat = readBeat(reader.require("beat", phrase("the beat that it acts on")), false)};
  int kinds = 0;
  for (const TempoEvent::Kind kind : {Tempo, Delay, Stop, Warp}) {
    const auto value = reader.take(kTempoKeys[static_cast<std::size_t>(kind)]);
    if (!value) continue;
    ++kinds;
    event.kind = kind;
    event.value = kind == Tempo  ? readNumber(*value, kBpm)
                  : kind == Warp ? readBeat(*value, false).value()
                                 : readNumber(*value, kPauseMs);
  }
  if (kinds != 1)
    refuseValue(object, say("an object with one of \"{}\"", fmt::format("{}", fmt::join(kTempoKeys, "\", \""))));
  event.extras = reader.extras();
  return event;
}

TempoMap readTempo(ObjectReader& reader) {
  const auto offset = reader.take("offset_ms");
  std::vector<TempoEvent> events;
  if (const auto list = reader.take("tempo")) {
    for (const JsonValue object :
         requireType(*list, JsonType::List, phrase(R"(a list such as [{"beat": 0, "bpm": 120}])")))
      events.push_back(readTempoEvent(object, reader.log()));
  }
  return TempoMap(offset ? readNumber(*offset, kTimeMs) : 0, std::move(events));
}

void writeTempo(JsonWriter& writer, const TempoMap& tempo) {
  writer.member("offset_ms", tempo.offsetMs()).key("tempo").beginList(JsonWriter::Layout::Lines);
  for (const TempoEvent& event : tempo.events()) {
    const std::string_view key = kTempoKeys[static_cast<std::size_t>(event.kind)];
    writeBeat(writer.beginObject(), "beat", event.beat);
    if (event.kind == TempoEvent::Kind::Warp) {
      writeBeat(writer, key, Beat::near(event.value));
    } else {
      writer.member(key, event.value);
    }
    writeExtras(writer, event.extras);
    writer.end();
  }
  writer.end();
}

void readNotes(JsonValue list, ReadLog& log, TilesLevel& level) {
  std::vector<Extras> allExtras;
  requireType(list, JsonType::List, phrase(R"(a list such as [{"beat": 4, "lane": 0}])"));
  for (const JsonValue object : list) {
    ObjectReader reader(object, log);
    const auto at = readMoment(object, reader, kHeadKeys);
    if (!at) refuseValue(object, phrase(R"(a note with a "beat", or a time in "ms")"));
    const int lane = std::get<int>(readField(reader.require("lane", phrase("0, 1, 2 or 3")), kLane));
    Note note = Note::hold(*at, readMoment(object, reader, kEndKeys).value_or(*at), lane);
    if (const auto pitch = reader.take("pitch"))
      note.pitch = static_cast<std::uint8_t>(std::get<int>(readField(*pitch, kPitch)));
    if (Extras extras = reader.extras(); !extras.empty()) {
      allExtras.push_back(std::move(extras));
      note.extras = static_cast<std::uint32_t>(allExtras.size());
    }
    level.notes.push_back(note);
  }
  if (!allExtras.empty()) level.noteExtras = std::make_shared<const std::vector<Extras>>(std::move(allExtras));
  level.sortNotes();
}

void writeNotes(JsonWriter& writer, const TilesLevel& level) {
  writer.key("notes").beginList(JsonWriter::Layout::Lines);
  for (const Note& note : level.notes) {
    writeMoment(writer.beginObject(), note.at, kHeadKeys);
    writer.member("lane", int{note.lane});
    if (note.isHold()) writeMoment(writer, note.end, kEndKeys);
    if (note.pitch != 0) writer.member("pitch", int{note.pitch});
    if (note.extras > 0 && level.noteExtras && note.extras <= level.noteExtras->size())
      writeExtras(writer, (*level.noteExtras)[note.extras - 1]);
    writer.end();
  }
  writer.end();
}

template <class Owner>
void writeUnlessDefault(JsonWriter& writer, std::string_view key, const Owner& owner) {
  const auto isSet = [&](const Field<Owner>& each) { return each.get(owner) != each.info.defaultValue; };
  if (!owner.extras.empty() || std::ranges::any_of(Owner::fields(), isSet)) writeNested(writer, key, owner);
}

}  // namespace

std::shared_ptr<TilesLevel> readLevel(ObjectReader& reader) {
  using enum ObjectReader::UnknownKeys;
  auto level = std::make_shared<TilesLevel>();
  if (const auto music = reader.take("music"))
    level->attachment.path = requireType(*music, JsonType::Text, phrase("the path of a sound file")).text();
  reader.readNested("song", Song::fields(), level->song, WarnIfMisspelt);
  reader.readNested("rules", Rules::fields(), level->rules, Warn);
  reader.readNested("endless_mode", Endless::fields(), level->endless, Warn);
  reader.readNested("adaptive_speed", Adaptive::fields(), level->adaptive, Warn);
  if (const auto start = reader.take("start_ms")) level->startMs = readNumber(*start, kTimeMs);
  level->tempo = readTempo(reader);
  if (const auto notes = reader.take("notes")) readNotes(*notes, reader.log(), *level);
  return level;
}

void writeLevel(JsonWriter& writer, const TilesLevel& level) {
  if (!level.attachment.path.empty()) writer.member("music", level.attachment.path);
  writeUnlessDefault(writer, "song", level.song);
  writeNested(writer, "rules", level.rules);
  writeUnlessDefault(writer, "endless_mode", level.endless);
  writeUnlessDefault(writer, "adaptive_speed", level.adaptive);
  if (level.startMs) writer.member("start_ms", *level.startMs);
  writeTempo(writer, level.tempo);
  writeNotes(writer, level);
}

ObjectSchema levelSchema() {
  const std::string beats =
      R"({"description": "Beats, as a number or a fraction such as 4 1/3.", "type": ["number", "string"]})";
  ObjectSchema event;
  event.add("beat", beats).require("beat").add(kTempoKeys[0], schemaOf(kBpm));
  event.add(kTempoKeys[1], schemaOf(kPauseMs)).add(kTempoKeys[2], schemaOf(kPauseMs)).add(kTempoKeys[3], beats);
  ObjectSchema note;
  note.add(kLane).require(kLane.key).add(kPitch);
  for (const MomentKeys& keys : {kHeadKeys, kEndKeys})
    note.add(keys.beat, beats).add(keys.slip, schemaOf(kSlipMs)).add(keys.ms, schemaOf(kTimeMs));
  return ObjectSchema()
      .add({.key = "music", .help = "A sound file, relative to the pack.", .defaultValue = std::string()})
      .addNested<Song>("song")
      .addNested<Rules>("rules")
      .addNested<Endless>("endless_mode")
      .addNested<Adaptive>("adaptive_speed")
      .add("start_ms", schemaOf(kTimeMs))
      .add("offset_ms", schemaOf(kTimeMs))
      .addList("tempo", "Changes of tempo, pauses and warps: one of them in each object.", event.json(),
               kMostTempoEvents)
      .addList("notes", "Taps and holds, each on a beat or at a time in ms.", note.json(), kMostNotes);
}

}  // namespace levelscope::tiles
