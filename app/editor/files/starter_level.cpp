#include "editor/files/starter_level.h"

namespace ledge {

Level starterLevel() {
    Level level;
    level.settings.bounds = {0, 0, 1280, 720};
    level.settings.spawn = {96, 640};
    level.objects.push_back({"floor", Solid{Rect{0, 640, 1280, 80}}});
    level.objects.push_back({"goal", Goal{Rect{1184, 576, 32, 64}}});
    return level;
}

}  // namespace ledge
