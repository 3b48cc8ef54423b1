#include "app/shell/pack_editor.h"

#include <QPointer>

#include "app/shell/level_list_diff.h"
#include "app/widgets/work_clock.h"

namespace levelscope {

void PackEditor::run(Document& document, const QString& action, std::size_t levels, const Work& work,
                     const Ended& ended) {
  const auto done = [this, target = QPointer(&document), before = document.pack(), action,
                     ended](std::optional<Result<PackChange>> made) {
    if (target.isNull()) return;
    if (!isSameVersion(target->pack(), before)) {
      emit target->warned(tr("“%1” was not done, as the pack changed meanwhile.").arg(action), {});
      return;
    }
    ended(made->map([&](PackChange& change) {
      const bool keeps = change.selection.empty();
      target->editPack(action, std::move(change.pack), keeps ? target->currentIndex() : change.selection.front(),
                       keeps ? target->selection() : change.selection);
    }));
  };
  std::optional<Result<PackChange>> outcome;
  withinAMoment([&](const KeepGoing& hasTime) { outcome = work(hasTime); });
  if (outcome) {
    done(std::move(outcome));
    return;
  }
  m_job.start(work, done);
  emit m_feedback.waiting(&m_job, action, 0, static_cast<Frame>(levels));
}

}  // namespace levelscope
