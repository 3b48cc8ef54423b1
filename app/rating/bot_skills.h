#pragma once

#include <QWidget>

#include "core/game/bots.h"

namespace levelscope {

QString titleOf(BotKind kind);
/// The game's own numbers, with the user's changes.
Skill chosenSkill(const Game& game, BotKind kind);
/// Lets the user change them. True if anything was kept.
bool editSkills(QWidget* parent, const Game& game);

}  // namespace levelscope
