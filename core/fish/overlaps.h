#pragma once

#include "core/fish/tank.h"

namespace levelscope::fish {

/// Gives the frame's overlapping pairs to the sink by the chosen method. Traced, it is the textbook form of the method
/// that runs; in a crowd too large for that, the trace covers the pairs nearest to `focus`. In a crush, where each fish
/// overlaps very many, the grid gives up and returns false.
bool findOverlaps(const Tank& tank, PairMethod method, const PairSink& sink, Vec2 focus, NoTrace& tracer);
bool findOverlaps(const Tank& tank, PairMethod method, const PairSink& sink, Vec2 focus, Tracer& tracer);

}  // namespace levelscope::fish
