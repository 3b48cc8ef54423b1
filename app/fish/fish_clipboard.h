#pragma once

#include <QMimeData>

#include "app/fish/fish_edits.h"

namespace levelscope::fish {

/// Copied fish and populations. To other programs it is the text of a level that holds only them, which is written
/// only if one asks.
class FishClip final : public QMimeData {
 public:
  /// Without this, the shell would paste the text as a new level.
  static constexpr auto kType = "application/x-levelscope-fish";

  FishClip(const FishLevel& level, const Selection& things);

  const LevelPtr& level() const { return m_level; }
  QStringList formats() const override { return {kType, "text/plain"}; }

 protected:
  QVariant retrieveData(const QString& format, QMetaType type) const override;

 private:
  LevelPtr m_level;
};

/// The fish level that this text holds, or null.
LevelPtr clipFromText(const QString& text);

/// Adds the clip's fish and populations with their paths: where they were, or around `centre` as far as the world
/// allows. Returns them, or nothing if they would pass a limit.
Selection pasteThings(FishLevel& level, const FishLevel& clip, std::optional<Vec2> centre);

}  // namespace levelscope::fish
