#include <cerrno>
#include <csignal>
#include <fcntl.h>
#include <ledge/error.h>
#include <optional>
#include <sys/stat.h>
#include <system_error>
#include <unistd.h>
#include <utility>

#include "fields/files.h"

namespace ledge {
namespace {

namespace fs = std::filesystem;

void require(bool succeeded) {
    if (!succeeded) throw std::system_error(errno, std::generic_category());
}

class OpenFile {
public:
    explicit OpenFile(int descriptor) : descriptor_(descriptor) { require(descriptor >= 0); }
    OpenFile(const OpenFile&) = delete;
    OpenFile& operator=(const OpenFile&) = delete;
    ~OpenFile() { ::close(descriptor_); }

    int descriptor() const { return descriptor_; }

    void write(std::string_view bytes) const {
        while (!bytes.empty()) {
            const ssize_t count = ::write(descriptor_, bytes.data(), bytes.size());
            require(count >= 0 || errno == EINTR);
            if (count > 0) bytes.remove_prefix(count);
        }
    }

private:
    int descriptor_;
};

/// Puts off Ctrl+C and its like, which would leave a draft behind.
class HeldSignals {
public:
    HeldSignals() {
        sigset_t held;
        sigemptyset(&held);
        for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGXFSZ}) sigaddset(&held, signal);
        pthread_sigmask(SIG_BLOCK, &held, &before_);
    }
    HeldSignals(const HeldSignals&) = delete;
    HeldSignals& operator=(const HeldSignals&) = delete;
    ~HeldSignals() { pthread_sigmask(SIG_SETMASK, &before_, nullptr); }

private:
    sigset_t before_{};
};

/// The regular file, perhaps yet to be made, that the path leads to. None for a device, a pipe or an open stream.
std::optional<fs::path> replaceableFile(fs::path file) {
    if (fs::exists(file) && !fs::is_regular_file(file)) return {};
    for (; fs::is_symlink(file); file = file.parent_path() / fs::read_symlink(file))
        if (fs::canonical(fs::absolute(file).parent_path()).string().starts_with("/proc/")) return {};
    return file;
}

/// Makes a file of a name that is not yet taken, with the permissions that any new file would get.
std::pair<fs::path, int> createDraft(const fs::path& folder) {
    for (int attempt = 0;; ++attempt) {
        const fs::path draft = folder / (".ledge-" + std::to_string(::getpid()) + "-" + std::to_string(attempt));
        const int descriptor = ::open(draft.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
        if (descriptor >= 0 || errno != EEXIST) return {draft, descriptor};
    }
}

void replaceWhole(const fs::path& file, std::string_view bytes) {
    struct stat old {};
    const bool existed = ::stat(file.c_str(), &old) == 0;
    if (existed) require(::access(file.c_str(), W_OK) == 0);  // a rename would get round a read-only file

    const HeldSignals held;
    const auto [draft, descriptor] = createDraft(file.parent_path());
    const OpenFile output(descriptor);
    try {
        if (existed) ::fchmod(output.descriptor(), old.st_mode & 0777);  // some file systems have no permissions
        output.write(bytes);
        require(::fsync(output.descriptor()) == 0 || errno == EINVAL);
        fs::rename(draft, file);
    } catch (...) {
        ::unlink(draft.c_str());
        throw;
    }
}

}  // namespace

void writeFile(const fs::path& file, std::string_view bytes) {
    try {
        if (const std::optional<fs::path> target = replaceableFile(file))
            replaceWhole(*target, bytes);
        else
            OpenFile(::open(file.c_str(), O_WRONLY | O_APPEND | O_CLOEXEC)).write(bytes);
    } catch (const std::system_error& error) {
        throw Error(file.string() + ": cannot be written: " + error.code().message());
    }
}

}  // namespace ledge
