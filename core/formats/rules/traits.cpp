#include "formats/rules/traits.h"

#include <array>

#include "formats/map/map_node.h"

namespace ledge {
namespace {

void addPropertyTraits(Traits& traits, const Members& properties, const Pattern& typeKeys) {
    for (const Member& property : properties) {
        const Phrase key(property.key);
        if (flagIn(property.value).value_or(false)) traits.flags.push_back(key);
        if (property.value.isText() && typeKeys.matches(key)) traits.names.emplace_back(property.value.text());
        if (property.value.isObject()) addPropertyTraits(traits, property.value.members(), typeKeys);
        traits.properties.push_back({key, &property.value});
    }
}

}  // namespace

std::optional<bool> flagIn(const Value& value) {
    if (value.isObject()) return true;  // a class property, which marks by being there
    const std::string text = textIn(value);
    if (text == "true" || text == "True" || text == "yes" || text == "1") return true;
    if (text == "false" || text == "False" || text == "no" || text == "0") return false;
    return std::nullopt;
}

LayerTraits traitsOf(const MapLayer& layer) {
    LayerTraits traits;
    traits.names.emplace_back(layer.name);
    for (const std::string& label : layer.labels) traits.names.emplace_back(label);
    for (const Member& property : layer.properties) {
        const bool isNumeric = numberIn(property.value).has_value();  // parallax = 1 is no mark
        if (!isNumeric && flagIn(property.value).value_or(false)) traits.names.emplace_back(property.key);
    }
    if (!layer.visible) traits.facts.emplace_back("hidden");
    if (layer.parallax != Vec2{1, 1}) traits.facts.emplace_back("parallax");
    return traits;
}

Traits traitsOf(const MapTile& tile, const LayerTraits& layer, const Pattern& typeKeys) {
    Traits traits{.layer = &layer, .isTile = true, .names = {Phrase(tile.type)}, .tile = &tile};
    traits.shapes.emplace_back(tile.shapes.empty() ? "tile" : "shapedtile");
    addPropertyTraits(traits, tile.properties, typeKeys);
    return traits;
}

Traits traitsOf(const MapObject& object, const Map& map, const LayerTraits& layer, const Pattern& typeKeys) {
    constexpr std::array shapeNames{"rectangle", "ellipse", "point", "polygon", "polyline", "picture", "text"};
    Traits traits{.layer = &layer, .names = {Phrase(object.name), Phrase(object.type)}};
    traits.shapes.emplace_back(shapeNames[static_cast<std::size_t>(object.shape)]);
    if (object.picture != 0) traits.tile = &tileOf(map, object.picture);
    if (traits.tile && !traits.tile->shapes.empty()) traits.shapes.emplace_back("shapedtile");
    addPropertyTraits(traits, object.properties, typeKeys);
    return traits;
}

}  // namespace ledge
