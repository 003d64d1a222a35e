#pragma once

#include <QString>
#include <filesystem>
#include <vector>

#include "editor/document/document.h"

namespace ledge {

struct Sample {
    QString title;
    std::filesystem::path file;
};

/// It lies at ../share/ledge/samples from the program, in a build folder as in an installed copy.
std::filesystem::path samplesFolder();

bool isAmongSamples(const std::filesystem::path& path);

/// Each <name>/<name>.json there: the tour, then the rest by name.
std::vector<Sample> findSamples();

/// Copies the images that a level takes from the samples into `artFolder`, so that they outlast this copy of Ledge.
/// The edit makes the level use the copies.
Edit copySampleArt(const Document& document, const std::filesystem::path& artFolder);

}  // namespace ledge
