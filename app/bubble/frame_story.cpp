#include "app/bubble/frame_story.h"

#include "core/base/overloaded.h"

namespace levelscope::bubble {
namespace {

void consider(SearchStory& search, const fact::Considered& fact) {
  using enum fact::Considered::Verdict;
  search.considered = fact.cell;
  if (fact.verdict == WrongKind) search.marks[fact.cell].status = SearchStory::Status::Rejected;
  if (fact.verdict == Seeded || fact.verdict == Joined) {
    search.marks[fact.cell] = {SearchStory::Status::Queued, fact.depth};
    search.entered.push_back(fact.cell);
  }
}

void dequeue(SearchStory& search, Cell cell) {
  search.marks[cell].status = SearchStory::Status::Visited;
  search.current = cell;
  search.considered.reset();
  ++search.head;
}

}  // namespace

FrameStory::FrameStory(const BubbleRun& run, std::span<const Fact> facts)
    : board(run.board()), current(run.turn().current()), next(run.turn().next()) {
  SearchStory* search = &match;
  // A rainbow searches once for each colour. When all are done, the largest group is the one worth showing.
  SearchStory largestMatch;
  const auto tell = Overloaded{[&](const fact::Option& f) { options.push_back(f); },
                               [&](const fact::OptionRange& f) { optionRanges.push_back(f); },
                               [&](const fact::SwapWeighed& f) { swap = f; },
                               [&](const fact::Swapped&) { std::swap(current, next); },
                               [&](const fact::Chosen& f) { chosen = f; },
                               [&](const fact::Swept& f) { swept = f; },
                               [&](const fact::Candidate& f) { candidates.push_back(f); },
                               [&](const fact::Hit& f) { hits.push_back(f); },
                               [&](const fact::SnapCandidate& f) { snapCandidates.push_back(f); },
                               [&](const fact::Settled& f) {
                                 settled = f;
                                 board.set(f.cell, f.kind);
                               },
                               [&](const fact::SearchBegan& f) {
                                 if (match.entered.size() > largestMatch.entered.size()) largestMatch = match;
                                 search = f.search == Search::Match ? &match : &ceiling;
                                 *search = {};
                                 search->marks.resize(board.grid().cellCount());
                               },
                               [&](const fact::Dequeued& f) { dequeue(*search, f.cell); },
                               [&](const fact::Considered& f) { consider(*search, f); },
                               [&](const fact::SearchEnded&) {
                                 search->finished = true;
                                 search->current = search->considered = std::nullopt;
                               },
                               [&](const fact::Exploded& f) { blasted.push_back(f.cell); },
                               [&](const fact::Blasted& f) { blasted.push_back(f.cell); },
                               [&](const fact::Removed& f) {
                                 removed.push_back(f);
                                 board.set(f.cell, Kind::Empty);
                               },
                               [](const auto&) {}};
  for (const Fact& fact : facts) std::visit(tell, fact);
  if (match.finished && !std::holds_alternative<fact::SearchEnded>(facts.back()) &&
      largestMatch.entered.size() > match.entered.size()) {
    match = std::move(largestMatch);
  }
}

}  // namespace levelscope::bubble
