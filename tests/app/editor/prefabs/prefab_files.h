#pragma once

#include "app/editor/canvas_driver.h"
#include "level/prefabs/prefab.h"
#include "support/scratch.h"

namespace ledge::test {

/// A key, and 128 px to its right a door that it opens.
inline std::vector<Object> keyAndDoor() {
    return {{"key", Rect{-64, -32, 16, 16}, with(Pickup{}, &Pickup::counter, ".key")},
            with(solid("door", Rect{64, -64, 16, 64}), &Solid::lock, ".key")};
}

inline Object instanceOf(std::string id, std::string source, Vec2 position) {
    return {std::move(id), position, Instance{std::move(source)}};
}

/// Writes "gate.prefab.json", which is `keyAndDoor`, and "yard.prefab.json", which holds a "gate" and a moving "deck".
inline void writeSamplePrefabs(const Scratch& scratch) {
    scratch.write("gate.prefab.json", formatPrefab({.name = "Gate", .objects = keyAndDoor()}));
    scratch.write("yard.prefab.json", formatPrefab({.objects = {instanceOf("gate", "gate.prefab.json", {0, 0}),
                                                                platform("deck", {0, -96}, shuttle({0, -48}))}}));
}

}  // namespace ledge::test
