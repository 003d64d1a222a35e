#include "level/level.h"

#include <tuple>

namespace ledge {

bool operator==(const LevelSettings& a, const LevelSettings& b) {
    const auto allButArt = [](const LevelSettings& s) {
        return std::tie(s.name, s.bounds, s.spawn, s.tickRate, s.view, s.hero, s.heroFile, s.clocks, s.version,
                        s.properties, s.editor, s.unknown);
    };
    return allButArt(a) == allButArt(b) && (a.art == b.art || *a.art == *b.art);
}

}  // namespace ledge
