#include "app/tour/tour_progress.h"

#include "core/bubble/tracer.h"
#include "core/store/pack_json.h"

namespace levelscope {
namespace {

constexpr std::string_view kPracticeLevel = R"({
  "format": 1, "game": "bubble", "columns": 8, "height": 10, "queue": "RR", "rules": {"shots": 7},
  "rows": ["B B B B B B B B",
           " G G G B Y Y Y",
           ". . R R R R . .",
           " . Y . . . Y ."]})";

EventMarks popMark(const Game& game) {
  const std::vector<EventKind>& kinds = game.info().events;
  return static_cast<EventMarks>(1U << (std::ranges::find(kinds, "pop", &EventKind::key) - kinds.begin()));
}

template <class Wanted>
bool isFact(const bubble::Fact& fact) {
  return std::holds_alternative<Wanted>(fact);
}

bool hasNewBubble(const Level& level) {
  static const LevelPtr kOriginal = TourProgress::practiceLevel();
  const bubble::Board& board = bubble::asBubble(level).board;
  bool found = false;
  board.forEachBubble([&](bubble::Cell cell) {
    found = found || board.at(cell) != bubble::asBubble(*kOriginal).board.at(board.grid().placeOf(cell));
  });
  return found;
}

}  // namespace

LevelPtr TourProgress::practiceLevel() { return readPack(kPracticeLevel).value().pack.levels.front(); }

TourCue TourProgress::advance(const Level* level, Mode mode, Session& session, bool ratingShown) {
  if (m_done) return TourCue::Done;
  if (level == nullptr) return TourCue::Away;
  m_painted = m_painted || hasNewBubble(*level);
  m_rated = m_rated || (m_painted && ratingShown);
  if (m_rated) return cueInRun(mode, session);
  if (mode != Mode::Edit) return TourCue::BackToEdit;
  return m_painted ? TourCue::Rate : TourCue::Paint;
}

TourCue TourProgress::cueInRun(Mode mode, Session& session) {
  if (!session.isActive()) return TourCue::Play;
  const Timeline& timeline = session.timeline();
  const EventMarks pop = popMark(timeline.game());
  const std::optional<Frame> latestPop = timeline.nextMarked(std::min(session.frame() + 1, timeline.length()), -1, pop);
  if (!latestPop && !timeline.nextMarked(session.frame(), 1, pop)) {
    if (mode != Mode::Play) return TourCue::Play;
    if (session.run().outcome() != Outcome::Playing) return TourCue::Restart;
    return session.isPlaying() ? TourCue::Shoot : TourCue::Resume;
  }
  if (mode != Mode::Debug) return TourCue::Debug;
  if (!latestPop) return TourCue::LaterPop;
  return latestPop == session.frame() && !session.isPlaying() ? cueInFrame(session) : TourCue::EarlierPop;
}

TourCue TourProgress::cueInFrame(Session& session) {
  const auto* trace = dynamic_cast<const bubble::Tracer*>(session.trace().get());
  const std::optional<std::size_t> step = session.step();
  if (trace == nullptr || !step || *step >= trace->size()) return TourCue::LaterSearch;
  const std::vector<bubble::Fact> facts = trace->facts();
  const auto first = std::ranges::find_if(facts, isFact<bubble::fact::SearchBegan>);
  const auto last = std::ranges::find_if(facts, isFact<bubble::fact::SearchEnded>);
  const auto cursor = facts.begin() + static_cast<std::ptrdiff_t>(*step);
  if (cursor < first) return TourCue::LaterSearch;
  if (cursor >= last) {
    m_done = m_searching;
    return m_done ? TourCue::Done : TourCue::EarlierSearch;
  }
  m_dequeued = static_cast<int>(std::count_if(first, cursor + 1, isFact<bubble::fact::Dequeued>));
  m_groupSize = static_cast<int>(std::count_if(first, last, isFact<bubble::fact::Dequeued>));
  m_searching = m_searching || m_dequeued > 0;
  return TourCue::Search;
}

}  // namespace levelscope
