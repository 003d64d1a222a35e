#include "formats/tiled/tiled_objects.h"

#include "formats/tiled/tile_data.h"
#include "formats/tiled/tiled_document.h"
#include "formats/tiled/tiled_properties.h"
#include "formats/tiled/tiled_shape.h"

namespace ledge {
namespace {

/// The template's object with the instance's own members in place of its own. Properties stay the template's.
Value overridden(Value object, const Value& instance) {
    for (const Member& member : instance.members())
        if (member.key != "properties") object.set(member.key, member.value);
    return object;
}

}  // namespace

MapObject TiledObjectReader::read(const MapNode& node, Vec2 offset) {
    files_.countObject(node);
    if (!node.has("template")) return readPlain(node, gids_, offset);

    const Template& source = templateOf(node);
    const Value merged = overridden(*source.document.find("object"), node.value());
    MapObject object = readPlain(node.within(merged), node.has("gid") ? gids_ : source.gids, offset);
    addTiledProperties(node, object.properties);
    addTiledLinks(node, object.links);
    return object;
}

const TiledObjectReader::Template& TiledObjectReader::templateOf(const MapNode& node) {
    const auto [entry, isNew] = templates_.try_emplace(node.text("template"));
    Template& found = entry->second;
    if (!isNew) return found;

    found.file = MapFiles::locate(node, entry->first).string();
    found.document = parseTiledDocument(files_.read(node, found.file, "template"), found.file);
    const MapNode root(found.document, found.file);
    if (!root["object"].value().isObject()) node.fail(found.file + " is not a template");
    if (root.has("tileset")) found.gids.add(root["tileset"], cache_);
    return found;
}

MapObject TiledObjectReader::readPlain(const MapNode& node, const GidTable& gids, Vec2 offset) const {
    MapObject object = readTiledShape(node, offset);
    addTiledLinks(node, object.links);
    const Cell gid = node.has("gid") ? readGid(node, node["gid"].value()) : 0;
    if ((gid & cellTileMask) == 0) return object;

    object.shape = MapShape::picture;
    object.picture = gids.cellOf(gid, node);
    const MapTile& tile = tileOf(map_, object.picture);
    if (object.type.empty()) object.type = tile.type;
    object.properties = tile.properties;
    addTiledProperties(node, object.properties);

    const Tileset& tileset = gids.tilesetOf(gid, node);
    const Vec2 natural = tile.picture.crop.size();
    const Vec2 origin = node.pair("x", "y") + offset;
    Vec2 size = node.pair("width", "height");
    if (size.x <= 0 || size.y <= 0) size = natural;
    const Vec2 anchor = tileset.objectAnchor();
    const Rect box{origin.x + (tile.picture.offset.x / natural.x - anchor.x) * size.x,
                   origin.y + (tile.picture.offset.y / natural.y - anchor.y) * size.y, size.x, size.y};
    turnAbout(object, tileset.keepsAspect() ? fittedInto(box, natural) : box, origin, node.number("rotation"));
    return object;
}

}  // namespace ledge
