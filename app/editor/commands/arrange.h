#pragma once

#include "editor/document/document.h"
#include "motion/motion_edits.h"

// Edits to several objects at once. Each gives the objects as they should become.
namespace ledge {

using Objects = std::vector<Object>;

Objects objectsOf(const Document& document, const Ids& ids);
Ids idsOf(const Objects& objects);
/// The ids, and then those of what is attached to them.
Ids withAttached(const Document& document, const Ids& ids);
/// There must be at least one.
Rect boundsOf(const Objects& objects);

/// Lines them up at that share of the way across their bounds: 0 is the left or the top, and 0.5 the middle.
Objects aligned(const Document& document, const Ids& ids, Axis axis, double share);
/// Makes the gaps between them equal. The outermost two stay.
Objects distributed(const Document& document, const Ids& ids, Axis axis);
Objects flipped(const Document& document, const Ids& ids, Axis axis);
Objects reversed(const Document& document, const Ids& ids);

/// Attaches those that can be to `parent`, or detaches them if that is empty.
Objects attachedTo(const Document& document, const Ids& ids, const std::string& parent);
/// Whether a shape looks as if it were fixed to the platform with that box.
bool sitsOn(const Rect& shape, const Rect& platform);
/// The platform on whose home it sits; empty if there is none.
std::string carrierOf(const Document& document, const Object& object);

}  // namespace ledge
