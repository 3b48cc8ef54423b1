#pragma once

#include <bitset>

#include <QStringList>
#include <QVariant>

#include "app/canvas/scene.h"
#include "core/game/game.h"

namespace levelscope {

class Feedback;

struct LegendEntry {
  enum class Mark : std::uint8_t { Ring, DashedRing, Disc, Line, DashedLine, Cross, Square };

  QString label;
  QColor colour;
  Mark mark;
};

struct Overlay {
  QString key;  ///< For `render --overlays`.
  QString title;
  QString help;
  std::vector<LegendEntry> legend;
  bool onByDefault = true;
};

using OverlaySet = std::bitset<16>;

/// One moment of a run, and how the user wants to see it.
struct RunView {
  const Run& run;
  const Run* ghost = nullptr;  ///< An earlier run at the same frame.
  const Trace* trace = nullptr;
  std::size_t steps = 0;   ///< How many of the trace's steps have happened.
  bool wholeFrame = true;  ///< No single step is being looked at.
  OverlaySet overlays{};
  std::optional<ThingId> selected{};
  bool steered = false;  ///< A person is at the controls.
};

/// What the overlays drew, for the legend, and what they have to say in words.
struct OverlayReport {
  OverlaySet drawn;
  QStringList notes;
};

struct Score {
  QString label;
  QString value;
};

/// Rows that a trace offers for sorting, such as a hunter's candidates.
struct FactTable {
  struct Row {
    ThingId thing;
    QVariantList cells;
    bool stressed = false;
  };

  QString title;
  QStringList headings;
  std::vector<Row> rows;
  QString footnote{};
};

/// Shows one game's runs, and turns a person's mouse and keys into inputs.
class Stage {
 public:
  Stage() = default;
  Stage(const Stage&) = delete;
  Stage& operator=(const Stage&) = delete;
  virtual ~Stage() = default;

  virtual OverlayReport paint(const Surface& surface, const RunView& view) = 0;
  virtual std::vector<Score> scores(const Run& run) const = 0;
  /// Why the run ended.
  virtual QString verdict(const Run& run) const = 0;
  /// Draws a page of results over a run that has ended, in place of the plain banner. `next` says which keys go on.
  virtual bool paintResults(const Surface& /*surface*/, const Run& /*run*/, const QString& /*next*/) { return false; }
  /// The part of the world to show, if not all of it: close up for play, or wide enough for the overlays.
  virtual std::optional<QRectF> camera(const Run& /*run*/, bool /*closeUp*/) const { return std::nullopt; }
  /// How far the run's whole world is drawn from where the level has it, as under a lowered ceiling. Surfaces and
  /// pointers come already moved by it.
  virtual Vec2 offset(const Run& /*run*/) const { return {}; }
  virtual std::optional<ThingId> thingAt(const Run& run, const Pointer& pointer) const = 0;
  virtual std::optional<QRectF> areaOf(const Run& run, ThingId thing) const = 0;
  virtual std::optional<FactTable> table(const RunView& /*view*/) const { return std::nullopt; }

  /// Moves animations on by a frame in which these events happened. False once nothing moves.
  virtual bool animate(const Run& run, std::span<const Event> events) = 0;
  virtual void clearAnimations() = 0;

  /// The run has begun to play forward in real time, from where it stands, or has changed speed. For sound.
  virtual void startPlaying(const Run& /*run*/, double /*speed*/, Feedback& /*feedback*/) {}
  virtual void stopPlaying() {}
  /// Comes just before `startPlaying` when a person is about to take the controls.
  virtual void countIn() {}
  /// Between those two, a stage with a clock of its own, such as music, says which frame the run should have reached.
  virtual std::optional<Frame> frameDue() const { return std::nullopt; }

  virtual QString controlsHint() const = 0;
  virtual void point(const Run& run, const Pointer& pointer) = 0;
  virtual void press(const Run& /*run*/, const Pointer& /*pointer*/) {}
  virtual void release(const Run& /*run*/, const Pointer& /*pointer*/) {}
  virtual bool usesKey(Qt::Key key) const = 0;
  /// Never a repeat.
  virtual void key(const Keystroke& stroke) = 0;
  virtual void releaseControls() = 0;
  /// Appends what the person does in the run's next frame.
  virtual void collectInputs(const Run& run, std::vector<Input>& inputs) = 0;
};

}  // namespace levelscope
