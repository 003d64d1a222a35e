#pragma once

#include <QWidget>
#include <filesystem>
#include <optional>
#include <vector>

// Each gives an absolute path, or none if the user cancels.
namespace ledge {

std::optional<std::filesystem::path> chooseFileToRead(QWidget& parent, const QString& title, const QString& filter,
                                                      const std::filesystem::path& folder);

std::vector<std::filesystem::path> chooseFilesToRead(QWidget& parent, const QString& title, const QString& filter,
                                                     const std::filesystem::path& folder);

/// A name typed with no extension gets that of `suggested`. It asks before replacing a file.
std::optional<std::filesystem::path> chooseFileToWrite(QWidget& parent, const QString& title, const QString& filter,
                                                       const std::filesystem::path& suggested);

std::optional<std::filesystem::path> chooseImage(QWidget& parent, const std::filesystem::path& folder);

}  // namespace ledge
