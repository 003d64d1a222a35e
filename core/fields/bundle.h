#pragma once

#include <string>
#include <string_view>

#include "fields/file_source.h"

namespace ledge {

constexpr std::string_view bundleFormat = "ledge-bundle";
constexpr int newestBundleVersion = 1;
constexpr std::string_view bundleSuffix = ".ledge";

/// Holds the pictures that are drawn on export, and nothing else.
constexpr std::string_view bundleAtlasFolder = "ledge-atlas";

/// A game in one file.
struct Bundle {
    std::string main = {};  // the path of the project or the lone level among the files
    FileMap files = {};

    friend bool operator==(const Bundle&, const Bundle&) = default;
};

/// Whether the bytes begin as a bundle of any version does.
bool isBundle(std::string_view bytes);

/// Throws an `InputError` that names `file` if the bytes are no bundle, or are damaged, cut short or of a later
/// version. It does not look into the files.
Bundle parseBundle(std::string_view bytes, const std::string& file);

/// Equal bundles give equal bytes. Throws an `InputError` that names `file` if they would pass the size limit.
std::string formatBundle(const Bundle& bundle, const std::string& file);

}  // namespace ledge
