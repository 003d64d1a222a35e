#pragma once

#include <cstdint>
#include <ledge/frame_list.h>
#include <ledge/game.h>
#include <ledge/pose_list.h>
#include <optional>
#include <utility>
#include <vector>

#include "c/texts.h"

namespace ledge::c {

/// What a `ledge_game` stands for: a game, and the helpers that a C++ program would keep beside it.
struct OpenGame {
    explicit OpenGame(Game started) : game(std::move(started)) {}

    /// To be called when levels have been replaced, which is the only source of new texts.
    void tidyTexts() {
        if (texts.forgetUnused()) poseIdsRevision = 0;
    }

    Game game;
    Texts texts;

    PoseList poses;
    std::vector<ledge_text> poseIds;  // in the order of `poses`, so that no id is looked up for each frame
    std::uint64_t poseIdsRevision = 0;
};

}  // namespace ledge::c
