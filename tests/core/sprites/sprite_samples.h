#pragma once

#include "fields/files.h"
#include "sprites/sprite_file.h"
#include "support/suite.h"

namespace ledge::test {

inline std::string textOfSource(const char* file) { return readTextFile(sourceFolder() / "tests" / file); }
inline SpriteSheet spriteInSource(const char* file) { return parseSprite(textOfSource(file), file); }
inline std::string exportedHash() { return textOfSource("fuzz/seeds/aseprite/hash.json"); }

/// One row of 20 frames of 10 x 10 px, so a frame's number is a tenth of its left edge.
inline SpriteSheet stripWith(std::vector<Animation> animations) {
    return {.image = "strip.png",
            .imageSize = Vec2{200, 10},
            .frameSize = Vec2{10, 10},
            .animations = std::move(animations)};
}

}  // namespace ledge::test
