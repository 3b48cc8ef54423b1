#pragma once

#include "core/bubble/turn.h"
#include "core/game/bots.h"

namespace levelscope::bubble {

/// One go: a swap if it is wanted, then a shot.
struct Move {
  bool swap = false;
  Aim aim = kStraightUp;

  void appendTo(std::vector<Input>& inputs, Frame frame) const {
    if (swap) inputs.push_back(swapInput(frame));
    inputs.push_back({frame, 0, {degreesOf(aim)}});
  }
  bool operator==(const Move&) const = default;
};

/// What each value of `Skill::foresight` adds to those below it.
enum Foresight : std::uint8_t { SeesPops, SeesDrops, SeesNextShot };

constexpr Skill kPerfectSkill{.foresight = SeesDrops};

/// The `perfect` bot's move: the middle of the widest range into the reachable cell of the highest rank.
/// Ties go to the loaded bubble, then the higher cell, then the one further left, then the lower aim.
template <class AnyTracer>
Move chooseMove(const Board& board, const Turn& turn, AnyTracer& tracer);

/// The move of any bot, with its error of aim.
Move chooseMove(const Board& board, const Turn& turn, const Skill& skill, Random& random);

/// A game that has not ended after this many shots is given up.
int mostShots(const BubbleLevel& level);
/// At that cap, or sooner on a huge board that is going far too slowly to be cleared by then.
bool isGivenUp(const Board& board, const Turn& turn);

/// The `perfect` bot's moves, if they win.
std::optional<std::vector<Move>> greedyWin(const BubbleLevel& level, std::uint64_t seed, const KeepGoing& keepGoing);

/// Whole games on bitboards, with no frames. See `Bots::playOut`.
bool playOut(const BubbleLevel& level, const Skill& skill, std::uint64_t firstSeed, std::span<Playout> games,
             std::vector<ThingId>* troubles, const KeepGoing& keepGoing);

}  // namespace levelscope::bubble
