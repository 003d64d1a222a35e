#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "geometry/function_ref.h"
#include "level/object.h"

// A link is a field that holds the id of another object, such as `parent`. They are found through the field tables, so
// a new one is checked, renamed, copied and cleared with no more code.
namespace ledge {

void forEachLink(const Object& object, FunctionRef<void(std::string_view field, const std::string& id)> visit);

/// The same, but `rewrite` may change each id. One that it makes empty is removed or, if the field is required,
/// names the object itself.
void rewriteLinks(Object& object, FunctionRef<void(std::string_view field, std::string& id)> rewrite);

/// Why that field cannot name `target`, as the end of a message; none if it can.
std::optional<std::string> linkFault(std::string_view field, const Object& target);
/// The same for an id, whose `target` is null if it names nothing.
std::optional<std::string> linkFault(std::string_view field, const std::string& id, const Object* target);

/// The oldest version of the level format in which that field may name `target`.
int versionNeededByLink(std::string_view field, const Object& target);

/// The id that it names as the other side of its pulley; empty for none.
std::string_view partnerNamedBy(const Object& object);

/// Why it cannot make a pulley with the `partner` that it names: a pulley has two sides, and each is in no other.
/// `rival` is the id of any other object that names the same partner, or empty.
std::optional<std::string> pulleyFault(const Object& object, const Object& partner, std::string_view rival);

/// Why an object cannot have the ancestors that it has: they form a ring, or are too many. `find` gives null for an id
/// that names nothing.
std::optional<std::string> ancestryFault(const Object& object, FunctionRef<const Object*(const std::string& id)> find);

}  // namespace ledge
