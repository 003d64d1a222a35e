#pragma once

#include <filesystem>
#include <vector>

#include "level/level_file.h"
#include "support/puzzles.h"
#include "support/suite.h"

namespace ledge::bench {

inline std::vector<test::Puzzle> samplePuzzles() {
    std::vector<test::Puzzle> all;
    for (const auto& folder : std::filesystem::directory_iterator(test::sourceFolder() / "samples")) {
        const std::string name = folder.path().filename().string();
        const std::filesystem::path file = folder.path() / (name + ".json");
        if (std::filesystem::exists(file)) all.push_back({name, true, loadLevel(file)});
    }
    return all;
}

}  // namespace ledge::bench
