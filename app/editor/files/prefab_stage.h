#pragma once

#include "level/level.h"
#include "level/prefabs/prefab.h"

// A prefab is edited on a *stage*: a level that holds its objects, and whose bounds, spawn and hero are never saved.
namespace ledge {

/// Its bounds leave room round the objects and the origin.
Level stageFor(Prefab prefab);

Prefab prefabOnStage(Level stage);

}  // namespace ledge
