#include "core/tiles/recent.h"

#include "core/base/overloaded.h"

namespace levelscope::tiles {
namespace {

template <class Item>
void pushWithin(std::vector<Item>& items, const Item& item, std::size_t most) {
  if (items.size() == most) items.erase(items.begin());
  items.push_back(item);
}

}  // namespace

void Recent::take(const Fact& fact) {
  const auto keep = Overloaded{[&](const fact::Tapped& f) {
                                 taps[f.lane] = Tap{f.ms};
                                 judging = true;
                               },
                               [&](const fact::Overdue&) { judging = true; },
                               [&](const fact::Candidate& f) {
                                 if (auto& tap = taps[f.note.lane]) tap->candidates.push_back(f);
                               },
                               [&](const fact::Judged& f) {
                                 if (auto& tap = taps[f.lane]; tap && !tap->verdict) tap->verdict = f.verdict;
                                 pushWithin(judgements, f, kMostJudgements);
                                 tempo.reset();
                                 judging = false;
                               },
                               [&](const fact::Weighs&) {
                                 errors.clear();
                                 speed.reset();
                               },
                               [&](const fact::Weighed& f) { errors.push_back(f); },
                               [&](const fact::SpeedSet& f) { speed = f; },
                               [&](const fact::TempoSet& f) { tempo = f; },
                               [&](const fact::Deals& f) { pushWithin(rows, Row{f.row}, kMostRows); },
                               [&](const fact::LaneTried& f) { rows.back().strikes[f.lane] = f.strike; },
                               [&](const fact::Dealt& f) { rows.back().note = f.note; },
                               [](const auto&) {}};
  std::visit(keep, fact);
}

std::size_t Recent::heapBytes() const {
  constexpr std::size_t kMostCandidates = 3;
  return judgements.size() * sizeof(fact::Judged) + errors.size() * sizeof(fact::Weighed) + rows.size() * sizeof(Row) +
         kLanes * kMostCandidates * sizeof(fact::Candidate);
}

}  // namespace levelscope::tiles
