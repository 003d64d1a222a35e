#include "editor/importing/map_picture.h"

#include <QPainter>
#include <algorithm>

#include "frame/role_look.h"
#include "sim/pose.h"
#include "sim/step.h"
#include "sim/terrain_parts.h"
#include "view/paint/scene_painter.h"
#include "view/palette.h"
#include "view/qt_conversions.h"

namespace ledge {
namespace {

constexpr double smallestHighlight = 4;  // px on screen
constexpr double spawnRingRadius = 9;    // px on screen

QPen hairlineOf(const QColor& color, double width = 1) {
    QPen pen(color, width);
    pen.setCosmetic(true);
    return pen;
}

QColor colorOfPart(const sim::Body& part) {
    if (part.kills()) return palette::ofRole(Hazard{});
    if (part.can.isLadder) return palette::ofRole(Ladder{});
    return part.oneWay ? palette::accent : palette::text;
}

}  // namespace

MapPicture::MapPicture(const std::filesystem::path& folder, QWidget* parent) : QWidget(parent), images_(folder) {
    setMinimumSize(240, 140);
    setAccessibleName(tr("Picture of the map"));
}

void MapPicture::setLevel(const Level& level, const sim::World& world) {
    const sim::State start = sim::start(world);
    frame_ = Frame{world, start, start};
    marks_.clear();
    tracks_.clear();
    for (const Object& object : level.objects) {
        if (const auto mover = makeMover(object, level.settings.bounds)) {
            for (Vec2& point : tracks_.emplace_back(mover->track())) point += anchorOf(object.shape);
        } else if (object.tilemap()) {
            world.find(object.id)->parts->forEachAtHome(boundsOf(object), [&](const sim::Body& part) {
                marks_.push_back({sim::outlineOf(part, {}), colorOfPart(part)});
            });
        } else if (object.can().isGround) {
            marks_.push_back({outlineOf(object), world.find(object.id)->oneWay ? palette::accent : palette::text});
        } else if (!lookOf(object.role).isHiddenUnlessStyled) {
            marks_.push_back({outlineOf(object), palette::of(object)});
        }
    }
    scene_ = {};
    update();
}

void MapPicture::highlight(const std::vector<Rect>& places) {
    places_ = places;
    update();
}

QTransform MapPicture::levelToWidget() const {
    const Rect& bounds = frame_->world.settings().bounds;
    const double scale = std::min(width() / bounds.width, height() / bounds.height);
    const Vec2 corner = toRect(rect()).centre() - bounds.centre() * scale;
    return QTransform::fromTranslate(corner.x, corner.y).scale(scale, scale);
}

QImage MapPicture::blankLayer() const {
    QImage layer(size() * devicePixelRatioF(), QImage::Format_ARGB32_Premultiplied);
    layer.setDevicePixelRatio(devicePixelRatioF());
    layer.fill(Qt::transparent);
    return layer;
}

QImage MapPicture::drawScene() {
    const LevelSettings& settings = frame_->world.settings();
    QImage scene = blankLayer();
    QPainter painter(&scene);
    painter.setTransform(levelToWidget());
    painter.setClipRect(toQt(settings.bounds));
    ScenePainter(images_).paint(painter, *frame_, settings.bounds, {});

    for (const Mark& mark : marks_) {
        painter.setPen(hairlineOf(mark.color.lighter(130)));
        painter.setBrush(palette::faded(mark.color, 0.3));
        painter.drawPolygon(toQt(mark.outline));
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(hairlineOf(palette::ofKind("path"), 1.5));
    for (const std::vector<Vec2>& track : tracks_) painter.drawPolyline(toQt(track));

    const double radius = spawnRingRadius / levelToWidget().m11();
    painter.setBrush(Qt::NoBrush);
    for (const QPen& pen : {hairlineOf(palette::outside, 4), hairlineOf(palette::hero, 2)}) {
        painter.setPen(pen);
        painter.drawEllipse(toQt(settings.spawn - Vec2{0, settings.hero.size.y / 2}), radius, radius);
    }
    return scene;
}

QImage MapPicture::drawShade() const {
    QImage shade = blankLayer();
    shade.fill(palette::faded(palette::outside, 0.7));
    QPainter painter(&shade);
    painter.setCompositionMode(QPainter::CompositionMode_Source);
    const QTransform toWidget = levelToWidget();
    for (const bool isRim : {true, false}) {
        for (const Rect& place : places_) {
            const Rect seen = toRect(toWidget.mapRect(toQt(place)));
            const Rect lit = rectAround(
                seen.centre(), {std::max(seen.width, smallestHighlight), std::max(seen.height, smallestHighlight)});
            painter.fillRect(toQt(isRim ? grown(lit, 1.5) : lit), isRim ? palette::text : QColor(Qt::transparent));
        }
    }
    return shade;
}

void MapPicture::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), palette::outside);
    if (!frame_) return;
    if (scene_.size() != size() * devicePixelRatioF()) scene_ = drawScene();
    painter.drawImage(0, 0, scene_);
    if (!places_.empty()) painter.drawImage(0, 0, drawShade());
}

}  // namespace ledge
