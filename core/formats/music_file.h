#pragma once

#include "core/sound/audio.h"

namespace levelscope::sound {

/// Reads WAV, Ogg, FLAC or MP3, whatever the file is called. An error begins with the attachment's path. `keepGoing`
/// is told the percentage done.
Result<Audio> decodeAudio(const Attachment& attachment, const KeepGoing& keepGoing = toTheEnd);
/// From the header alone, without decoding.
Result<double> lengthMsOf(const Attachment& attachment);

}  // namespace levelscope::sound
