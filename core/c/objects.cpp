// Asking about a level's objects.

#include <array>
#include <ledge/ledge_c.h>
#include <ledge/terrain_art.h>
#include <string>

#include "c/arguments.h"
#include "c/handles.h"
#include "c/values.h"
#include "fields/json.h"

using namespace ledge;
using namespace ledge::c;

namespace {

ledge_object objectToC(OpenGame& open, const ObjectView& object) {
    return {.position = toC(object.position()),
            .velocity = toC(object.velocity()),
            .box = toC(object.box()),
            .angle = object.angle(),
            .spin = object.spin(),
            .id = open.texts.numberOf(object.id()),
            .type = toC(object.type()),
            .flags = bitIf(object.isPresent(), LEDGE_PRESENT) | bitIf(object.isSurface(), LEDGE_SURFACE) |
                     bitIf(object.isDeadly(), LEDGE_DEADLY) |
                     bitIf(open.game.state().facesRight(object.id()), LEDGE_FACES_RIGHT),
            .reserved = 0};
}

/// It calls nothing, since a build for small size would inline nothing.
void copyPoses(const ObjectPose* poses, const ledge_text* ids, std::size_t count, ledge_pose* out) {
    for (std::size_t i = 0; i < count; ++i)
        out[i] = {{poses[i].position.x, poses[i].position.y}, poses[i].angle, ids[i], poses[i].present};
}

std::string descriptionOf(const ObjectView& object) {
    constexpr std::array layerNames = {"behind", "ground", "front"};
    return "{\"type\":" + toJson(std::string(object.role())) + ",\"settings\":" + object.roleJson() +
           ",\"properties\":" + object.propertiesJson() + ",\"look\":" + object.lookJson() +
           ",\"text\":" + toJson(std::string(object.text())) +
           ",\"layer\":" + toJson(layerNames.at(toC(TerrainArt::layerOf(object)))) + "}";
}

}  // namespace

ledge_status ledge_game_objects(ledge_game game, const ledge_rect* area, double share, ledge_object* out,
                                uint32_t capacity, uint32_t* count) {
    return withGame(game, [&](OpenGame& open) {
        const double blend = shareArgument(share);
        return ListArgument(out, capacity, count)
            .fill(open.game.state().objectsIn(areaArgument(area, "area")),
                  [&](const ObjectView& object) { return objectToC(open, object.blended(blend)); });
    });
}

ledge_status ledge_game_shapes(ledge_game game, const ledge_rect* area, ledge_object* out, uint32_t capacity,
                               uint32_t* count) {
    return withGame(game, [&](OpenGame& open) {
        return ListArgument(out, capacity, count)
            .fill(open.game.state().shapesIn(areaArgument(area, "area")),
                  [&](const ObjectView& shape) { return objectToC(open, shape); });
    });
}

ledge_status ledge_game_poses(ledge_game game, double share, ledge_pose* out, uint32_t capacity, uint32_t* count) {
    return withGame(game, [&](OpenGame& open) {
        const ListArgument list(out, capacity, count);
        const std::span<const ObjectPose> poses = open.poses.of(open.game.state(), shareArgument(share));
        if (open.poseIdsRevision != open.poses.revision()) {
            open.poseIds.clear();
            for (const ObjectPose& pose : poses) open.poseIds.push_back(open.texts.numberOf(pose.id));
            open.poseIdsRevision = open.poses.revision();
        }
        const ledge_status status = list.report(poses.size());
        if (status == LEDGE_OK) copyPoses(poses.data(), open.poseIds.data(), poses.size(), out);
        return status;
    });
}

ledge_status ledge_game_find(ledge_game game, const char* id, double share, ledge_object* out) {
    return withGame(game, [&](OpenGame& open) {
        pointee(out, "out") = objectToC(open, objectArgument(open.game, id).blended(shareArgument(share)));
    });
}

ledge_status ledge_game_outline(ledge_game game, const char* id, ledge_vec2* out, uint32_t capacity, uint32_t* count) {
    return withGame(game, [&](const OpenGame& open) {
        return ListArgument(out, capacity, count).fill(objectArgument(open.game, id).outline(), [](Vec2 corner) {
            return toC(corner);
        });
    });
}

ledge_status ledge_game_describe(ledge_game game, const char* id, char* json, uint32_t capacity, uint32_t* size) {
    return withGame(game, [&](const OpenGame& open) {
        return ListArgument(json, capacity, size).fill(descriptionOf(objectArgument(open.game, id)));
    });
}

ledge_status ledge_game_cast_ray(ledge_game game, const ledge_vec2* from, const ledge_vec2* to, uint32_t types,
                                 ledge_ray_hit* out) {
    return withGame(game, [&](OpenGame& open) -> ledge_status {
        requirePointer(out, "out");
        if (types >> LEDGE_OBJECT_PREFAB > 1)
            throw std::invalid_argument("types has a bit that is no type of object: " + std::to_string(types));
        const std::optional<RayHit> hit = open.game.state().castRay(
            pointArgument(from, "from"), pointArgument(to, "to"), [types](const ObjectView& object) {
                return types == 0 ? object.isSurface() : (types >> toC(object.type()) & 1) != 0;
            });
        if (!hit) return fail(LEDGE_NOT_FOUND, "The ray meets nothing");
        *out = {objectToC(open, hit->object), toC(hit->point), toC(hit->normal)};
        return LEDGE_OK;
    });
}
