#pragma once

#include <map>

#include "core/debug/script.h"

namespace levelscope {

using Snapshot = std::shared_ptr<const Run>;

/// Bit n says that an event of kind n happened.
using EventMarks = std::uint16_t;

/// A script with the caches that make it quick to move about in. Copies share their snapshots, so a background job
/// works on a copy and needs no lock.
class Timeline {
 public:
  static constexpr std::size_t kHistoryBudgetBytes = std::size_t{256} << 20U;

  /// Ready to seek at once, though slowly and without marks until `survey` has been through it.
  explicit Timeline(Script script, std::size_t budgetBytes = kHistoryBudgetBytes);

  const Script& script() const { return m_script; }
  const Game& game() const { return m_script.level->game(); }
  /// The last frame that can be shown. It is short of the script's when an edit has ended the run early.
  Frame length() const { return m_length; }
  /// Whether frames can be added. If not, `cutAt` or `survey` must first settle where the run ends.
  bool knowsItsEnd() const { return std::ssize(m_marks) == m_length; }
  bool isSurveyed() const { return knowsItsEnd() && !m_lacksMarks; }
  std::span<const EventMarks> marks() const { return m_marks; }
  std::size_t memoryBytes() const;

  /// Plays the whole script, to lay keyframes and marks and to find its end. False if it gave up.
  bool survey(const KeepGoing& keepGoing);
  /// Takes what the survey of a copy found. Frames may have been added since the copy was made, but none cut.
  void adoptSurvey(Timeline surveyed);

  /// Adds a frame by stepping `run`, which must stand at the end. Replaces `events`.
  void record(Run& run, std::span<const Input> inputs, std::vector<Event>& events, bool byBot);
  /// The same for a frame that has already been stepped, which brought `run` to where it is.
  void append(const Run& run, std::span<const Input> inputs, const std::vector<Event>& events, bool byBot);
  /// Forgets all from `frame` on, so that play can go another way. Marks that are not yet known are blank
  /// until a survey.
  void cutAt(Frame frame);

  /// The latest snapshot that is not after `frame`.
  Snapshot snapshotBefore(Frame frame) const;
  /// The state before `frame` is stepped, last, after some of those on the way to it. If `keepGoing` gives up or the
  /// run ends, the last is as far as it got.
  std::vector<Snapshot> approach(Frame frame, const KeepGoing& keepGoing) const;
  /// Keeps what `approach` found, so that stepping back from `from`, or else from its last frame, is quick.
  void remember(const std::vector<Snapshot>& snapshots, std::optional<Frame> from = {});
  /// Both of those.
  Snapshot seek(Frame frame);
  /// A run of one's own at `frame`, or null if it gave up.
  std::unique_ptr<Run> runAt(Frame frame, const KeepGoing& keepGoing) const;

  /// The nearest frame after (`direction` 1) or before (-1) this one that has one of the marks.
  std::optional<Frame> nextMarked(Frame frame, int direction, EventMarks wanted) const;

 private:
  struct Shelf {
    std::map<Frame, Snapshot> snapshots;
    std::size_t bytes = 0;

    void add(const Snapshot& snapshot);
    void removeWhere(const std::function<bool(Frame)>& unwanted);
  };

  void noteFrame(const Run& run, const std::vector<Event>& events);
  void thinKeyframes();
  std::size_t nearbyBudget() const { return m_budgetBytes / 4; }

  Script m_script;
  std::size_t m_budgetBytes;
  Frame m_length;
  std::vector<EventMarks> m_marks;
  bool m_lacksMarks = false;  // It was cut further on than a survey had come.
  Frame m_keyframeInterval = kFramesPerSecond;
  Shelf m_keyframes;
  Shelf m_nearby;
};

/// The marks of the kinds that are put to one of these uses.
EventMarks marksFor(const Game& game, std::initializer_list<EventKind::Use> uses);

}  // namespace levelscope
