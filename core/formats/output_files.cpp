#include "formats/output_files.h"

#include <ledge/error.h>

#include "fields/files.h"
#include "level/named_files.h"

namespace ledge {

OutputFiles::OutputFiles(const std::vector<std::filesystem::path>& sources, std::string user, const Io& io)
    : user_(std::move(user)), io_(io) {
    for (const std::filesystem::path& source : sources) sources_.insert(realPath(source));
}

/// New files go first, which makes room on a full disk.
OutputFiles::~OutputFiles() {
    std::error_code ignored;
    for (const Written& written : written_)
        if (!written.before) std::filesystem::remove(written.file, ignored);
    for (auto written = written_.rbegin(); written != written_.rend(); ++written) {
        const std::optional<std::string>& before = written->before;
        try {
            if (before) io_.writeFile(written->file, *before);
        } catch (...) {  // the fault that is on its way to the user is the one to report
            continue;
        }
    }
}

void OutputFiles::refuseSource(const std::filesystem::path& file) const {
    if (sources_.contains(realPath(file)))
        throw Error(file.string() + ": is used by " + user_ + "; write to another folder");
    if (std::error_code missing; std::filesystem::hard_link_count(file, missing) > 1 && !missing)
        refuseToReplace(file, {sources_.begin(), sources_.end()}, user_);
}

void OutputFiles::write(const std::filesystem::path& file, std::string_view bytes) {
    refuseSource(file);
    Written written{realPath(file)};
    std::error_code missing;
    if (std::filesystem::exists(file, missing)) {
        if (!std::filesystem::is_regular_file(file, missing))
            throw Error(file.string() + ": cannot be written: it is not a file");
        written.before = readFile(file);
    }
    if (written.before == bytes) return;
    io_.writeFile(file, bytes);
    written_.push_back(std::move(written));
}

}  // namespace ledge
