#pragma once

#include <utility>

#include "core/bubble/resolve.h"

namespace levelscope::bubble {

/// Everything about a game but its board and the shot in the air. Stepped runs and bitboard play-outs share it.
class Turn {
 public:
  /// `colours` are those of the level's starting board on this seed.
  Turn(const BubbleLevel& level, std::uint64_t seed, ColourSet colours)
      : m_level(&level),
        m_random(seed),
        m_palette(coloursIn(level.supply.palette)),
        m_height(level.shape.height),
        m_usedRows(level.board.usedRows()),
        m_shotLimit(level.rules.shots),
        m_needed(level.targetsNeeded()),
        m_current(draw(0, colours)),
        m_next(draw(1, colours)) {}
  Turn(const BubbleLevel& level, std::uint64_t seed) : Turn(level, seed, level.startingColours(seed)) {}

  const BubbleLevel& level() const { return *m_level; }
  /// The playable rows left above the lose line.
  int height() const { return m_height; }
  int launchHeight() const { return m_level->rules.launchHeight(m_height, m_usedRows); }
  int usedRows() const { return m_usedRows; }
  int shotsFired() const { return m_shotsFired; }
  std::int64_t score() const { return m_score; }
  /// Of the goal's targets. With none needed, the goal is to clear every colour.
  int freed() const { return m_freed; }
  int needed() const { return m_needed; }
  Kind current() const { return m_current; }
  Kind next() const { return m_next; }
  Ending ending() const { return m_ending; }
  std::uint64_t randomFingerprint() const { return m_random.fingerprint(); }

  Outcome outcome() const {
    return m_ending == Ending::None ? Outcome::Playing : isWin(m_ending) ? Outcome::Won : Outcome::Lost;
  }
  int heightAfterShot() const { return m_height - (m_level->rules.descendsAfter(m_shotsFired + 1) ? 1 : 0); }

  /// Whether a swap is allowed and would change anything.
  bool canSwap() const { return m_level->rules.swap && m_current != m_next; }
  void swap() { std::swap(m_current, m_next); }
  void ignoreShotLimit() { m_shotLimit = 0; }

  /// Scores a settled shot, lowers the ceiling, ends the game or loads the next bubble.
  void finishShot(const Worth& done, ColourSet coloursLeft, int usedRows) {
    const Rules& rules = m_level->rules;
    m_score += std::int64_t{rules.popPoints} * done.popped + std::int64_t{rules.dropPoints} * done.dropped;
    m_freed += done.freed;
    m_height = heightAfterShot();
    ++m_shotsFired;
    if (m_needed > 0 ? m_freed >= m_needed : coloursLeft == 0) {
      m_ending = m_needed == 0 ? Ending::Cleared : rules.goal == Goal::Ceiling ? Ending::CeilingOpened : Ending::Freed;
    } else if (usedRows > m_height) {
      m_ending = Ending::PastLoseLine;
    } else if (m_shotsFired == m_shotLimit) {
      m_ending = Ending::OutOfShots;
    } else {
      m_usedRows = usedRows;
      m_current = std::exchange(m_next, draw(m_shotsFired + 1, coloursLeft));
    }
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
  int m_usedRows;  // When the launcher was last loaded, so the board does not scroll once the game is over.
  int m_shotLimit;
  int m_needed;
  Kind m_current;
  Kind m_next;
  int m_shotsFired = 0;
  int m_freed = 0;
  std::int64_t m_score = 0;
  Ending m_ending = Ending::None;
};

}  // namespace levelscope::bubble
