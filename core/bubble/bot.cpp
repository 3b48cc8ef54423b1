#include "core/bubble/bot.h"

#include "core/bubble/bitboard.h"
#include "core/bubble/flight.h"
#include "core/bubble/landing_table.h"
#include "core/bubble/resolve.h"

namespace levelscope::bubble {
namespace {

struct Choice {
  Cell cell;
  AimRange range;
};

/// Ranks cells first and asks what is reachable second, since the best cell usually is.
template <std::size_t WordCount>
class Chooser {
 public:
  explicit Chooser(const BubbleLevel& level) : m_level(level), m_grid(level.board.grid()) {}

  /// `findRanges(cell, ranges)` gives the aims into a cell. A tracer hears of every reachable cell, best first.
  template <class AnyTracer>
  Choice choose(const Bitboard<WordCount>& board, const Bits<WordCount>& cells, const Turn& turn, auto findRanges,
                AnyTracer& tracer) {
    const int match = m_level.rules.match;
    const Cell loseLine = m_grid.rowStart(turn.heightAfterShot());
    const auto worthOf = [&](Cell cell) {
      Worth worth = board.effectOf(cell, turn.current(), match).worth;
      worth.loses = worth.popped == 0 && cell >= loseLine;
      return worth;
    };
    Bits<WordCount> plain = cells;
    m_ranked.clear();
    (cells & board.cellsWithEffect(turn.current(), match)).forEachWhile([&](Cell cell) {
      if (const int rank = worthOf(cell).rank(); rank > 0) {
        m_ranked.push_back({rank, cell});
        plain = plain - plain.only(cell);
      }
      return true;
    });

    std::optional<Choice> best;
    const auto consider = [&](Cell cell) {
      findRanges(cell, m_ranges);
      if (m_ranges.empty()) return true;
      if (!best) best = Choice{cell, *std::ranges::max_element(m_ranges, {}, &AimRange::width)};
      if constexpr (AnyTracer::kEnabled) {
        tracer.open(fact::Option{cell, worthOf(cell)});
        for (const AimRange range : m_ranges) tracer.note(fact::OptionRange{cell, range});
        tracer.close();
      }
      return AnyTracer::kEnabled;
    };
    bool searching = true;
    while (searching && !m_ranked.empty()) {
      const auto top = std::ranges::max_element(m_ranked, {}, &Ranked::rank);
      searching = consider(top->cell);
      m_ranked.erase(top);
    }
    // Cells rise with the row, so those that lose come last.
    if (searching) plain.forEachWhile(consider);
    return best.value_or(Choice{0, {kStraightUp, kStraightUp}});
  }

  template <class AnyTracer>
  Choice chooseByTable(const Bitboard<WordCount>& board, const Turn& turn, AnyTracer& tracer) {
    m_tables.resize(m_level.shape.height + 1);
    auto& table = m_tables[turn.height()];
    if (!table) {
      Shape present = m_level.shape;
      present.height = turn.height();
      table = LandingTable<WordCount>::shared(present, m_level.rules);
    }
    const auto findRanges = [&](Cell cell, auto& ranges) { table->rangesOf(cell, board.occupied(), ranges); };
    return choose(board, board.perches(), turn, findRanges, tracer);
  }

 private:
  struct Ranked {
    int rank;
    Cell cell;
  };

  const BubbleLevel& m_level;
  Grid m_grid;
  std::vector<Ranked> m_ranked;
  std::vector<AimRange> m_ranges;
  std::vector<std::shared_ptr<const LandingTable<WordCount>>> m_tables;
};

template <class AnyTracer>
Choice chooseBySurvey(const BubbleLevel& level, const Board& board, const Turn& turn, AnyTracer& tracer) {
  const std::vector<Landing> landings = surveyLandings(board, turn.height(), level.rules);
  Bits<kAnySize> cells(board.grid());
  for (const Landing& landing : landings) cells.add(landing.cell);
  const auto findRanges = [&](Cell cell, auto& ranges) {
    ranges = std::ranges::lower_bound(landings, cell, {}, &Landing::cell)->ranges;
  };
  return Chooser<kAnySize>(level).choose(Bitboard<kAnySize>(board), cells, turn, findRanges, tracer);
}

/// Calls `use` with the smallest word count that has tables for this board, or with kAnySize if none does.
auto withWordCount(const Board& board, int height, auto use) {
  if (board.usedRows() <= height) {
    if (Bits<2>::fits(board.grid())) return use(std::integral_constant<std::size_t, 2>());
    if (Bits<5>::fits(board.grid())) return use(std::integral_constant<std::size_t, 5>());
    if (Bits<8>::fits(board.grid())) return use(std::integral_constant<std::size_t, 8>());
  }
  return use(std::integral_constant<std::size_t, kAnySize>());
}

template <std::size_t WordCount>
void playOnBits(const BubbleLevel& level, std::vector<Turn>& games, int mostShots) {
  NoTrace silent;
  Chooser<WordCount> chooser(level);
  const Bitboard<WordCount> start(level.board);
  for (Turn& turn : games) {
    Bitboard<WordCount> board = start;
    while (turn.ending() == Ending::None && turn.shotsFired() < mostShots) {
      const Cell cell = chooser.chooseByTable(board, turn, silent).cell;
      const auto effect = board.effectOf(cell, turn.current(), level.rules.match);
      board.apply(cell, turn.current(), effect);
      const bool pastLoseLine = board.occupied().from(level.board.grid().rowStart(turn.heightAfterShot())).any();
      turn.finishShot(effect.worth.popped, effect.worth.dropped, board.colours(), pastLoseLine);
    }
  }
}

void playOnBoard(const BubbleLevel& level, Turn& turn, int mostShots) {
  NoTrace silent;
  Board board = level.board;
  while (turn.ending() == Ending::None && turn.shotsFired() < mostShots) {
    const Cleared cleared = resolveShot(board, {chooseBySurvey(level, board, turn, silent).cell, turn.current()},
                                        level.rules.match, silent);
    turn.finishShot(cleared, board);
  }
}

}  // namespace

template <class AnyTracer>
Aim chooseAim(const BubbleLevel& level, const Board& board, const Turn& turn, AnyTracer& tracer) {
  const Choice choice = withWordCount(board, turn.height(), [&](auto words) {
    if constexpr (words() == kAnySize) {
      return chooseBySurvey(level, board, turn, tracer);
    } else {
      return Chooser<words()>(level).chooseByTable(Bitboard<words()>(board), turn, tracer);
    }
  });
  tracer.note(fact::Chosen{choice.cell, choice.range});
  return choice.range.middle();
}

std::vector<Turn> playOut(const BubbleLevel& level, std::uint64_t firstSeed, int games, int mostShots) {
  std::vector<Turn> turns;
  turns.reserve(games);
  for (int game = 0; game < games; ++game) turns.emplace_back(level, firstSeed + game);
  withWordCount(level.board, level.shape.height, [&](auto words) {
    if constexpr (words() == kAnySize) {
      for (Turn& turn : turns) playOnBoard(level, turn, mostShots);
    } else {
      playOnBits<words()>(level, turns, mostShots);
    }
  });
  return turns;
}

template Aim chooseAim(const BubbleLevel&, const Board&, const Turn&, NoTrace&);
template Aim chooseAim(const BubbleLevel&, const Board&, const Turn&, Tracer&);

}  // namespace levelscope::bubble
