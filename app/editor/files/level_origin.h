#pragma once

#include <QString>
#include <filesystem>
#include <string>

namespace ledge {

/// Where the open level came from.
struct LevelOrigin {
    QString name;                     // its file's, or the one to suggest on saving
    std::filesystem::path file = {};  // empty until it has been saved
    QString digest = {};              // of what that file held when it was last read or written
    std::string heroFile = {};        // the hero file that the level names, or named last
    QString heroDigest = {};          // of the hero that this file held then; empty if that is not known
};

}  // namespace ledge
