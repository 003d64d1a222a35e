#pragma once

#include "editor/document/document.h"
#include "editor/panels/form/shown_field.h"

namespace ledge {

/// What that field of the objects `ids` could name: for a link the objects that it may lead to, nearest first, and for
/// a counter or a condition those of the level. No list for any other field. It refers to its arguments.
NameList namesFor(const FieldInfo& field, const Document& document, const Ids& ids);

/// What a click on `target` would put in that field: its id, or the counter that it uses. Empty if nothing.
std::string nameOfTarget(const FieldInfo& field, const Document& document, const Ids& ids, const Object& target);

/// Those that objects write or read, and the clocks, in order.
std::vector<std::string> counterNamesIn(const Document& document);

}  // namespace ledge
