#pragma once

#include "editor/commands/arrange.h"

namespace ledge {

/// Those of the clocks in `settings` that the objects read.
std::map<std::string, CounterClock> clocksReadBy(const Objects& objects, const LevelSettings& settings);
/// The document's settings with these added. A name that it already uses keeps its meaning.
LevelSettings withClocks(const Document& document, std::map<std::string, CounterClock> clocks);

/// So many copies of the objects, one set after another, with ids that are free in the document. Links and wires within
/// a set follow, and those to other objects stay if they can.
Objects copiesOf(const Document& document, const Objects& originals, std::size_t sets = 1);

/// The objects and what is attached to them, back to front. A member is made to stand alone.
Objects originalsOf(const Document& document, const Ids& ids);

/// For the clipboard: a valid level of the document's version, with these objects and the clocks that they read.
std::string clipboardText(const Document& document, const Ids& ids);
/// The same for objects that need not be in the document.
std::string clipboardTextOf(const Document& document, Objects objects);

/// The level in that text, with its paths leading from the document's folder. Throws an `InputError`.
Level clipboardLevel(const Document& document, std::string_view text);

/// Adds copies of the objects in any level's text, with their images found from the document's folder, and the clocks
/// that they read and it lacks. Throws an `InputError`.
Edit editToPaste(const Document& document, std::string_view text);

}  // namespace ledge
