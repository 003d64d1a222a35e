#include "editor/canvas/marks_layer.h"

#include <QCoreApplication>
#include <algorithm>
#include <array>

#include "editor/canvas/everywhere.h"
#include "editor/canvas/gizmos.h"
#include "editor/canvas/membership.h"
#include "editor/canvas/tiny_body_painter.h"
#include "editor/canvas/track_painter.h"
#include "view/paint/body_painter.h"
#include "view/palette.h"
#include "view/qt_conversions.h"

namespace ledge {
namespace {

constexpr std::size_t mostOutlined = 64;  // a larger selection gets plain boxes
constexpr std::size_t mostTimed = 8;      // a smaller one shows its timing even in a crowd
constexpr double spawnLabelZoom = 0.3;
constexpr double frameGap = 9;  // screen px between an instance and its frame, which clears its handles

/// Lighter than the accent, which is also the colour of paths.
QColor selectionColor() { return palette::mixed(palette::accent, palette::text, 0.65); }

/// What a camera centred on the point would show, within the bounds.
Rect cameraAround(Vec2 point, const LevelSettings& settings) {
    const auto keepWithin = [](double at, double size, double low, double room) {
        return size >= room ? low + room / 2 : std::clamp(at, low + size / 2, low + room - size / 2);
    };
    const Rect& bounds = settings.bounds;
    return rectAround({keepWithin(point.x, settings.view.x, bounds.left, bounds.width),
                       keepWithin(point.y, settings.view.y, bounds.top, bounds.height)},
                      settings.view);
}

void paintOutline(QPainter& painter, const sim::Body& body, const sim::Pose& pose, const QPen& pen) {
    if (body.box.size() == Vec2{}) return gizmo::dot(painter, pose.apply(body.box.topLeft()), 9, Qt::transparent, pen);
    gizmo::casedOutline(painter, toQt(sim::outlineOf(body, pose)), pen);
}

/// A frame round all that an instance holds, as it was placed, with its id.
void paintInstanceFrame(QPainter& painter, const Document& document, const Object& instance, const QColor& color) {
    const sim::World& world = document.world();
    const sim::Body& origin = *world.find(instance.id);
    const Vec2 position = homePoseOf(world, origin).apply(origin.position);
    Rect whole = isBrokenInstance(instance) ? placeholderAt(position) : rectAround(position, {});
    for (const std::string& id : heldBy(document, instance)) {
        if (actsEverywhere(document, *document.find(id))) continue;
        const sim::Body& member = *world.find(id);
        whole = united(whole, sim::boundsOf(member, homePoseOf(world, member)));
    }
    whole = grown(whole, frameGap / painter.worldTransform().m11());
    gizmo::casedOutline(painter, toQt(cornersOf(whole)), gizmo::pen(color, 1, Qt::DashLine));
    const QString name = toQString(instance.id);
    gizmo::label(painter, whole.topLeft(), {0, -gizmo::labelSize(name).height() - 2}, name, palette::text);
}

void paintHeldHighlights(QPainter& painter, const ShownLevel& level, const Object& instance, const QColor& color) {
    const Document& document = level.document();
    paintInstanceFrame(painter, document, instance, color);
    const Ids held = heldBy(document, instance);
    if (held.size() > mostOutlined) return;
    for (const std::string& id : held)
        if (const Object& member = *document.find(id); !member.instance() && !actsEverywhere(document, member))
            paintHighlight(painter, level, *document.world().find(id), color);
}

/// Whether it is selected, or is a member of an instance that is.
bool isShownSelected(const ShownLevel& level, const sim::Body& body) {
    if (level.selection().contains(body.id)) return true;
    const Object* object = body.name.find('/') != std::string::npos ? level.document().find(body.name) : nullptr;
    return object && object->isMember() && level.selection().contains(object->memberOf);
}

}  // namespace

void paintHighlight(QPainter& painter, const ShownLevel& level, const sim::Body& body, const QColor& color) {
    const sim::World& world = level.document().world();
    if (std::holds_alternative<Instance>(*body.role))
        paintHeldHighlights(painter, level, *level.document().find(body.name), color);
    painter.setPen(gizmo::pen(palette::faded(color, 0.3), 4));
    painter.drawPolyline(toQt(drawnTrack(world, body)));
    if (const sim::Body* parent = world.parentOf(body); parent && parent->canMove()) {
        gizmo::casedLine(painter, toQt(drawnTrack(body, world.settings().bounds, level.frameOf(body))),
                         gizmo::pen(palette::faded(color, 0.5), 1, Qt::DotLine));
    }
    paintOutline(painter, body, homePoseOf(world, body), gizmo::pen(color));
    const sim::Pose pose = level.poseOf(body);
    paintOutline(painter, body, pose, gizmo::pen(color, 2, pose.present ? Qt::SolidLine : Qt::DashLine));
}

Rect cameraAtSpawn(const LevelSettings& settings) {
    return cameraAround(sim::heroBox(settings.hero, settings.spawn).centre(), settings);
}

void MarksLayer::paint(QPainter& painter, const CanvasView& view) {
    painter.save();
    painter.setClipRect(toQt(view.visible));  // with a clip of its own, Qt draws thin lines without its thread pool
    if (!level_.isPrefab()) paintFrames(painter);
    painter.restore();
    const Ids& selected = level_.selection().ids();
    if (selected.size() > mostOutlined) paintManySelected(painter, view);

    painter.setRenderHint(QPainter::Antialiasing);
    if (!level_.isPrefab()) paintSpawn(painter, view.zoom);
    if (selected.size() > mostOutlined) return;
    for (const std::string& id : selected)
        if (const sim::Body* body = level_.document().world().find(id)) paintSelected(painter, *body, view.zoom);
}

void MarksLayer::paintFrames(QPainter& painter) const {
    const LevelSettings& settings = level_.document().settings();
    gizmo::shadowedRects(painter, std::array{toQt(settings.bounds)}, gizmo::pen(palette::faded(palette::dimText, 0.7)));

    const Frame& frame = level_.frame();
    const Vec2 feet =
        level_.playback().isPlaying() ? sim::feetBetween(frame.before, frame.after, frame.share) : settings.spawn;
    const Rect camera = cameraAround(sim::heroBox(settings.hero, feet).centre(), settings);
    gizmo::shadowedRects(painter, std::array{toQt(camera)},
                         gizmo::pen(palette::faded(palette::dimText, 0.5), 1, Qt::DashLine));
    gizmo::label(painter, camera.topLeft(), {3, 3}, QCoreApplication::translate("MarksLayer", "camera"),
                 palette::dimText);
}

void MarksLayer::paintSpawn(QPainter& painter, double zoom) const {
    const LevelSettings& settings = level_.document().settings();
    const Rect box = sim::heroBox(settings.hero, settings.spawn);
    painter.setOpacity(0.3);
    // Over the hero itself, another frame of its sprite would only blur it.
    if (distance(level_.frame().after.hero.feet, settings.spawn) > 1)
        paintHero(painter, settings, settings.spawn, images_);
    painter.setOpacity(1);
    gizmo::casedOutline(painter, toQt(cornersOf(grown(box, 2 / zoom))), gizmo::pen(palette::hero, 1, Qt::DashLine));
    if (zoom >= spawnLabelZoom)
        gizmo::label(painter, {settings.spawn.x, box.top}, {-21, -22},
                     QCoreApplication::translate("MarksLayer", "spawn"), palette::hero);
}

void MarksLayer::paintSelected(QPainter& painter, const sim::Body& body, double zoom) const {
    const sim::World& world = level_.document().world();
    const Object& object = *level_.document().find(body.name);
    if (object.isMember() && !level_.selection().contains(object.memberOf))
        paintInstanceFrame(painter, level_.document(), *level_.document().find(object.memberOf), palette::dimText);
    paintHighlight(painter, level_, body, selectionColor());
    if (level_.selection().ids().size() <= mostTimed) paintGuides(painter, level_.document(), body, zoom);

    const auto paintTether = [&](const sim::Body& child) {
        const Vec2 from = level_.poseOf(child).apply(child.box.centre());
        const sim::Body& parent = *world.find(child.parent);
        if (holds(*level_.document().find(parent.name), *level_.document().find(child.name))) return;
        const Vec2 to = level_.poseOf(parent).apply(parent.box.centre());
        gizmo::casedLine(painter, QList{toQt(from), toQt(to)}, gizmo::pen(palette::text, 1, Qt::DotLine));
        for (const Vec2 end : {from, to}) gizmo::dot(painter, end, 2.5, palette::text);
    };
    if (body.parent != sim::BodyId::none) paintTether(body);
    world.forEachChild(body.id, paintTether);
}

void MarksLayer::paintManySelected(QPainter& painter, const CanvasView& view) const {
    const QColor color = selectionColor();
    std::vector<QRectF> outlined;
    {
        TinyBodyPainter tiny(painter);
        sim::forEachBodyIn(level_.frame().world, level_.frame().after, view.visible, [&](const sim::Body& body) {
            if (!isShownSelected(level_, body)) return;
            const Rect box = sim::boundsOf(body, level_.poseOf(body));
            TinyBodyPainter::isTiny(body, view.zoom) ? tiny.fill(box, color) : outlined.push_back(toQt(box));
        });
    }
    gizmo::shadowedRects(painter, outlined, gizmo::pen(color));
}

}  // namespace ledge
