#include "fields/file_header.h"

#include <string>

#include "fields/json.h"

namespace ledge {

void requireFormat(const Input& root, std::string_view format, int newest) {
    if (!root.value().isObject()) root.refuseAsNot("an object whose format is " + inQuotes(format));
    if (root.member("format").value() != Value(std::string(format)))
        root.member("format").refuseAsNot(inQuotes(format));

    const Input version = root.member("version");
    if (version.value().isNumber() && version.value().number() > newest)
        version.refuse("is " + toText(version.value().number()) + ", but this program reads only up to version " +
                       toText(newest) + "; update Ledge to open it");
}

}  // namespace ledge
