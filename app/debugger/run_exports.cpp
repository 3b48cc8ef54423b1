#include "app/debugger/run_exports.h"

#include <QFileInfo>
#include <QFormLayout>
#include <QSpinBox>

#include "app/game/run_picture.h"
#include "app/look/qt_text.h"
#include "app/widgets/file_dialogs.h"
#include "app/widgets/small_widgets.h"
#include "core/debug/history.h"
#include "core/formats/pack_file.h"
#include "core/formats/recording_file.h"
#include "core/formats/text_file.h"

namespace levelscope {
namespace {

Result<void> savePicture(const QString& path, const std::string& png) {
  return saveBytes(path, png).map_error([&](const std::string& reason) { return aboutFile(path, reason); });
}

/// All that a worker thread needs to draw frames as the canvas does.
struct Film {
  Timeline timeline;
  std::optional<Timeline> ghost;
  Viewport view;
  double pixelRatio;
  OverlaySet overlays;
  std::optional<ThingId> selected;
  std::size_t method;
  QString stem;

  QString pathOf(Frame frame) const { return stem + QString("-%1.png").arg(frame, 6, 10, QChar('0')); }

  Result<void> save(Frame first, Frame last, const KeepGoing& keepGoing) const {
    const std::unique_ptr<Stage> stage = uiOf(timeline.game()).createStage();
    const std::unique_ptr<Run> run = timeline.runAt(first, keepGoing);
    const std::unique_ptr<Run> earlier = ghost ? ghost->runAt(first, keepGoing) : nullptr;
    for (std::vector<Event> events; run && keepGoing(run->frame());) {
      RunView shown{.run = *run, .ghost = earlier.get(), .overlays = overlays, .selected = selected};
      std::unique_ptr<Trace> trace;
      if (overlays.any()) {
        trace =
            traceNextFrame(*run, timeline.script().inputsAt(run->frame()), {selected, timeline.script().byBot}, method);
        shown.trace = trace.get();
        shown.steps = trace->size();
      }
      auto saved =
          savePicture(pathOf(run->frame()),
                      pngOf(view, pixelRatio, [&](const Surface& surface) { paintRun(surface, *stage, shown); }));
      if (!saved) return saved;
      if (ghost && earlier) ghost->script().advance(*earlier, events);
      if (run->frame() >= last || !timeline.script().advance(*run, events)) break;
      stage->animate(*run, events);
    }
    return {};
  }
};

}  // namespace

void RunExports::inBackground(const QString& title, Frame first, Frame last, const QString& done,
                              std::function<Result<void>(const KeepGoing&)> work) {
  auto* job = new Job(this);
  connect(job, &Job::cancelled, this, [this, job] {
    job->deleteLater();
    emit m_feedback.remarked(tr("The export was cancelled."));
  });
  job->start(std::move(work), [this, job, done](const Result<void>& result) {
    job->deleteLater();

    result ? emit m_feedback.remarked(done)
           : emit m_feedback.failed(tr("The file could not be written."), qt(result.error()));
  });
  emit m_feedback.waiting(job, title, first, last);
}

void RunExports::saveRecording() {
  m_session.pause();
  const QString suffix = kRecordingSuffix;
  const QString path = askForSavePath(m_canvas.window(), tr("Save Recording"), tr("Recording (*.%1)").arg(suffix),
                                      {suffix}, tr("run") + '.' + suffix);
  if (path.isEmpty() || !m_session.isActive()) return;
  inBackground(tr("Saving the recording"), 0, m_session.timeline().length(),
               tr("Saved %1").arg(QFileInfo(path).fileName()),
               [script = m_session.timeline().script(), bookmarks = m_session.bookmarks(),
                path](const KeepGoing& keepGoing) -> Result<void> {
                 std::optional<Recording> recording = makeRecording(script, keepGoing);
                 if (!recording) return {};
                 recording->bookmarks = bookmarks;
                 return levelscope::saveRecording(*recording, path);
               });
}

QString RunExports::askForPicturePath(const QString& title, const QString& suggestion) {
  return askForSavePath(m_canvas.window(), title, tr("PNG picture (*.png)"), {"png"}, suggestion + ".png");
}

void RunExports::exportView() {
  m_session.pause();
  const QImage picture = pictureOnCanvas(m_canvas.view(), m_canvas.devicePixelRatio(), [this](const Surface& surface) {
    paintRun(surface, m_session.stage(), m_session.view());
  });
  const QString path = askForPicturePath(tr("Export View"), tr("frame-%1").arg(m_session.frame()));
  if (path.isEmpty()) return;
  inBackground(tr("Exporting the view"), 0, 0, tr("Exported %1").arg(QFileInfo(path).fileName()),
               [path, picture](const KeepGoing&) { return savePicture(path, pngOf(picture)); });
}

std::optional<std::pair<Frame, Frame>> RunExports::askForRange() {
  QDialog dialog(m_canvas.window());
  dialog.setWindowTitle(tr("Export Frames"));
  auto* form = new QFormLayout(&dialog);
  form->addRow(plainLabel(tr("Each frame becomes a numbered PNG of the present view, with its overlays."), "quiet"));
  const auto frameBox = [&](const QString& label, Frame value) {
    auto* box = new QSpinBox;
    box->setRange(0, m_session.timeline().length());
    box->setValue(value);
    form->addRow(label, box);
    return box;
  };
  const QSpinBox* first = frameBox(tr("First frame"), m_session.frame());
  const QSpinBox* last = frameBox(tr("Last frame"), m_session.frame() + kFramesPerSecond);
  QDialogButtonBox* buttons = dialogButtons(dialog, QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
  form->addRow(buttons);
  if (dialog.exec() != QDialog::Accepted) return std::nullopt;
  return std::pair(std::min(first->value(), last->value()), std::max(first->value(), last->value()));
}

void RunExports::exportFrames() {
  m_session.pause();
  const auto range = askForRange();
  const QString path = range ? askForPicturePath(tr("Name the Frames"), tr("frame")) : QString();
  if (!range || path.isEmpty() || !m_session.isActive()) return;
  const Frame first = range->first;
  const Frame last = range->second;
  const Ghost* ghost = m_session.ghost();
  const Film film{m_session.timeline(),
                  ghost != nullptr ? std::optional(ghost->timeline()) : std::nullopt,
                  m_canvas.view(),
                  m_canvas.devicePixelRatio(),
                  m_session.isDebugging() ? m_session.overlays() : OverlaySet(),
                  m_session.selected(),
                  m_session.method(),
                  path.chopped(4)};
  for (Frame frame = first; frame <= last; ++frame) {
    if (!QFileInfo::exists(film.pathOf(frame))) continue;
    if (!confirmReplacing(m_canvas.window(), film.pathOf(frame))) return;
    break;
  }
  inBackground(tr("Exporting frames"), first, last, tr("Exported frames %1 to %2").arg(first).arg(last),
               [film, first, last](const KeepGoing& keepGoing) { return film.save(first, last, keepGoing); });
}

}  // namespace levelscope
