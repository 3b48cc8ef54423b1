#pragma once

#include <QString>

#include "core/tiles/chart_edits.h"

namespace levelscope::test {

/// From notes such as "0@1 2@3/2..4 1@~1234": lane, then beat or `~`time, then a hold's end. The tempo is 120.
std::shared_ptr<tiles::TilesLevel> chartOf(const QString& notes, const tiles::TempoMap& tempo = tiles::TempoMap());
/// In the same form.
QString notesOf(const Level& chart);

/// The bytes of a WAV file with a drum on each beat.
QByteArray drumTrack(double seconds, double bpm, double offsetMs, int sampleRate = 22'050, int channels = 1);

}  // namespace levelscope::test
