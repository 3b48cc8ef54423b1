#pragma once

#include "app/canvas/scene.h"

namespace levelscope::bubble {

class BubbleEditor;

/// One press, drag and release. A gesture that is cancelled is just destroyed.
class Gesture {
 public:
  Gesture() = default;
  Gesture(const Gesture&) = delete;
  Gesture& operator=(const Gesture&) = delete;
  virtual ~Gesture() = default;

  /// Also called once for the press itself.
  virtual void drag(const Pointer& from, const Pointer& to) = 0;
  /// Returns the name of the undo step.
  virtual QString finish() = 0;
  virtual void paint(const Surface& /*surface*/) const {}
};

/// Null if the press is all there is to it.
std::unique_ptr<Gesture> startGesture(BubbleEditor& editor, const Pointer& pointer);

}  // namespace levelscope::bubble
