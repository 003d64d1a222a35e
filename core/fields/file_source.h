#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <string>
#include <string_view>

namespace ledge {

/// Where a game's files are read from: the disk, or memory. Any thread may use one.
class FileSource {
public:
    virtual ~FileSource() = default;

    virtual bool isInMemory() const = 0;
    /// Throws an `InputError` if the file cannot be read.
    virtual std::string read(const std::filesystem::path& file) const = 0;
    /// False only if there is certainly nothing at that path.
    virtual bool has(const std::filesystem::path& file) const = 0;
    /// Where a path written in a file of `folder` leads.
    virtual std::filesystem::path resolve(const std::filesystem::path& folder, std::string_view written) const = 0;
    /// The one name of a file, by whatever path it was reached. The file need not exist.
    virtual std::filesystem::path real(const std::filesystem::path& path) const = 0;

    /// As UTF-8 with no byte-order mark. The file may be UTF-16.
    std::string readText(const std::filesystem::path& file) const;
    /// How a file of `folder` should refer to `target`: relative, with forward slashes.
    std::string relative(const std::filesystem::path& folder, const std::filesystem::path& target) const;
};

/// Never null.
using SharedFiles = std::shared_ptr<const FileSource>;

/// A program that never calls this, even as a default argument, links no code that reads the disk.
const SharedFiles& diskFiles();

/// The bytes of files, by relative paths with forward slashes and no "." or "..".
using FileMap = std::map<std::string, std::string>;

/// A source that holds these files and no others. Whatever a path says, it never reaches the disk.
SharedFiles memoryFiles(FileMap files = {});

}  // namespace ledge
