#pragma once

#include "app/game/editor.h"
#include "app/game/stage.h"

namespace levelscope {

/// Everything that the window and `render` know of a game's looks and controls.
class GameUi {
 public:
  enum class Detail : std::uint8_t { Thumbnail, Editing };

  GameUi() = default;
  GameUi(const GameUi&) = delete;
  GameUi& operator=(const GameUi&) = delete;
  virtual ~GameUi() = default;

  virtual const Game& game() const = 0;
  virtual QRectF bounds(const Level& level) const = 0;
  /// The part that tells most in a small picture.
  virtual QRectF thumbnailBounds(const Level& level) const { return bounds(level); }
  /// The world that runs are shown in.
  virtual QRectF runBounds(const Level& level) const { return bounds(level); }
  virtual double largestScale() const = 0;
  virtual void paintLevel(const Surface& surface, const LevelPtr& level, Detail detail) const = 0;
  /// Where one of a problem's things is.
  virtual std::optional<QRectF> areaOf(const Level& level, ThingId thing) const = 0;
  /// Whether it is outlined with a circle or a rectangle.
  virtual bool isRound(ThingId /*thing*/) const { return true; }
  virtual const std::vector<Overlay>& overlays() const = 0;

  virtual std::unique_ptr<Editor> createEditor() const = 0;
  virtual std::unique_ptr<Stage> createStage() const = 0;

  OverlaySet defaultOverlays() const;
};

std::span<const GameUi* const> allGameUis();
const GameUi& uiOf(const Game& game);

QImage thumbnailOf(const LevelPtr& level, QSizeF size, double pixelRatio);

/// Outlines things so that they stand out on any background.
void paintMarks(const Surface& surface, const GameUi& ui, std::span<const ThingId> things, const QColor& colour,
                const std::function<std::optional<QRectF>(ThingId)>& areaOf);

}  // namespace levelscope
