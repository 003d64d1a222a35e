#include "fields/bundle.h"

#include <cstdint>
#include <nlohmann/json.hpp>
#include <optional>
#include <utility>

#include "fields/input_error.h"
#include "fields/json.h"
#include "fields/limits.h"
#include "geometry/hasher.h"

namespace ledge {
namespace {

/// The MessagePack of the first key and its value, which follows the one byte that opens the map.
constexpr std::string_view bundleSignature = "\246format\254ledge-bundle";

std::uint64_t checksumOf(const Bundle& bundle) {
    Hasher hasher;
    hasher.add(std::string_view(bundle.main));
    for (const auto& [path, bytes] : bundle.files) hasher.add(std::string_view(path), std::string_view(bytes));
    return hasher.result();
}

void requireBundleSize(std::size_t bytes, const std::string& file) {
    if (bytes > limits::fileBytes)
        throw InputError({file}, "is larger than the limit of " + std::to_string(limits::fileMegabytes) + " MB");
}

/// Takes the parser's events. It refuses all that the format has no place for, so nothing nests deeper than the files.
class BundleReader {
public:
    BundleReader(std::string_view bytes, const std::string& file) : bytes_(bytes), file_(file) {}

    Bundle read() && {
        if (!nlohmann::json::sax_parse(bytes_.data(), bytes_.data() + bytes_.size(), this,
                                       nlohmann::json::input_format_t::msgpack))
            refuseAsDamaged("it holds something unexpected at the key " + inQuotes(key_));
        if (checksum_ != checksumOf(bundle_)) refuseAsDamaged("its checksum does not match");
        if (!hasVersion_) refuseAsDamaged("it has no version");
        if (!bundle_.files.contains(bundle_.main)) refuseAsDamaged("it has no file " + inQuotes(bundle_.main));
        return std::move(bundle_);
    }

    // The parser's events, under its names.

    static bool null() { return false; }
    static bool boolean(bool /*flag*/) { return false; }
    static bool number_integer(std::int64_t /*number*/) { return false; }
    static bool number_float(double /*number*/, const std::string& /*spelling*/) { return false; }
    static bool start_array(std::size_t /*size*/) { return false; }
    static bool end_array() { return false; }

    bool start_object(std::size_t /*size*/) {
        const bool isExpected = depth_ == 0 || isAt("files");
        ++depth_;
        return isExpected;
    }

    bool end_object() {
        --depth_;
        return true;
    }

    bool key(const std::string& name) {
        key_ = name;
        return true;
    }

    bool string(const std::string& text) {
        if (!isAt("main")) return isAt("format");
        bundle_.main = text;
        return true;
    }

    bool number_unsigned(std::uint64_t number) {
        if (isAt("checksum")) {
            checksum_ = number;
            return true;
        }
        hasVersion_ = isAt("version") && number > 0;
        if (hasVersion_ && number > newestBundleVersion)
            throw InputError({.file = file_, .field = "version"},
                             "is " + std::to_string(number) + ", but this program reads only up to version " +
                                 std::to_string(newestBundleVersion) + "; update Ledge to open it");
        return hasVersion_;
    }

    bool binary(const nlohmann::json::binary_t& bytes) {
        return depth_ == 2 && bundle_.files.try_emplace(key_, bytes.begin(), bytes.end()).second;
    }

    bool parse_error(std::size_t position, const std::string& /*token*/, const std::exception& /*error*/) const {
        refuseAsDamaged(position > bytes_.size() ? "it is cut short"
                                                 : "byte " + std::to_string(position) + " is out of place");
    }

private:
    bool isAt(std::string_view topKey) const { return depth_ == 1 && key_ == topKey; }

    [[noreturn]] void refuseAsDamaged(const std::string& cause) const {
        throw InputError({file_}, "is a damaged bundle: " + cause + "; export or copy it again");
    }

    std::string_view bytes_;
    const std::string& file_;
    Bundle bundle_;
    std::string key_;
    int depth_ = 0;
    bool hasVersion_ = false;
    std::optional<std::uint64_t> checksum_;
};

}  // namespace

// The start of the signature is enough, so that a file cut within it is called damaged. No JSON starts that way.
bool isBundle(std::string_view bytes) {
    const bool opensSmallMap = bytes.size() > 1 && (static_cast<unsigned char>(bytes.front()) & 0xF0) == 0x80;
    return opensSmallMap && bundleSignature.starts_with(bytes.substr(1, bundleSignature.size()));
}

Bundle parseBundle(std::string_view bytes, const std::string& file) {
    if (!isBundle(bytes)) throw InputError({file}, "is not a Ledge bundle");
    requireBundleSize(bytes.size(), file);
    return BundleReader(bytes, file).read();
}

std::string formatBundle(const Bundle& bundle, const std::string& file) {
    using Json = nlohmann::ordered_json;
    Json::object_t files;
    files.reserve(bundle.files.size());
    for (const auto& [path, bytes] : bundle.files) files.emplace_back(path, Json::binary({bytes.begin(), bytes.end()}));
    Json top{{"format", bundleFormat},
             {"version", newestBundleVersion},
             {"main", bundle.main},
             {"checksum", checksumOf(bundle)}};
    top["files"] = std::move(files);
    std::string bytes;
    Json::to_msgpack(top, bytes);
    requireBundleSize(bytes.size(), file);
    return bytes;
}

}  // namespace ledge
