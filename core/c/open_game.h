#pragma once

#include <cstddef>
#include <cstdint>
#include <ledge/frame_list.h>
#include <ledge/game.h>
#include <ledge/pose_list.h>
#include <ledge/sprite_art.h>
#include <ledge/terrain_art.h>
#include <optional>
#include <utility>
#include <vector>

#include "c/texts.h"

namespace ledge::c {

/// The sprites and materials of one level.
struct LevelSheets {
    LevelSheets(const Game& game, std::size_t index) : level(index), sprites(game, index), terrain(game, index) {}

    std::size_t level;
    SpriteArt sprites;
    TerrainArt terrain;
};

/// What a `ledge_game` stands for: a game, and the helpers that a C++ program would keep beside it. Those are made when
/// they are first needed, so that a copy to look ahead with is cheap.
struct OpenGame {
    explicit OpenGame(Game started) : game(std::move(started)) {}

    void levelsReplaced() {
        sheets.reset();
        if (texts.forgetUnused()) poseIdsRevision = 0;
    }

    Game game;
    Texts texts;
    std::optional<FrameList> frames;
    std::optional<FollowCamera> camera;
    std::optional<LevelSheets> sheets;

    PoseList poses;
    std::vector<ledge_text> poseIds;  // in the order of `poses`, so that no id is looked up for each frame
    std::uint64_t poseIdsRevision = 0;
};

}  // namespace ledge::c
