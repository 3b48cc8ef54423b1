#include "app/bubble/bubble_ui.h"

#include <QCoreApplication>

#include "app/bubble/board_painter.h"
#include "app/bubble/bubble_art.h"
#include "app/bubble/bubble_editor.h"
#include "app/bubble/bubble_overlays.h"
#include "app/bubble/bubble_stage.h"
#include "core/bubble/bubble_game.h"

namespace levelscope::bubble {
namespace {

void paintShotLimit(const Surface& surface, Vec2 launcher, int shots) {
  if (shots == 0 || surface.view.scale < kDetailedScale) return;
  surface.painter.setFont(interfaceFont(11, QFont::Medium));
  surface.painter.setPen(ink::kGrey);
  surface.painter.drawText(surface.view.toScreen(launcher + Vec2{0.9, 0.22}) + QPointF(0, 4),
                           QCoreApplication::translate("Bubble", "%Ln shot(s)", nullptr, shots));
}

class BubbleUi final : public GameUi {
 public:
  const Game& game() const override { return bubble::game(); }
  QRectF bounds(const Level& level) const override { return fieldOf(asBubble(level)); }
  double largestScale() const override { return 160; }

  QRectF thumbnailBounds(const Level& level) const override {
    const Board& board = asBubble(level).board;
    const double width = board.grid().width();
    const double bottom = std::max(width * 0.85, rowY(board.usedRows() - 1) + 0.5);
    // Of a board that scrolls, the part that a player sees first.
    const double top = asBubble(level).rules.scrollGap > 0 ? std::max(0.0, bottom - 1.3 * width) : 0;
    return QRectF(0, top, width, bottom - top).adjusted(-0.3, -0.3, 0.3, 0.3);
  }

  void paintLevel(const Surface& surface, const LevelPtr& level, Detail detail) const override {
    const BubbleLevel& shown = asBubble(*level);
    if (detail == Detail::Editing) paintField(surface, shown, shown.shape.height);
    paintBoard(surface, shown.board, shown.shape.height);
    if (detail != Detail::Editing) return;
    const Turn first(shown, shown.info.seed);
    const bool hasSupply =
        shown.board.colours() != 0 || shown.board.count(Kind::Random) > 0 || !shown.supply.queue.empty();
    const Vec2 launcher = launcherAt(shown.board.grid(), first.launchHeight());
    paintShotLimit(surface, launcher, shown.rules.shots);
    paintLauncher(surface, launcher, kStraightUp, hasSupply ? first.current() : Kind::Empty,
                  hasSupply ? first.next() : Kind::Empty);
    if (shown.rules.goal != Goal::Ceiling || surface.view.scale < kDetailedScale) return;
    shown.board.grid().forEachInRow(0, [&](Cell cell) {
      if (const Kind kind = shown.board.at(cell); shown.isTarget(cell, kind))
        paintBubble(surface, shown.board.grid().centreOf(cell), withMark(kind));
    });
  }

  std::optional<QRectF> areaOf(const Level& level, ThingId thing) const override {
    return bubble::areaOf(asBubble(level).board.grid(), Place::ofThing(thing));
  }

  const std::vector<Overlay>& overlays() const override { return bubble::overlays(); }
  std::unique_ptr<Editor> createEditor() const override { return std::make_unique<BubbleEditor>(*this); }
  std::unique_ptr<Stage> createStage() const override { return std::make_unique<BubbleStage>(); }
};

}  // namespace

const GameUi& ui() {
  static const BubbleUi kUi;
  return kUi;
}

}  // namespace levelscope::bubble
