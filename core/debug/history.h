#pragma once

#include "core/debug/timeline.h"

namespace levelscope {

struct Remark {
  Frame frame;
  std::string text;
};

/// How the run's next frame goes. `run` itself does not move.
std::unique_ptr<Trace> traceNextFrame(const Run& run, std::span<const Input> inputs, const TraceOptions& options,
                                      std::size_t method = 0);

/// Every event of the run that involves the thing, in order.
std::vector<Remark> historyOf(const Timeline& timeline, ThingId thing, const KeepGoing& keepGoing);

/// What the traces of earlier frames say about a thing: that of its own last event, and that of the run's last
/// reported one. Latest first.
std::vector<Remark> earlierAnswers(const Timeline& timeline, ThingId thing, std::optional<Frame> lastOwnEvent,
                                   Frame before, const KeepGoing& keepGoing);

}  // namespace levelscope
