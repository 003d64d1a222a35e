#include "fields/file_source.h"

#include <algorithm>
#include <utility>

#include "fields/input_error.h"
#include "fields/unicode.h"

namespace ledge {
namespace {

class MemoryFiles final : public FileSource {
public:
    explicit MemoryFiles(FileMap files) : files_(std::move(files)) {}

    bool isInMemory() const override { return true; }

    std::string read(const std::filesystem::path& file) const override {
        const auto found = files_.find(real(file).generic_string());
        if (found == files_.end())
            throw InputError({file.generic_string()}, "cannot be read: it is not among the game's files");
        return found->second;
    }

    bool has(const std::filesystem::path& file) const override { return files_.contains(real(file).generic_string()); }

    std::filesystem::path resolve(const std::filesystem::path& folder, std::string_view written) const override {
        std::string slashed(written);
        std::replace(slashed.begin(), slashed.end(), '\\', '/');
        return real(folder / slashed);
    }

    std::filesystem::path real(const std::filesystem::path& path) const override { return path.lexically_normal(); }

private:
    FileMap files_;
};

}  // namespace

std::string FileSource::readText(const std::filesystem::path& file) const { return toUtf8(read(file)); }

// Follows links, since ".." in a linked folder leads to the parent of its target.
std::string FileSource::relative(const std::filesystem::path& folder, const std::filesystem::path& target) const {
    const std::filesystem::path whole = real(target.parent_path()) / target.filename();
    const std::filesystem::path fromFolder = whole.lexically_relative(real(folder));
    return (fromFolder.empty() ? whole : fromFolder).generic_string();
}

SharedFiles memoryFiles(FileMap files) { return std::make_shared<const MemoryFiles>(std::move(files)); }

}  // namespace ledge
