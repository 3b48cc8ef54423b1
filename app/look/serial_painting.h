#pragma once

namespace levelscope {

/// Qt hands every hundred or so spans of a smooth shape to a thread pool, and waits. Waking those threads costs far
/// more than the spans do, and they may be busy rating. This has it paint them itself.
void paintWithoutThreadPool();

}  // namespace levelscope
