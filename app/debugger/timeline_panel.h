#pragma once

#include "app/debugger/debug_commands.h"

namespace levelscope {

/// The transport buttons, the speed and the frame number, over the timeline.
class TimelinePanel : public QWidget {
  Q_OBJECT

 public:
  TimelinePanel(Session& session, DebugCommands& commands);
};

}  // namespace levelscope
