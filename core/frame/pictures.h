#pragma once

#include <optional>

#include "frame/scene.h"
#include "frame/shown_body.h"

// Where images and the frames of sprites lie.
namespace ledge {

/// The frame for the cue, on the box of the hero or an object. It points into the animator.
PictureItem spritePicture(const Animator& animator, const SpriteCue& cue, const Rect& box, bool flipX = false,
                          bool flipY = false);

/// Its sprite if that can be read, or else its image. Returns false if it has neither.
bool listPicture(const ShownBody& shown, SceneFiles& files);

}  // namespace ledge
