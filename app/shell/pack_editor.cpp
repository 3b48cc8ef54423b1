#include "app/shell/pack_editor.h"

#include <QPointer>

#include "app/shell/level_list_diff.h"

namespace levelscope {

void PackEditor::run(Document& document, const QString& action, std::size_t levels, const Work& work,
                     const Ended& ended) {
  const auto done = [this, target = QPointer(&document), before = document.pack(), action,
                     ended](std::optional<Result<PackChange>> outcome) {
    if (target.isNull()) return;
    if (!isSameVersion(target->pack(), before)) {
      emit target->warned(tr("“%1” was not done, as the pack changed meanwhile.").arg(action), {});
      return;
    }
    ended(outcome->map([&](PackChange& change) {
      const bool keeps = change.selection.empty();
      target->editPack(action, std::move(change.pack), keeps ? target->currentIndex() : change.selection.front(),
                       keeps ? target->selection() : change.selection);
    }));
  };
  if (auto outcome = work(forAMoment())) {
    done(std::move(outcome));
    return;
  }
  m_job.start(work, done);
  emit m_feedback.waiting(&m_job, action, 0, static_cast<Frame>(levels));
}

}  // namespace levelscope
