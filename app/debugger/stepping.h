#pragma once

#include "app/debugger/session.h"

// Ways of moving the cursor. A direction is 1 or -1.
namespace levelscope {

/// To the very next step, in this frame or the neighbouring one.
void stepInto(Session& session, int direction);
/// To the next step that is no deeper than this one.
void stepOver(Session& session, int direction);
/// To the first step after this one's parent.
void stepOut(Session& session);
/// To the next frame with an event that the timeline marks. Past the end, play goes on until there is one.
void stepToEvent(Session& session, int direction);

}  // namespace levelscope
