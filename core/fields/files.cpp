#include "fields/files.h"

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdio>
#include <memory>
#include <system_error>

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

}  // namespace

std::string readFile(const fs::path& file) {
    const auto close = [](std::FILE* open) { std::fclose(open); };
    const std::unique_ptr<std::FILE, decltype(close)> stream(std::fopen(file.string().c_str(), "rb"), close);
    if (!stream) refuseUnreadable(file);

    std::string bytes;
    std::error_code sizeUnknown;  // as that of a pipe is
    if (const std::uintmax_t size = fs::file_size(file, sizeUnknown); !sizeUnknown) {
        refuseIfTooBig(file, size);
        bytes.reserve(size);
    }
    std::array<char, 1 << 16> block{};
    while (const std::size_t count = std::fread(block.data(), 1, block.size(), stream.get())) {
        refuseIfTooBig(file, bytes.size() + count);
        bytes.append(block.data(), count);
    }
    if (std::ferror(stream.get())) refuseUnreadable(file);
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

// Follows links, since ".." in a linked folder leads to the parent of its target.
std::string relativePath(const fs::path& folder, const fs::path& target) {
    const fs::path whole = realPath(target.parent_path()) / target.filename();
    const fs::path relative = whole.lexically_relative(realPath(folder));
    return (relative.empty() ? whole : relative).generic_string();
}

}  // namespace ledge
