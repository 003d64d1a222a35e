#pragma once

#include <filesystem>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "fields/file_source.h"
#include "fields/io.h"

namespace ledge {

/// Where a `Shipment` puts its copies. A name is a path from the target's top folder.
class ShipmentTarget {
public:
    virtual ~ShipmentTarget() = default;

    /// The name of a file that lies within the target already, and so needs no copy.
    virtual std::optional<std::string> nameOf(const std::filesystem::path& file) const = 0;
    /// What a level should call a file that is left out.
    virtual std::string nameOfMissing(const std::string& written) const = 0;
    /// Whether that name now holds those bytes. It overwrites nothing.
    virtual bool place(const std::filesystem::path& name, const std::string& bytes) = 0;
};

class FolderTarget final : public ShipmentTarget {
public:
    /// It puts no copy at any of the `outputs`, which the caller will write.
    FolderTarget(std::filesystem::path folder, std::set<std::filesystem::path> outputs, const Io& io);
    FolderTarget(const FolderTarget&) = delete;
    FolderTarget& operator=(const FolderTarget&) = delete;
    /// Takes back what it made, unless it was kept.
    ~FolderTarget() override;

    std::optional<std::string> nameOf(const std::filesystem::path& file) const override;
    std::string nameOfMissing(const std::string& written) const override { return written; }
    bool place(const std::filesystem::path& name, const std::string& bytes) override;

    /// Makes the folder and those above it that are missing, which are taken back with the copies.
    void makeFolder(const std::filesystem::path& folder);

    void keep() { made_.clear(); }

private:
    std::filesystem::path folder_;
    std::set<std::filesystem::path> outputs_;
    const Io& io_;
    std::vector<std::filesystem::path> made_;
};

/// Gathers the copies for a bundle. No name tells where its file came from.
class MemoryTarget final : public ShipmentTarget {
public:
    /// It gives no copy one of the `reserved` names.
    explicit MemoryTarget(std::set<std::filesystem::path> reserved) : reserved_(std::move(reserved)) {}

    std::optional<std::string> nameOf(const std::filesystem::path& /*file*/) const override { return std::nullopt; }
    std::string nameOfMissing(const std::string& written) const override;
    /// Throws an `Error` once the copies are larger than a bundle may be.
    bool place(const std::filesystem::path& name, const std::string& bytes) override;

    FileMap takeFiles() { return std::move(files_); }

private:
    std::set<std::filesystem::path> reserved_;
    FileMap files_;
    std::size_t bytes_ = 0;
};

}  // namespace ledge
