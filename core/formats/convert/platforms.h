#pragma once

#include "formats/convert/tracks.h"

namespace ledge {

/// Adds a platform or a moving hazard, with the motion that its track and its properties describe.
void addPlatform(Conversion& conversion, const ClassifiedObject& classified, MapTrack track);

}  // namespace ledge
