#pragma once

#include "editor/document/document.h"

// How the tools see an instance: by its members, and not as the point that it is. It need not be in the document.
namespace ledge {

/// What it stands for as it is, wherever the document may have it. None for any other object.
std::vector<Object> expansionOf(const Document& document, const Object& instance);

/// The bounds of an instance's members or its placeholder, and of any other object its `filledBoundsOf`.
Rect wholeBoundsOf(const Document& document, const Object& object);
/// There must be at least one.
Rect wholeBoundsOf(const Document& document, const std::vector<Object>& objects);

/// As `cellAmong`, with the terrains that instances hold.
std::optional<Vec2> cellWithin(const Document& document, const std::vector<Object>& objects);

/// Whether it, and all that it holds, can have a parent, a motion and a condition.
bool canBeCarried(const Document& document, const Object& object);

}  // namespace ledge
