#pragma once

#include <QWidget>

#include "core/rating/tuning.h"

namespace levelscope {

struct GenerateRequest {
  Order order;
  BotKind bot;
  bool intoOpenPack;
};

/// `suggested.intoOpenPack` says whether there is one. Nothing if the user cancels.
std::optional<GenerateRequest> askWhatToGenerate(QWidget* parent, const GenerateRequest& suggested);

}  // namespace levelscope
