#pragma once

#include <QString>
#include <filesystem>
#include <vector>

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

}  // namespace ledge
