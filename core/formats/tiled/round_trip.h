#pragma once

#include <optional>
#include <string>

#include "formats/map/map.h"
#include "level/level.h"

// An exported map holds each object twice: as a shape that Tiled shows, and exactly, as JSON in a property. Tiled
// rounds coordinates when it saves, so a shape counts only where it differs by more than that.
// A terrain is a tile layer with the same properties: see terrain_marks.h.
namespace ledge {

inline constexpr auto ownPropertyPrefix = "ledge:";
inline constexpr auto levelProperty = "ledge:level";    // of the map: its settings
inline constexpr auto objectProperty = "ledge:object";  // of an object: all of it but the properties that Tiled holds
inline constexpr auto trackProperty = "ledge:track";    // of one that moves: the object that shows its track
inline constexpr auto orderProperty = "ledge:order";    // of a terrain's layer: its place among the objects
inline constexpr auto artProperty = "ledge:art";        // of a tile layer that is art and nothing more
inline constexpr auto spawnClass = "ledge:spawn";       // of the point where the hero starts

/// The text without the characters that XML cannot hold.
std::string xmlSafe(const std::string& text);

/// As Tiled saves it: in six small digits, or eight unless it is opaque.
std::string colorInTiled(const std::string& color);

/// How an object shows in Tiled.
MapObject shapeInTiled(const Object& object);
/// How its track does; none if it has no nodes, floors or ellipse.
std::optional<MapObject> trackInTiled(const Object& object);

/// Takes out of an exported map all that Ledge put in, with what has been changed in Tiled since, and leaves the art
/// and what has been added. None for any other map. Throws an `InputError` with no file.
std::optional<Level> takeExportedLevel(Map& map);

/// Clears the links that lead nowhere or in a ring, since an object was renamed, copied or deleted in Tiled. A portal
/// that loses its link leads to itself. Returns a warning for each.
std::vector<std::string> clearLostLinks(Level& level);

}  // namespace ledge
