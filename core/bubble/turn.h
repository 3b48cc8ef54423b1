#pragma once

#include <bit>
#include <utility>

#include "core/base/random.h"
#include "core/bubble/resolve.h"

namespace levelscope::bubble {

/// Everything about a game but its board and the shot in the air. Stepped runs and bitboard play-outs share it.
class Turn {
 public:
  Turn(const BubbleLevel& level, std::uint64_t seed)
      : m_level(&level),
        m_random(seed),
        m_palette(coloursIn(level.supply.palette)),
        m_height(level.shape.height),
        m_current(draw(0, level.board.colours())),
        m_next(draw(1, level.board.colours())) {}

  int height() const { return m_height; }
  int shotsFired() const { return m_shotsFired; }
  std::int64_t score() const { return m_score; }
  Kind current() const { return m_current; }
  Kind next() const { return m_next; }
  Ending ending() const { return m_ending; }
  std::uint64_t randomFingerprint() const { return m_random.fingerprint(); }

  Outcome outcome() const {
    return m_ending == Ending::None ? Outcome::Playing : m_ending == Ending::Cleared ? Outcome::Won : Outcome::Lost;
  }
  int heightAfterShot() const { return m_height - (m_level->rules.descendsAfter(m_shotsFired + 1) ? 1 : 0); }

  /// Scores a settled shot, lowers the ceiling, ends the game or loads the next bubble.
  /// `pastLoseLine` says whether a bubble rests at `heightAfterShot()` or below.
  void finishShot(int popped, int dropped, ColourSet coloursLeft, bool pastLoseLine) {
    const Rules& rules = m_level->rules;
    m_score += std::int64_t{rules.popPoints} * popped + std::int64_t{rules.dropPoints} * dropped;
    m_height = heightAfterShot();
    ++m_shotsFired;
    if (coloursLeft == 0) {
      m_ending = Ending::Cleared;
    } else if (pastLoseLine) {
      m_ending = Ending::PastLoseLine;
    } else if (m_shotsFired == rules.shots) {
      m_ending = Ending::OutOfShots;
    } else {
      m_current = std::exchange(m_next, draw(m_shotsFired + 1, coloursLeft));
    }
  }
  void finishShot(const Cleared& cleared, const Board& board) {
    finishShot(static_cast<int>(cleared.popped.size()), static_cast<int>(cleared.dropped.size()), board.colours(),
               board.usedRows() > heightAfterShot());
  }

 private:
  Kind draw(int shot, ColourSet onBoard) {
    const std::string& queue = m_level->supply.queue;
    if (shot < std::ssize(queue)) return kindOf(queue[shot]).value_or(Kind::Red);
    unsigned colours = onBoard & m_palette;
    if (colours == 0) colours = onBoard != 0 ? onBoard : m_palette != 0 ? m_palette : setOf(Kind::Red);
    return drawColour(colours, m_random);
  }

  const BubbleLevel* m_level;
  Random m_random;
  ColourSet m_palette;
  int m_height;
  Kind m_current;
  Kind m_next;
  int m_shotsFired = 0;
  std::int64_t m_score = 0;
  Ending m_ending = Ending::None;
};

}  // namespace levelscope::bubble
