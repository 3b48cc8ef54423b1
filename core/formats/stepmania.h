#pragma once

#include "core/formats/charts.h"

// StepMania's .sm and .ssc files. These throw Refusal.
namespace levelscope::stepmania {

ImportedPack readSimfile(const ImportSource& source);
ExportedPack writeSm(const Pack& pack, SideFiles& sideFiles);
ExportedPack writeSsc(const Pack& pack, SideFiles& sideFiles);

/// The .ssc file in a song's folder, or else its .sm file. Empty if it has neither.
QString simfileIn(const QString& folder);

}  // namespace levelscope::stepmania
