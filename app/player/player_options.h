#pragma once

#include <QStringList>
#include <filesystem>

namespace ledge {

/// What `ledge-play` was asked to do. A path is empty if it was not given.
struct PlayerOptions {
    std::filesystem::path game = {};  // a project or a level
    std::filesystem::path replay = {};
    std::filesystem::path record = {};
    QString answer = {};  // to --help or --version: print it, and play nothing
};

/// The arguments begin with the program's name. Throws an `Error` for bad usage, and for a recording that could not
/// be kept, which is better known before the run than after it.
PlayerOptions parsePlayerOptions(const QStringList& arguments);

}  // namespace ledge
