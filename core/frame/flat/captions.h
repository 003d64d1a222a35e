#pragma once

#include "frame/flat/draw_list.h"

namespace ledge {

/// A plate, then a text for each line. The core has no font, so it breaks lines by the usual widths of letters.
void addCaption(DrawList& list, const TextItem& caption);

}  // namespace ledge
