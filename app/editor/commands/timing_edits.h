#pragma once

#include "editor/commands/arrange.h"

// The arithmetic of timing objects against each other. Each edit leaves out the objects that it does not apply to.
namespace ledge {

/// Seconds for a lap or a trip; 0 if it has none.
double periodOf(const Document& document, const std::string& id);
bool hasPhase(const Object& object);

Objects withPeriod(const Document& document, const Ids& ids, double seconds);

/// The same, but by their `period` where they can have one, so that they stay in step when their tracks are edited.
Objects withFixedPeriod(const Document& document, const Ids& ids, double seconds);

/// Spreads their phases evenly over a period, in the order given, on from that of the first.
Objects staggered(const Document& document, const Ids& ids);

/// New copies that make `count` in all, at equal times along each one's track.
Objects spreadCopies(const Document& document, const Ids& ids, int count);

}  // namespace ledge
