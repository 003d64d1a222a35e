#include "frame/flat/image_uses.h"

#include "level/hero_sprite.h"
#include "tiles/tile_art.h"

namespace ledge {
namespace {

using ImageUseVisitor = FunctionRef<void(const ImageUse&)>;

/// Returns false if there is none that can be read.
bool visitSpriteImage(const std::string& name, Vec2 box, SceneFiles& files, ImageUseVisitor visit) {
    const auto sprite = name.empty() ? nullptr : files.spriteFile(name);
    if (!sprite || !sprite->animator) return false;
    const SpriteSheet& sheet = sprite->animator->sheet();
    visit({sheet.image, sheet.transparentColor, sheet.scale,
           sheet.fit == SpriteFit::stretch ? std::optional(box) : std::nullopt, sheet.frame(0).crop.size()});
    return true;
}

void visitTerrainImages(const Tilemap& tilemap, const MaterialLibrary& materials, ImageUseVisitor visit) {
    const auto visitMaterial = [&](const std::string& name) {
        const Material& material = materials.find(name)->material;
        if (!material.image.empty()) visit({material.image, {}, 1, tilemap.cell, material.tileSize});
    };
    visitMaterial({});  // it lends spikes and ladders to the others
    visitMaterial(tilemap.material);
    for (const LegendEntry& entry : tilemap.legend.own()) {
        if (const auto& tile = entry.kind.tile)
            visit({tile->image, tile->transparentColor, 1, tile->size.value_or(tilemap.cell), tile->crop.size()});
        else
            visitMaterial(materialOf(tilemap, entry.kind));
    }
}

}  // namespace

void forEachImageUse(const sim::World& world, std::span<const CarriedCounter> carried, const MaterialLibrary& materials,
                     SceneFiles& files, FunctionRef<void(const ImageUse&)> visit) {
    const Art& art = *world.settings().art;
    for (const Tile& tile : art.tiles) visit({tile.image, tile.transparentColor, 1, tile.size, tile.crop.size()});
    for (const ArtLayer& layer : art.layers) {
        const auto* backdrop = std::get_if<Backdrop>(&layer.content);
        if (backdrop != nullptr && layer.visible && !backdrop->image.empty())
            visit({backdrop->image, backdrop->transparentColor, backdrop->scale});
    }
    if (!world.hero().sprite.empty()) visitSpriteImage(heroSpriteOf(world.settings()), world.hero().size, files, visit);

    const auto visitBody = [&](const sim::Body& body) {
        const Look& look = body.details->look;
        if (const Tilemap* tilemap = body.tilemap()) return visitTerrainImages(*tilemap, materials, visit);
        if (visitSpriteImage(look.sprite, body.box.size(), files, visit) || look.image.empty()) return;
        ImageUse use{look.image};
        const Vec2 frame = look.imageFrame.value_or(body.box).size();
        if (look.imageFit == ImageFit::stretch && frame != Vec2{}) use.size = frame;
        if (look.imageCrop) use.part = look.imageCrop->size();
        visit(use);
    };
    world.forEachBody(visitBody);
    for (const CarriedCounter& counter : carried) visitBody(counter.pickup);
}

}  // namespace ledge
