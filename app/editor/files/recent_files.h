#pragma once

#include <QStringList>
#include <filesystem>

// Kept in the user's settings, and so shared between windows.
namespace ledge {

/// The latest first.
QStringList recentFiles();
void rememberRecentFile(const std::filesystem::path& file);
void renameRecentFile(const std::filesystem::path& from, const std::filesystem::path& to);
void clearRecentFiles();

/// Where to start looking for a file: by the latest, or else among the user's documents.
std::filesystem::path workingFolder();

/// `wanted`, unless it holds a sample.
std::filesystem::path folderToWriteIn(const std::filesystem::path& wanted);

}  // namespace ledge
