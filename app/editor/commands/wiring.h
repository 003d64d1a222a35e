#pragma once

#include "editor/document/wires.h"

// The edits that make and remove wires.
namespace ledge {

/// Whether a wire can be drawn from it: a switch, a pickup, a portal or a falling surface.
bool canStartWire(const Object& object);

/// Whether a wire between the two could do anything. Unlike `wireChoices`, it looks at no other object.
bool canWire(const Object& from, const Object& to);

/// One thing that a new wire could do.
struct WireChoice {
    QString text;
    Edit edit;
    int group = 0;  // those of one group are listed together
};

/// All that applies to a wire between the two, which may be nothing.
std::vector<WireChoice> wireChoices(const Document& document, const Object& from, const Object& to);

/// Makes a switch start an object's path.
Edit tripWiring(Object lever, Object target);

Edit wireRemoval(const Document& document, const Wire& wire);

/// The counter for a new key or lock: that of one which lacks its other half, or else a new one.
std::string keyCounterFor(const Document& document, const Object& keyOrLock);

}  // namespace ledge
