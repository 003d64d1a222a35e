#pragma once

#include <QIcon>
#include <memory>

#include "frame/frame.h"
#include "level/prefabs/prefab_library.h"

namespace ledge {

/// A prefab with more members than this is not drawn before it is placed, which would hold up the window.
inline constexpr std::size_t mostPicturedMembers = 5000;

/// An instance's members by themselves at tick 0, with no links to anything else.
Frame frameOfMembers(std::vector<Object> members, const LevelSettings& settings);

/// Drawn from the prefab when it is first shown. One that cannot be expanded has a warning sign.
QIcon prefabIcon(std::shared_ptr<const PrefabLibrary> prefabs, std::filesystem::path file);

}  // namespace ledge
