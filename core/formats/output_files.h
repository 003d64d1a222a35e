#pragma once

#include <filesystem>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "fields/io.h"

namespace ledge {

/// Writes several files so that all of them are changed or none, and never one of their sources.
class OutputFiles {
public:
    /// `user` names what needs the sources, for a refusal. The sources need not exist.
    OutputFiles(const std::vector<std::filesystem::path>& sources, std::string user, const Io& io);
    OutputFiles(const OutputFiles&) = delete;
    OutputFiles& operator=(const OutputFiles&) = delete;
    /// Puts back what it replaced and removes what it made, unless that was kept.
    ~OutputFiles();

    /// Throws an `Error` if the file is a source, by whatever path or link.
    void refuseSource(const std::filesystem::path& file) const;
    void write(const std::filesystem::path& file, std::string_view bytes);
    void keep() { written_.clear(); }

private:
    struct Written {
        std::filesystem::path file;
        std::optional<std::string> before = {};  // none where there was no file
    };

    std::set<std::filesystem::path> sources_;  // real paths
    std::string user_;
    const Io& io_;
    std::vector<Written> written_;
};

}  // namespace ledge
