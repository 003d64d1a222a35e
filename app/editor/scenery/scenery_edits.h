#pragma once

#include "editor/editing/edit_context.h"
#include "view/paint/image_cache.h"

// Scenery is a marker that is only a picture.
namespace ledge {

bool isScenery(const Object& object);

/// The picture as scenery round the pointer, at its own size unless that is larger than the camera's. It stands on any
/// ground that it would reach. Its id is fresh.
Object sceneryAt(EditContext& context, ImageCache& images, const Sprite& picture, const Pointer& pointer);

/// The object with another picture. Scenery takes the new shape and keeps its scale and its foot. A first picture
/// repeats over ground, hazards and regions, and is stretched over anything else.
Object withPicture(Object object, const Sprite& picture, ImageCache& images);

}  // namespace ledge
