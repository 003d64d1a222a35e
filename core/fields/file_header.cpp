#include "fields/file_header.h"

#include <nlohmann/json.hpp>
#include <string>

#include "fields/json.h"
#include "fields/limits.h"

namespace ledge {
namespace {

/// Takes the parser's events, and stops it at the value of the top-level key "format".
struct FormatFinder {
    std::string format = {};
    std::size_t depth = 0;
    bool isNext = false;

    bool null() const { return !isNext; }
    bool boolean(bool /*flag*/) const { return !isNext; }
    bool number_integer(std::int64_t /*number*/) const { return !isNext; }
    bool number_unsigned(std::uint64_t /*number*/) const { return !isNext; }
    bool number_float(double /*number*/, const std::string& /*spelling*/) const { return !isNext; }
    bool binary(const nlohmann::json::binary_t& /*bytes*/) const { return false; }
    bool start_array(std::size_t size) { return start_object(size); }
    bool start_object(std::size_t /*size*/) { return !isNext && ++depth <= limits::nesting; }
    bool end_array() { return end_object(); }
    bool end_object() { return --depth > 0; }
    bool parse_error(std::size_t /*at*/, const std::string& /*token*/, const std::exception& /*error*/) const {
        return false;
    }

    bool key(const std::string& name) {
        isNext = depth == 1 && name == "format";
        return true;
    }
    bool string(const std::string& text) {
        if (isNext) format = text;
        return !isNext;
    }
};

}  // namespace

std::string formatNamedIn(std::string_view text) {
    FormatFinder finder;
    nlohmann::json::sax_parse(text, &finder);
    return finder.format;
}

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
