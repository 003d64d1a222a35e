#pragma once

#include "editor/document/document.h"
#include "motion/motion_edits.h"

// Edits to several objects at once. Each gives the objects as they should become.
namespace ledge {

using Objects = std::vector<Object>;

Objects objectsOf(const Document& document, const Ids& ids);
Ids idsOf(const Objects& objects);
/// The ids, and then those of what is attached to them, to any depth. An instance stands for its members.
Ids withAttached(const Document& document, const Ids& ids);
/// Leaves out what another of them holds or has attached, and so will come along.
Objects leadersOf(const Document& document, const Ids& ids);
/// There must be at least one. A terrain counts as far as it has cells.
Rect boundsOf(const Objects& objects);

/// Lines them up at that share of the way across their bounds: 0 is the left or the top, and 0.5 the middle.
Objects aligned(const Document& document, const Ids& ids, Axis axis, double share);
/// Makes the gaps between them equal. The outermost two stay.
Objects distributed(const Document& document, const Ids& ids, Axis axis);
Objects flipped(const Document& document, const Ids& ids, Axis axis);
Objects reversed(const Document& document, const Ids& ids);

}  // namespace ledge
