#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace ledge {

/// Throws an `InputError` if the file cannot be read or is past the size limit.
std::string readFile(const std::filesystem::path& file);

/// The same, as UTF-8 with no byte-order mark. The file may be UTF-16.
std::string readTextFile(const std::filesystem::path& file);

/// Where a path written in a file of `folder` leads. Forgives backslashes and wrong letter case.
std::filesystem::path resolvePath(const std::filesystem::path& folder, std::string_view written);

/// The whole path, with no link or ".." in it. The file need not exist.
std::filesystem::path realPath(const std::filesystem::path& path);

/// How a file of `folder` should refer to `target`: relative, with forward slashes.
std::string relativePath(const std::filesystem::path& folder, const std::filesystem::path& target);

}  // namespace ledge
