#pragma once

#include "core/debug/script.h"
#include "core/fruit/flight.h"

namespace levelscope::fruit {

/// What the best swipe would score in each of some frames of a level that nobody plays. A long span is sampled.
class PointsCurve {
 public:
  PointsCurve() = default;
  /// It reads as `earlier` did until it is worked out, and then plans only the frames that an edit has changed.
  PointsCurve(LevelPtr level, Flight::Span frames, const PointsCurve& earlier);

  /// Goes on from where it gave up, and does at least one frame.
  void workOut(const KeepGoing& keepGoing);
  bool isComplete() const { return m_done == m_samples.size(); }
  /// Whether it is of this version of the level, and has these frames about as finely as a curve of them alone.
  bool covers(const LevelPtr& level, Flight::Span frames) const;
  /// 0 outside its frames.
  float bestIn(Flight::Span frames) const;
  std::size_t framesPlanned() const { return m_planned; }

 private:
  struct Sample {
    std::uint64_t scene = 0;  ///< A hash of what was on the screen.
    float points = 0;
  };

  Frame frameOf(std::size_t sample) const { return m_first + static_cast<Frame>(sample) * m_stride; }
  const Sample* sampleAt(Frame frame) const;

  LevelPtr m_level;
  Frame m_first = 0;
  Frame m_stride = 1;
  std::vector<Sample> m_samples;
  std::size_t m_done = 0;
  std::size_t m_planned = 0;
};

}  // namespace levelscope::fruit
