#pragma once

#include "editor/document/document.h"

namespace ledge {

/// Whether it is a member that is meant to act wherever the hero is, as the effect of a power-up does: a region larger
/// than the level. It is no part of its instance's shape.
inline bool actsEverywhere(const Document& document, const Object& object) {
    if (!object.isMember() || !object.can().changesHero) return false;
    const Rect box = boundsOf(object);
    const Rect& level = document.settings().bounds;
    return box.width > level.width && box.height > level.height;
}

}  // namespace ledge
