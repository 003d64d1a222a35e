#pragma once

#include <optional>
#include <vector>

#include "formats/map/map.h"
#include "formats/rules/pattern.h"

namespace ledge {

/// True or false for a value that says so in any usual way: true, "yes", 1.
std::optional<bool> flagIn(const Value& value);

struct LayerTraits {
    std::vector<Phrase> names = {};  // its name and labels, and its properties that are true
    std::vector<Phrase> facts = {};  // hidden, parallax, shaped, fullest
};

struct PropertyTrait {
    Phrase key;
    const Value* value;
};

/// What rules can ask about a tile in a layer, or an object. It refers to the map, which must outlive it.
struct Traits {
    const LayerTraits* layer = nullptr;
    bool isTile = false;
    std::vector<Phrase> names = {};              // name, class, and the values of properties such as `type`
    std::vector<Phrase> flags = {};              // the names of its properties that are true
    std::vector<PropertyTrait> properties = {};  // the members of class properties too
    std::vector<Phrase> shapes = {};
    const MapTile* tile = nullptr;  // itself, or its picture
};

LayerTraits traitsOf(const MapLayer& layer);

/// `typeKeys` matches the properties whose value is one more name.
Traits traitsOf(const MapTile& tile, const LayerTraits& layer, const Pattern& typeKeys);
Traits traitsOf(const MapObject& object, const Map& map, const LayerTraits& layer, const Pattern& typeKeys);

}  // namespace ledge
