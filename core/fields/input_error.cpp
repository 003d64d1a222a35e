#include "fields/input_error.h"

#include <utility>

#include "fields/json.h"

namespace ledge {
namespace {

std::string messageOf(const Place& place, const std::string& cause) {
    std::string where;
    const auto add = [&where](const std::string& part) { where += (where.empty() ? "" : ", ") + part; };
    if (place.line > 0) add("line " + std::to_string(place.line));
    if (!place.object.empty()) add("object " + inQuotes(place.object));
    if (!place.field.empty()) add("field " + place.field);
    return (place.file.empty() ? "" : place.file + ": ") + (where.empty() ? "" : where + ": ") + cause;
}

}  // namespace

InputError::InputError(Place place, std::string cause)
    : Error(messageOf(place, cause)), place_(std::move(place)), cause_(std::move(cause)) {}

}  // namespace ledge
