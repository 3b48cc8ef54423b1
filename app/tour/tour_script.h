#pragma once

#include <QCoreApplication>
#include <QWidget>

#include "app/tour/tour_progress.h"

namespace levelscope {

/// The part of the window that a prompt points at.
enum class TourTarget : std::uint8_t { Nothing, Board, RatingTab, Button, Timeline, Steps };

struct TourPrompt {
  static constexpr int kSteps = 6;

  int step = 0;  ///< From 1, and past `kSteps` at the end. With 0, the step is whichever it was.
  QString title;
  QString lesson;  ///< Rich text, as is `task`.
  QString task;
  TourTarget target = TourTarget::Nothing;
  const char* command = "";  ///< Whose button is the target.

  bool operator==(const TourPrompt&) const = default;
};

/// The tour's words, with the keys as they are bound in this window.
class TourScript {
  Q_DECLARE_TR_FUNCTIONS(TourScript)

 public:
  explicit TourScript(const QWidget& window) : m_window(window) {}

  TourPrompt promptFor(TourCue cue, const TourProgress& progress) const;

 private:
  QString keyOf(const char* command) const;
  TourPrompt playPrompt(const QString& task, const char* command) const;
  static TourPrompt popPrompt(const QString& task);
  static TourPrompt searchPrompt(const QString& task);

  const QWidget& m_window;
};

}  // namespace levelscope
