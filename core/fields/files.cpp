#include "fields/files.h"

#include <algorithm>
#include <array>
#include <cerrno>
#include <fstream>
#include <memory>
#include <system_error>

#include "fields/file_source.h"
#include "fields/input_error.h"
#include "fields/limits.h"
#include "fields/unicode.h"

namespace ledge {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void refuseUnreadable(const fs::path& file) {
    const int cause = errno;
    throw InputError({file.string()}, "cannot be read: " + std::generic_category().message(cause));
}

void refuseIfTooBig(const fs::path& file, std::uintmax_t bytes) {
    if (bytes > limits::fileBytes)
        throw InputError({file.string()},
                         "is larger than the limit of " + std::to_string(limits::fileMegabytes) + " MB");
}

std::string lowerAscii(std::string text) {
    for (char& letter : text)
        if (letter >= 'A' && letter <= 'Z') letter += 'a' - 'A';
    return text;
}

/// The entry of that name or, failing that, the first in order whose name differs only in case.
fs::path entryLike(const fs::path& folder, const fs::path& name) {
    std::error_code error;
    if (fs::exists(folder / name, error)) return folder / name;
    const std::string wanted = lowerAscii(name.string());
    fs::path found;
    for (fs::directory_iterator entry(folder.empty() ? "." : folder, error), end; !error && entry != end;
         entry.increment(error)) {
        const fs::path candidate = entry->path().filename();
        if (lowerAscii(candidate.string()) == wanted && (found.empty() || candidate < found)) found = candidate;
    }
    return folder / (found.empty() ? name : found);
}

class DiskFiles final : public FileSource {
public:
    bool isInMemory() const override { return false; }
    std::string read(const fs::path& file) const override { return readFile(file); }
    fs::path resolve(const fs::path& folder, std::string_view written) const override {
        return resolvePath(folder, written);
    }
    fs::path real(const fs::path& path) const override { return realPath(path); }

    bool has(const fs::path& file) const override {
        std::error_code unknown;
        return fs::exists(file, unknown) || unknown;
    }
};

}  // namespace

std::string readFile(const fs::path& file) {
    std::ifstream stream(file, std::ios::binary);  // `fopen` would lose a name outside the code page on Windows
    if (!stream) refuseUnreadable(file);

    std::string bytes;
    std::error_code sizeUnknown;  // as that of a pipe is
    if (const std::uintmax_t size = fs::file_size(file, sizeUnknown); !sizeUnknown) {
        refuseIfTooBig(file, size);
        bytes.reserve(static_cast<std::size_t>(size));
    }
    std::array<char, 1 << 16> block{};
    while (const auto count = static_cast<std::size_t>(stream.read(block.data(), std::ssize(block)).gcount())) {
        refuseIfTooBig(file, bytes.size() + count);
        bytes.append(block.data(), count);
    }
    if (stream.bad()) refuseUnreadable(file);
    return bytes;
}

std::string readTextFile(const fs::path& file) { return toUtf8(readFile(file)); }

fs::path resolvePath(const fs::path& folder, std::string_view written) {
    std::error_code error;
    if (fs::exists(folder / written, error)) return folder / written;

    std::string slashed(written);
    std::replace(slashed.begin(), slashed.end(), '\\', '/');
    fs::path found = folder;
    for (const fs::path& part : fs::path(slashed)) found = entryLike(found, part);
    return fs::exists(found, error) ? found : folder / slashed;
}

fs::path realPath(const fs::path& path) {
    std::error_code error;
    const fs::path whole = fs::absolute(path.empty() ? "." : path, error);
    const fs::path real = fs::weakly_canonical(whole, error);
    return error ? whole.lexically_normal() : real;
}

std::string relativePath(const fs::path& folder, const fs::path& target) {
    return diskFiles()->relative(folder, target);
}

const SharedFiles& diskFiles() {
    static const SharedFiles files = std::make_shared<const DiskFiles>();
    return files;
}

}  // namespace ledge
