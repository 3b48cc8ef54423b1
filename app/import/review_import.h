#pragma once

#include "core/formats/pack_file.h"

class QWidget;

namespace levelscope {

/// Where an import leaves something to choose (a foreign Tiled map's kinds, a MIDI file's tracks), asks in a dialog and
/// remakes `opened`. Otherwise it returns at once. False if the user cancels.
bool reviewImport(QWidget* parent, const QString& path, OpenedPack& opened);

}  // namespace levelscope
