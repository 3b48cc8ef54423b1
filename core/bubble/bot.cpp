#include "core/bubble/bot.h"

#include "core/bubble/sight.h"
#include "core/bubble/tracer.h"

namespace levelscope::bubble {
namespace {

struct Shot {
  Cell cell = 0;
  AimRange range{kStraightUp, kStraightUp};
  double value = 0;
  bool swap = false;
};

/// The cells in sight in the order of their rank. Ranking comes first and asking what can be reached second, since the
/// best cell usually can be.
template <std::size_t WordCount>
class Ranking {
 public:
  using Memo = typename BoardOf<WordCount>::Memo;

  [[gnu::always_inline]] static Worth worthOf(const Position<WordCount>& position, Cell cell, Kind kind, Cell loseLine,
                                              bool seesDrops, Memo& memo) {
    Worth worth = position.board.worthOf(cell, kind, position.turn.level().rules.match, seesDrops, memo);
    worth.loses = worth.popped == 0 && cell >= loseLine;
    return worth;
  }

  /// Visits `(cell, rank)` for the cells that rank above 0, best first, until `visit` returns false. Returns the other
  /// cells, or none if it was stopped.
  Bits<WordCount> visitGains(const Position<WordCount>& position, Bits<WordCount> cells, Kind kind, Cell loseLine,
                             bool seesDrops, auto visit) {
    const int match = position.turn.level().rules.match;
    Memo memo;
    m_ranked.clear();
    (cells & position.board.cellsWithEffect(kind, match)).forEach([&](Cell cell) {
      if (const int rank = worthOf(position, cell, kind, loseLine, seesDrops, memo).rank(); rank > 0) {
        m_ranked.push_back({rank, cell});
        cells.remove(cell);
      }
    });
    for (std::size_t left = m_ranked.size(); left > 0; --left) {
      Ranked& top = *std::ranges::max_element(m_ranked, {}, &Ranked::rank);
      if (!visit(top.cell, std::exchange(top.rank, 0))) return cells.none();
    }
    return cells;
  }

 private:
  struct Ranked {
    int rank;
    Cell cell;
  };

  std::vector<Ranked> m_ranked;
};

template <std::size_t WordCount>
class Player {
 public:
  Player(const BubbleLevel& level, const Skill& skill, Looks looks)
      : m_level(level), m_skill(skill), m_sight(level, looks) {}

  /// A tracer hears of every reachable cell, best first.
  template <class AnyTracer>
  Shot perfectShot(const Position<WordCount>& position, AnyTracer& tracer) {
    NoTrace silent;
    const Turn& turn = position.turn;
    m_sight.lookAt(position);
    if (!turn.canSwap()) return greedyShot(position, turn.current(), tracer);
    const Shot kept = greedyShot(position, turn.current(), silent);
    Shot swapped = greedyShot(position, turn.next(), silent);
    swapped.swap = swapped.value > kept.value;
    if constexpr (AnyTracer::kEnabled) {
      tracer.note(fact::SwapWeighed{turn.next(), static_cast<int>(swapped.value), static_cast<int>(kept.value)});
      greedyShot(position, swapped.swap ? turn.next() : turn.current(), tracer);
    }
    return swapped.swap ? swapped : kept;
  }

  /// The move as it comes out, and the cell where it lands.
  std::pair<Move, Cell> move(const Position<WordCount>& position, Random& random) {
    if (m_skill.error == 0 && m_skill.foresight == SeesDrops) {
      NoTrace silent;
      const Shot shot = perfectShot(position, silent);
      return {{shot.swap, shot.range.middle()}, shot.cell};
    }
    const Shot shot = likeliestShot(position);
    const Aim aim = m_level.rules.aimNear(degreesOf(shot.range.middle()) + m_skill.error * random.bell());
    const bool hits = aim >= shot.range.low && aim <= shot.range.high;
    return {{shot.swap, aim}, hits ? shot.cell : m_sight.landingOf(aim)};
  }

 private:
  static constexpr double kLeastChance = 0.12;
  static constexpr double kWin = 1e6;

  /// The few best shots so far, best first.
  struct Shortlist {
    std::array<Shot, 2> shots{};
    std::size_t length = 1;

    /// What a shot must beat. One far behind the best is not worth a second look.
    double bar() const { return std::max(shots[length - 1].value, 0.6 * shots[0].value); }
    void offer(Shot shot) {
      for (std::size_t index = 0; index < length; ++index) {
        if (shot.value > shots[index].value) std::swap(shot, shots[index]);
      }
    }
  };

  Cell loseLineOf(const Turn& turn) const { return m_level.board.grid().rowStart(turn.heightAfterShot()); }

  template <class AnyTracer>
  Shot greedyShot(const Position<WordCount>& position, Kind kind, AnyTracer& tracer) {
    const Cell loseLine = loseLineOf(position.turn);
    std::optional<Shot> best;
    [[maybe_unused]] typename Ranking<WordCount>::Memo memo;
    const auto consider = [&](Cell cell, int rank) {
      const auto range = m_sight.widestRangeOf(cell);
      if (!range) return true;
      if (!best) best = Shot{cell, *range, static_cast<double>(rank)};
      if constexpr (AnyTracer::kEnabled) {
        tracer.open(fact::Option{cell, m_ranking.worthOf(position, cell, kind, loseLine, true, memo)});
        for (const AimRange each : m_sight.rangesOf(cell)) tracer.note(fact::OptionRange{cell, each});
        tracer.close();
      }
      return AnyTracer::kEnabled;
    };
    // Cells rise with the row, so those that lose come last.
    m_ranking.visitGains(position, m_sight.cells(), kind, loseLine, true, consider).forEachWhile([&](Cell cell) {
      return consider(cell, cell >= loseLine ? -1 : 0);
    });
    return best.value_or(Shot{});
  }

  /// About the chance that a shot aimed at the middle of the range stays in it.
  double chanceOf(AimRange range) const {
    const double half = degreesOf(range.width()) / 2;
    return half / std::sqrt(half * half + m_skill.error * m_skill.error);
  }

  /// Offers a shot that is worth `gain` if it lands, at that times its chance. False if no shot of that gain could do.
  bool offer(Cell cell, double gain, bool swap, Shortlist& list) {
    if (gain <= list.bar()) return false;
    // A shot has to have this chance to be of interest. Long shots are not even seen.
    const double chance = std::max(list.bar() / gain, kLeastChance);
    const double narrowest = 20 * m_skill.error * chance / std::sqrt(1 - chance * chance);
    if (const auto range = m_sight.widestRangeOf(cell, static_cast<int>(std::min(narrowest, 2.0 * kStraightUp))))
      list.offer({cell, *range, gain * chanceOf(*range), swap});
    return true;
  }

  /// Offers the shots that pop or join something. Returns the other cells.
  Bits<WordCount> offerGains(const Position<WordCount>& position, bool swap, Shortlist& list) {
    const Kind kind = swap ? position.turn.next() : position.turn.current();
    return m_ranking.visitGains(position, m_sight.cells(), kind, loseLineOf(position.turn),
                                m_skill.foresight >= SeesDrops,
                                [&](Cell cell, int rank) { return offer(cell, rank, swap, list); });
  }

  /// A bubble that is of no use goes somewhere high and easy to hit.
  Shot parkingShot(const Bits<WordCount>& cells, Cell loseLine, Shot best) {
    constexpr double kEachRowLower = 0.8;
    const Grid& grid = m_level.board.grid();
    Shortlist list{{best}};
    double gain = 0.2;
    std::optional<int> row;
    cells.forEachWhile([&](Cell cell) {
      for (const int now = grid.placeOf(cell).row; row && *row < now; ++*row) gain *= kEachRowLower;
      if (cell >= loseLine || !offer(cell, gain, false, list)) return false;
      if (list.shots[0].value > 0) row = grid.placeOf(cell).row;
      return true;
    });
    return list.shots[0];
  }

  /// The best that the other bubble in view could do after this shot. What is drawn after that is never looked at.
  double valueAfter(Position<WordCount> position, const Shot& shot) {
    if (shot.swap) position.turn.swap();
    position.play(shot.cell);
    if (position.turn.outcome() == Outcome::Won) return kWin;
    if (position.turn.ending() == Ending::PastLoseLine) return -kWin;
    m_sight.lookAt(position);
    Shortlist list;
    offerGains(position, false, list);
    return list.shots[0].value;
  }

  Shot likeliestShot(const Position<WordCount>& position) {
    constexpr double kNextShotWeight = 0.7;
    m_sight.lookAt(position);
    Shortlist list;
    if (m_skill.foresight >= SeesNextShot) list.length = list.shots.size();
    const Bits<WordCount> plain = offerGains(position, false, list);
    if (m_skill.foresight >= SeesDrops && position.turn.canSwap()) offerGains(position, true, list);
    if (list.shots[1].value <= 0) {
      NoTrace silent;
      const Shot shot = parkingShot(plain, loseLineOf(position.turn), list.shots[0]);
      return shot.value > 0 ? shot : greedyShot(position, position.turn.current(), silent);
    }

    // Bots play alike whatever the shot limit, so that one batch of games rates every limit.
    Position<WordCount> unlimited = position;
    unlimited.turn.ignoreShotLimit();
    for (Shot& shot : list.shots) {
      shot.value += shot.value > 0 ? kNextShotWeight * chanceOf(shot.range) * valueAfter(unlimited, shot) : -kWin;
    }
    m_sight.lookAt(position);
    return *std::ranges::max_element(list.shots, {}, &Shot::value);
  }

  const BubbleLevel& m_level;
  Skill m_skill;
  Sight<WordCount> m_sight;
  Ranking<WordCount> m_ranking;
};

/// Whether a huge board, with `countLeft()` bubbles other than stones, would not be cleared by the cap even at twice
/// the pace so far.
bool isHopeless(const Turn& turn, auto countLeft) {
  constexpr int kHuge = 20'000;
  constexpr int kShotsBetweenLooks = 100;
  const Board& start = turn.level().board;
  const int shots = turn.shotsFired();
  if (start.bubbleCount() <= kHuge || turn.needed() > 0 || shots == 0 || shots % kShotsBetweenLooks != 0) return false;
  const std::int64_t left = countLeft();
  const std::int64_t cleared = start.bubbleCount() - start.count(Kind::Stone) + shots - left;
  return left > kHuge && 2 * cleared * mostShots(turn.level()) < left * shots;
}

template <std::size_t WordCount>
void noteLeftovers(const Position<WordCount>& position, std::vector<ThingId>& troubles) {
  const Grid& grid = position.turn.level().board.grid();
  const auto& board = position.board;
  const auto left = position.turn.needed() > 0 ? board.marked() : board.occupied() - board.of(Kind::Stone);
  // Of a huge board, the lowest show where the game stuck, and the rest were never in play.
  constexpr int kMostNoted = 2000;
  int skipped = left.count() - kMostNoted;
  left.forEach([&](Cell cell) {
    if (--skipped < 0) troubles.push_back(grid.placeOf(cell).thing());
  });
}

/// Plays on until the game ends or is given up, and tells `note` of each move. False if it was asked to stop.
template <std::size_t WordCount>
[[gnu::always_inline]] inline bool playToTheEnd(Position<WordCount>& position, Player<WordCount>& player, Random random,
                                                const KeepGoing& keepGoing, auto note) {
  constexpr int kShotsBetweenChecks = WordCount == kAnySize ? 1 : 32;
  Turn& turn = position.turn;
  const int cap = mostShots(turn.level());
  while (turn.ending() == Ending::None && turn.shotsFired() < cap) {
    if (turn.shotsFired() % kShotsBetweenChecks == 0 && !keepGoing(turn.shotsFired())) return false;
    const auto [move, cell] = player.move(position, random);
    note(move);
    if (move.swap) turn.swap();
    position.play(cell);
    if constexpr (WordCount == kAnySize) {
      const LargeBoard& board = position.board;
      if (isHopeless(turn, [&] { return board.occupied().count() - board.of(Kind::Stone).count(); })) break;
    }
  }
  return true;
}

template <std::size_t WordCount>
bool playOnBits(const BubbleLevel& level, const Skill& skill, std::uint64_t seed, std::span<Playout> games,
                std::vector<ThingId>* troubles, const KeepGoing& keepGoing) {
  const Opening<WordCount> opening(level);
  Player<WordCount> player(level, skill, Looks::Many);
  for (Playout& game : games) {
    Position<WordCount> position = opening.on(seed);
    if (!playToTheEnd(position, player, botRandom(seed++), keepGoing, [](Move) {})) return false;
    const Turn& turn = position.turn;
    const bool won = turn.outcome() == Outcome::Won;
    game = {turn.outcome(), turn.shotsFired(), turn.score(), won ? turn.shotsFired() : 0};
    if (troubles != nullptr && !won) noteLeftovers(position, *troubles);
  }
  return true;
}

}  // namespace

template <class AnyTracer>
Move chooseMove(const Board& board, const Turn& turn, AnyTracer& tracer) {
  const Shot shot = withWordCount(board.grid(), [&](auto words) {
    return Player<words()>(turn.level(), kPerfectSkill, Looks::Few)
        .perfectShot({BoardOf<words()>(board), turn}, tracer);
  });
  tracer.note(fact::Chosen{shot.cell, shot.range});
  return {shot.swap, shot.range.middle()};
}

Move chooseMove(const Board& board, const Turn& turn, const Skill& skill, Random& random) {
  return withWordCount(board.grid(), [&](auto words) {
    return Player<words()>(turn.level(), skill, Looks::Few).move({BoardOf<words()>(board), turn}, random).first;
  });
}

int mostShots(const BubbleLevel& level) { return std::min(300 + 3 * level.board.bubbleCount(), 5000); }

bool isGivenUp(const Board& board, const Turn& turn) {
  return turn.shotsFired() >= mostShots(turn.level()) ||
         isHopeless(turn, [&] { return board.bubbleCount() - board.count(Kind::Stone); });
}

std::optional<std::vector<Move>> greedyWin(const BubbleLevel& level, std::uint64_t seed, const KeepGoing& keepGoing) {
  // Bits of any size serve every board, and this is played only once.
  Position<kAnySize> position = Opening<kAnySize>(level).on(seed);
  Player<kAnySize> player(level, kPerfectSkill, Looks::Few);
  std::vector<Move> moves;
  playToTheEnd(position, player, botRandom(seed), keepGoing, [&](Move move) { moves.push_back(move); });
  return position.turn.outcome() == Outcome::Won ? std::optional(std::move(moves)) : std::nullopt;
}

bool playOut(const BubbleLevel& level, const Skill& skill, std::uint64_t firstSeed, std::span<Playout> games,
             std::vector<ThingId>* troubles, const KeepGoing& keepGoing) {
  return withWordCount(level.board.grid(), [&](auto words) {
    return playOnBits<words()>(level, skill, firstSeed, games, troubles, keepGoing);
  });
}

template Move chooseMove(const Board&, const Turn&, NoTrace&);
template Move chooseMove(const Board&, const Turn&, Tracer&);

}  // namespace levelscope::bubble
