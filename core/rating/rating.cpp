#include "core/rating/rating.h"

#include <atomic>
#include <future>
#include <thread>
#include <unordered_map>

#include "core/debug/interruption.h"

namespace levelscope {
namespace {

using TroubleCounts = std::unordered_map<ThingId, std::int64_t>;

/// Hands a batch's games out to the threads, in pieces that shrink so that all finish together.
class Batch {
 public:
  Batch(const Trial& trial, std::size_t firstGame, std::span<Playout> games, Effort effort, const KeepGoing& keepGoing)
      : m_trial(trial), m_firstGame(firstGame), m_games(games), m_effort(effort), m_keepGoing(keepGoing) {}

  bool gaveUp() const { return m_gaveUp; }

  TroubleCounts work() {
    try {
      return playPieces();
    } catch (...) {
      m_gaveUp = true;
      throw;
    }
  }

 private:
  TroubleCounts playPieces() {
    TroubleCounts counts;
    std::vector<ThingId> troubles;
    const KeepGoing wanted = [this](Frame /*reached*/) {
      return !m_gaveUp && m_keepGoing(static_cast<Frame>(m_firstGame + m_done));
    };
    for (std::span<Playout> piece = take(); !piece.empty(); piece = take()) {
      const std::uint64_t seed = m_trial.firstSeed + m_firstGame + (piece.data() - m_games.data());
      bool played = false;
      const auto play = [&] {
        played = m_trial.bots().playOut(m_trial.level, m_trial.skill, seed, piece,
                                        m_effort.findTroubles ? &troubles : nullptr, wanted);
      };
      if (!wanted(0) || !runWhile([&wanted] { return wanted(0); }, play) || !played) {
        m_gaveUp = true;
        break;
      }
      m_done += piece.size();
      for (const ThingId thing : troubles) ++counts[thing];
      troubles.clear();
    }
    return counts;
  }

  std::span<Playout> take() {
    constexpr std::size_t kLargestPiece = 100;
    std::size_t first = m_next;
    std::size_t size = 0;
    do {
      const std::size_t left = m_games.size() - first;
      const std::size_t share = m_effort.threads == 1 ? left : left / (2 * static_cast<std::size_t>(m_effort.threads));
      size = std::min(left, std::clamp<std::size_t>(share, 1, kLargestPiece));
    } while (!m_next.compare_exchange_weak(first, first + size));
    return m_games.subspan(first, size);
  }

  const Trial& m_trial;
  std::size_t m_firstGame;
  std::span<Playout> m_games;
  Effort m_effort;
  const KeepGoing& m_keepGoing;
  std::atomic<std::size_t> m_next = 0;
  std::atomic<std::size_t> m_done = 0;
  std::atomic<bool> m_gaveUp = false;
};

}  // namespace

bool extend(Rating& rating, const Trial& trial, std::size_t count, Effort effort, const KeepGoing& keepGoing) {
  const std::size_t before = rating.games.size();
  rating.games.resize(before + count);
  Batch batch(trial, before, std::span(rating.games).subspan(before), effort, keepGoing);
  std::vector<std::future<TroubleCounts>> others;
  // One that cannot get a thread is deferred, and then finds that the rest have played every game.
  while (others.size() + 1 < std::min<std::size_t>(effort.threads, count))
    others.push_back(std::async(std::launch::async | std::launch::deferred, &Batch::work, &batch));
  TroubleCounts counts = batch.work();
  for (std::future<TroubleCounts>& other : others) {
    for (const auto& [thing, times] : other.get()) counts[thing] += times;
  }
  if (batch.gaveUp()) {
    rating.games.resize(before);
    return false;
  }
  for (const Trouble& trouble : std::exchange(rating.troubles, {})) counts[trouble.thing] += trouble.count;
  for (const auto& [thing, times] : counts) rating.troubles.push_back({thing, times});
  std::ranges::sort(rating.troubles, {}, &Trouble::thing);
  return true;
}

int availableThreads() { return static_cast<int>(std::max(1U, std::thread::hardware_concurrency())); }

}  // namespace levelscope
