#include "app/bubble/frame_story.h"

#include "core/base/overloaded.h"

namespace levelscope::bubble {
namespace {

void consider(SearchStory& search, const fact::Considered& fact) {
  using enum fact::Considered::Verdict;
  search.considered = fact.cell;
  if (fact.verdict == WrongKind) search.statuses[fact.cell] = SearchStory::Status::Rejected;
  if (fact.verdict == Seeded || fact.verdict == Joined) {
    search.statuses[fact.cell] = SearchStory::Status::Queued;
    search.depths[fact.cell] = fact.depth;
    search.entered.push_back(fact.cell);
  }
}

void dequeue(SearchStory& search, Cell cell) {
  search.statuses[cell] = SearchStory::Status::Visited;
  search.current = cell;
  search.considered.reset();
  ++search.head;
}

SearchStory searchOf(const Board& board) {
  SearchStory search;
  search.statuses.resize(board.grid().cellCount());
  search.depths.resize(board.grid().cellCount());
  search.entered.reserve(board.bubbleCount());
  return search;
}

}  // namespace

FrameStory::FrameStory(const BubbleRun& run, const Tracer* trace, std::size_t steps)
    : board(run.board()), current(run.turn().current()), next(run.turn().next()) {
  if (trace == nullptr || steps == 0) return;
  SearchStory* search = &match;
  // A rainbow searches once for each colour. When all are done, the largest group is the one worth showing.
  SearchStory largestMatch;
  const auto begin = [&](const fact::SearchBegan& f) {
    search = f.search == Search::Match ? &match : &ceiling;
    if (search->entered.size() > largestMatch.entered.size()) largestMatch = std::move(*search);
    *search = searchOf(board);
  };
  const auto fateOf = [&](Cell cell) -> Fate& {
    if (fates.empty()) fates.resize(board.grid().cellCount());
    return fates[cell];
  };
  const auto blast = [&](Cell cell) { anyBlasted = fateOf(cell).blasted = true; };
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
                               begin,
                               [&](const fact::Dequeued& f) { dequeue(*search, f.cell); },
                               [&](const fact::Considered& f) { consider(*search, f); },
                               [&](const fact::SearchEnded&) {
                                 search->finished = true;
                                 search->current = search->considered = std::nullopt;
                               },
                               [&](const fact::Exploded& f) { blast(f.cell); },
                               [&](const fact::Blasted& f) { blast(f.cell); },
                               [&](const fact::Removed& f) {
                                 Fate& fate = fateOf(f.cell);
                                 fate = {f.kind, f.fell, fate.blasted};
                                 anyFell = anyFell || f.fell;
                                 board.set(f.cell, Kind::Empty);
                               },
                               [](const auto&) {}};
  for (std::size_t step = 0; step < steps; ++step) trace->visitFact(step, tell);
  named = trace->cellOf(steps - 1);
  if (match.finished && !std::holds_alternative<fact::SearchEnded>(trace->factAt(steps - 1)) &&
      largestMatch.entered.size() > match.entered.size()) {
    match = std::move(largestMatch);
  }
}

}  // namespace levelscope::bubble
