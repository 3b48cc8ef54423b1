#pragma once

#include <functional>

// One frame of a crowd can take seconds. This lets whoever waits for it give up part of the way through.
namespace levelscope {

/// For the long loops of a step, a trace or a bot's decision, to call every millisecond or so. Inside `runWhile` it
/// throws once the work is no longer wanted, and the run must then be left as it was. Elsewhere it does nothing.
void checkpoint();

/// Runs `work` on this thread. False if it was given up at a checkpoint, because `wanted` said no.
bool runWhile(const std::function<bool()>& wanted, const std::function<void()>& work);

}  // namespace levelscope
