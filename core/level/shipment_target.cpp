#include "level/shipment_target.h"

#include <ledge/error.h>

#include "fields/files.h"
#include "fields/json.h"
#include "fields/limits.h"

namespace ledge {

FolderTarget::FolderTarget(std::filesystem::path folder, std::set<std::filesystem::path> outputs, const Io& io)
    : folder_(std::move(folder)), outputs_(std::move(outputs)), io_(io) {}

FolderTarget::~FolderTarget() {
    std::error_code ignored;
    for (auto made = made_.rbegin(); made != made_.rend(); ++made) std::filesystem::remove(*made, ignored);
}

std::optional<std::string> FolderTarget::nameOf(const std::filesystem::path& file) const {
    std::string name = relativePath(folder_, file);
    return name.starts_with("../") ? std::nullopt : std::optional(std::move(name));
}

bool FolderTarget::place(const std::filesystem::path& name, const std::string& bytes) {
    const std::filesystem::path file = folder_ / name;
    if (outputs_.contains(file)) return false;
    std::error_code error;
    if (exists(symlink_status(file, error))) return file_size(file, error) == bytes.size() && readFile(file) == bytes;
    if (create_directory(file.parent_path(), error)) made_.push_back(file.parent_path());
    io_.writeFile(file, bytes);
    made_.push_back(file);
    return true;
}

void FolderTarget::makeFolder(const std::filesystem::path& folder) {
    std::error_code error;
    if (folder.empty() || is_directory(folder, error)) return;
    if (folder.has_relative_path()) makeFolder(folder.parent_path());
    if (create_directory(folder, error)) made_.push_back(folder);
    if (error) throw Error(folder.string() + ": cannot be made a folder: " + error.message());
}

std::string MemoryTarget::nameOfMissing(const std::string& written) const {
    return "missing/" + written.substr(written.find_last_of("/\\") + 1);
}

bool MemoryTarget::place(const std::filesystem::path& name, const std::string& bytes) {
    if (reserved_.contains(name)) return false;
    const auto [entry, isNew] = files_.try_emplace(name.generic_string(), bytes);
    if (isNew) bytes_ += bytes.size();
    if (bytes_ > limits::fileBytes)
        throw Error("with " + inQuotes(name.filename().string()) + ", the game's art is larger than the limit of " +
                    std::to_string(limits::fileMegabytes) + " MB for a bundle");
    return entry->second == bytes;
}

}  // namespace ledge
