#pragma once

#include "editor/painting/paint_actions.h"

namespace ledge {

/// The parts of paint mode that need no window. They must outlive its tool and its palette.
struct PaintMode {
    PaintMode(EditContext& editContext, ImageCache& levelImages) : context(editContext), images(levelImages) {}

    EditContext& context;
    ImageCache& images;
    PaintState state{context.document()};
    PaintTargets targets{context, state, images};
    CellCommands cells{context, targets};
    PaintActions actions{context, state, cells};
};

}  // namespace ledge
