#include "core/tiles/generator.h"

namespace levelscope::tiles {
namespace {

/// Whether `rows` more tiles can lead into the notes that follow them without breaking a rule.
bool canLeadInto(LaneHistory history, std::size_t rows, std::span<const Note> following) {
  constexpr std::size_t kAlwaysEnough = 3;
  if (rows >= kAlwaysEnough || following.empty()) return true;
  if (rows == 0) {
    const int next = following[0].lane;
    return history.allows(next) &&
           (following.size() < 2 || history.then(next).strikeOn(following[1].lane) != Strike::ThirdOnSide);
  }
  for (int lane = 0; lane < kLanes; ++lane) {
    if (history.allows(lane) && canLeadInto(history.then(lane), rows - 1, following)) return true;
  }
  return false;
}

std::optional<int> drawAmong(Random& random, auto isWanted) {
  std::array<int, kLanes> lanes{};
  int count = 0;
  for (int lane = 0; lane < kLanes; ++lane) {
    if (isWanted(lane)) lanes[count++] = lane;
  }
  return count == 0 ? std::nullopt : std::optional(lanes[random.below(count)]);
}

std::vector<Beat> chooseRows(const FillRequest& request, Random& random) {
  if (request.step.ticks <= 0 || request.to <= request.from) return {};
  const std::int64_t count =
      std::min<std::int64_t>(((request.to - request.from).ticks - 1) / request.step.ticks + 1, kMostNotes);
  const auto wanted = std::lround(std::clamp(request.density, 0.0, 1.0) * static_cast<double>(count));
  if (wanted == 0) return {};
  std::vector<std::pair<double, std::int64_t>> ranks;
  ranks.reserve(count);
  for (std::int64_t row = 0; row < count; ++row) {
    const Beat beat = request.from + request.step * row;
    const double weakness = beat.ticks % Beat::kTicks == 0 ? 0 : beat.ticks % (Beat::kTicks / 2) == 0 ? 0.4 : 0.7;
    ranks.emplace_back(weakness + random.unit(), beat.ticks);
  }
  auto ranked = ranks;
  std::ranges::nth_element(ranked, ranked.begin() + wanted - 1);
  std::vector<Beat> rows;
  rows.reserve(wanted);
  for (const auto& rank : ranks) {
    if (rank <= ranked[wanted - 1]) rows.push_back({rank.second});
  }
  return rows;
}

}  // namespace

int drawLane(LaneHistory history, Random& random) {
  return drawAmong(random, [&](int lane) { return history.allows(lane); }).value_or(0);
}

std::vector<Note> generateNotes(const TilesLevel& level, const FillRequest& request) {
  Random random(request.seed);
  std::vector<Beat> rows = chooseRows(request, random);
  std::erase_if(rows, [&](Beat beat) { return level.tempo.warpsOver(beat); });
  // The rules look no further than two notes either way.
  const std::size_t first = level.firstNoteFrom(level.tempo.msAt(request.from));
  const auto next =
      level.notes.begin() + static_cast<std::ptrdiff_t>(level.firstNoteFrom(level.tempo.msAt(request.to)));
  const std::vector<Note> following(next, std::min(next + 2, level.notes.end()));
  LaneHistory history;
  for (std::size_t place = first - std::min<std::size_t>(first, 2); place < first; ++place)
    history = history.then(level.notes[place].lane);

  std::vector<Note> made;
  made.reserve(rows.size());
  for (const Beat beat : rows) {
    const std::optional<int> joining = drawAmong(random, [&](int lane) {
      return history.allows(lane) && canLeadInto(history.then(lane), rows.size() - made.size() - 1, following);
    });
    history = history.then(joining ? *joining : drawLane(history, random));
    made.push_back(Note::tap(Moment::onBeat(beat), history.last));
  }
  return made;
}

}  // namespace levelscope::tiles
