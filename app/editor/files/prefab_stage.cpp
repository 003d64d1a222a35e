#include "editor/files/prefab_stage.h"

#include <algorithm>
#include <utility>

namespace ledge {
namespace {

constexpr double stageMargin = 192;  // px

}  // namespace

Level stageFor(Prefab prefab) {
    Vec2 least;
    Vec2 most;
    for (const Object& object : prefab.objects) {
        const Rect box = boundsOf(object);
        least = {std::min(least.x, box.left), std::min(least.y, box.top)};
        most = {std::max(most.x, box.right()), std::max(most.y, box.bottom())};
    }
    const Rect bounds = grown(rectBetween(least, most), stageMargin);
    return {{.name = std::move(prefab.name),
             .bounds = bounds,
             .spawn = bounds.topLeft() + Vec2{stageMargin, stageMargin} / 4,  // where the hero sets nothing off
             .clocks = std::move(prefab.clocks),
             .properties = std::move(prefab.properties),
             .editor = std::move(prefab.editor),
             .unknown = std::move(prefab.unknown)},
            std::move(prefab.objects)};
}

Prefab prefabOnStage(Level stage) {
    std::erase_if(stage.objects, [](const Object& object) { return object.isMember(); });
    return {.name = std::move(stage.settings.name),
            .clocks = std::move(stage.settings.clocks),
            .objects = std::move(stage.objects),
            .properties = std::move(stage.settings.properties),
            .editor = std::move(stage.settings.editor),
            .unknown = std::move(stage.settings.unknown)};
}

}  // namespace ledge
