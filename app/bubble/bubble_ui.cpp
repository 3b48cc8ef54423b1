#include "app/bubble/bubble_ui.h"

#include "app/bubble/board_painter.h"
#include "app/bubble/bubble_editor.h"
#include "app/bubble/bubble_overlays.h"
#include "app/bubble/bubble_stage.h"
#include "core/bubble/bubble_game.h"

namespace levelscope::bubble {
namespace {

class BubbleUi final : public GameUi {
 public:
  const Game& game() const override { return bubble::game(); }
  QRectF bounds(const Level& level) const override { return fieldOf(asBubble(level)); }
  double largestScale() const override { return 160; }

  QRectF thumbnailBounds(const Level& level) const override {
    const Board& board = asBubble(level).board;
    const double width = board.grid().width();
    return QRectF(0, 0, width, std::max(width * 0.85, rowY(board.usedRows() - 1) + 0.5)).adjusted(-0.3, -0.3, 0.3, 0.3);
  }

  void paintLevel(const Surface& surface, const LevelPtr& level, Detail detail) const override {
    const BubbleLevel& shown = asBubble(*level);
    if (detail == Detail::Editing) paintField(surface, shown, shown.shape.height);
    paintBoard(surface, shown.board, shown.shape.height);
    if (detail != Detail::Editing) return;
    const Turn first(shown, shown.info.seed);
    const bool hasSupply = shown.board.colours() != 0 || !shown.supply.queue.empty();
    paintLauncher(surface, launcherAt(shown.board.grid(), shown.shape.height), kStraightUp,
                  hasSupply ? first.current() : Kind::Empty, hasSupply ? first.next() : Kind::Empty);
  }

  std::optional<QRectF> areaOf(const Level& level, ThingId thing) const override {
    return bubble::areaOf(asBubble(level).board.grid(), Place::ofThing(thing));
  }

  const std::vector<Overlay>& overlays() const override { return bubbleOverlays(); }
  std::unique_ptr<Editor> createEditor() const override { return std::make_unique<BubbleEditor>(*this); }
  std::unique_ptr<Stage> createStage() const override { return std::make_unique<BubbleStage>(); }
};

}  // namespace

const GameUi& ui() {
  static const BubbleUi kUi;
  return kUi;
}

}  // namespace levelscope::bubble
