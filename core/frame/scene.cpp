#include "frame/scene.h"

#include "frame/body_look.h"
#include "frame/colors.h"

namespace ledge {

void listScene(const Frame& frame, const SceneView& view, SceneFiles& files, SceneVisitor visit, BodyOptions options) {
    const Art& art = *frame.world.settings().art;
    visit(
        {ShapeItem{.box = view.visible, .color = colors::backgroundOf(art), .isSharp = true}, DrawSubject::background});
    listArt(art, ArtDepth::behind, view.camera, visit);
    // Placeholders do not tell the ground from the scenery, so the collision that the tiles stand for is shown too.
    options.editing = options.editing || files.lacksTileImage(art);
    options.showsHero = true;
    listBodies(frame, view, files, visit, options);
    listArt(art, ArtDepth::inFront, view.camera, visit);
}

void listArt(const Art& art, ArtDepth depth, std::optional<Vec2> camera, SceneVisitor visit) {
    const Vec2 away = camera ? *camera - art.parallaxOrigin : Vec2{};
    for (const ArtLayer& layer : art.layers) {
        if (!layer.visible || layer.opacity <= 0 || layer.inFront != (depth == ArtDepth::inFront)) continue;
        const Vec2 origin = layer.offset + Vec2{away.x * (1 - layer.parallax.x), away.y * (1 - layer.parallax.y)};
        visit({ArtLayerItem{&layer, origin}, DrawSubject::artLayer});
    }
}

void listIcon(const Frame& frame, const sim::Body& body, const SceneView& view, SceneFiles& files, SceneVisitor visit) {
    listLook({body, visit, colorOfBody(body), view.visible, 1 / view.scale, &frame.world, &frame}, files);
}

}  // namespace ledge
