#include "app/debugger/ghost.h"

namespace levelscope {

Ghost::Ghost(Timeline earlier, Cause cause, Frame parting, Feedback& feedback)
    : m_playhead(std::move(earlier), feedback), m_cause(cause), m_parting(parting) {
  connect(&m_playhead, &Playhead::moved, this, &Ghost::changed);
}

void Ghost::follow(Frame frame, bool playing) { playing ? m_playhead.keepUpWith(frame) : m_playhead.seek(frame); }

void Ghost::compareWith(const Timeline& now) {
  m_divergence.reset();
  compareFurther(now);
  emit changed();
}

void Ghost::compareFurther(const Timeline& now) {
  if (m_divergence && m_divergence->frame) return;
  m_comparing.start([now, earlier = timeline(), first = m_parting](
                        const KeepGoing& keepGoing) { return findDivergence(now, earlier, first, keepGoing); },
                    [this](Divergence divergence) {
                      m_divergence = divergence;
                      emit changed();
                    });
}

}  // namespace levelscope
