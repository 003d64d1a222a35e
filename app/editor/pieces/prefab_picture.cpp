#include "editor/pieces/prefab_picture.h"

#include <QIconEngine>
#include <QPainter>
#include <algorithm>
#include <unordered_map>

#include "editor/editing/terrains.h"
#include "editor/pieces/placing_guide.h"
#include "fields/limits.h"
#include "level/links.h"
#include "level/prefabs/expander.h"
#include "sim/step.h"
#include "view/paint/body_painter.h"
#include "view/qt_conversions.h"

namespace ledge {
namespace {

/// Where the members are in that frame, with a margin.
Rect areaOfMembers(const std::vector<Object>& members, const Frame& frame) {
    QRectF area;
    for (const Object& member : members)
        if (const sim::Body* body = frame.world.find(member.id))
            area |= toQt(grown(sim::boundsOf(filledBoundsOf(member), sim::poseOf(frame.world, frame.after, *body)), 4));
    return toRect(area);
}

/// Throws an `InputError` if there is nothing to draw.
void paintPrefab(QPainter& painter, QSizeF size, const PrefabLibrary& prefabs, const std::filesystem::path& file) {
    const std::shared_ptr<const LoadedPrefab> loaded = prefabs.find(file);
    const PlacingGuide guide = guideOf(*loaded);
    const Object instance{"piece", Vec2{}, Instance{file.string()}};
    const Expansion expansion = std::move(Expander(prefabs, file.parent_path())
                                              .expand(std::array{&instance}, {limits::objects - mostPicturedMembers})
                                              .front());
    if (expansion.members.empty()) throw InputError({file.string()}, "has no picture");

    LevelSettings settings{.clocks = loaded->prefab.clocks};
    settings.bounds = guide.picture.value_or(settings.bounds);
    Frame frame = frameOfMembers(expansion.members, settings);
    frame.before.tick = frame.after.tick = std::llround(guide.pictureTime * settings.tickRate);
    const Rect area = guide.picture ? *guide.picture : areaOfMembers(expansion.members, frame);
    if (area.width <= 0 || area.height <= 0) return;

    const double zoom = std::min({size.width() / area.width, size.height() / area.height, 1.0});
    painter.translate(size.width() / 2, size.height() / 2);
    painter.scale(zoom, zoom);
    painter.translate(toQt(-area.centre()));
    painter.setClipRect(toQt(area));
    ImageCache images(file.parent_path());
    paintBodies(painter, frame, images, area, {.editing = true});
}

class PrefabIcon : public QIconEngine {
public:
    PrefabIcon(std::shared_ptr<const PrefabLibrary> prefabs, std::filesystem::path file)
        : prefabs_(std::move(prefabs)), file_(std::move(file)) {}

    QIconEngine* clone() const override { return new PrefabIcon(prefabs_, file_); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatio(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode /*mode*/, QIcon::State /*state*/) override {
        if (drawn_.size() != size && !size.isEmpty())
            drawn_ = QPixmap::fromImage(draw(size).scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
        return drawn_;
    }

private:
    // At several times the size, since the painters leave out the detail of what is small.
    QImage draw(QSize size) const {
        constexpr int oversize = 4;
        QImage image(size * oversize, QImage::Format_ARGB32_Premultiplied);
        image.fill(Qt::transparent);
        QPainter painter(&image);
        try {
            painter.scale(oversize, oversize);
            paintPrefab(painter, size, *prefabs_, file_);
        } catch (const InputError&) {
            painter.resetTransform();
            const int margin = image.height() / 5;
            QIcon(prefabs_->find(file_)->error ? ":/icons/warning.svg" : ":/icons/prefab.svg")
                .paint(&painter, image.rect().adjusted(0, margin, 0, -margin));
        }
        painter.end();
        return image;
    }

    std::shared_ptr<const PrefabLibrary> prefabs_;
    std::filesystem::path file_;
    QPixmap drawn_;
};

}  // namespace

Frame frameOfMembers(std::vector<Object> members, const LevelSettings& settings) {
    std::unordered_map<std::string, const Object*> byId;
    for (const Object& member : members) byId.emplace(member.id, &member);
    for (Object& member : members) {
        rewriteLinks(member, [&](std::string_view field, std::string& id) {
            const auto target = byId.find(id);
            if (target == byId.end() || linkFault(field, *target->second)) id.clear();
        });
    }
    // Patches can make a ring of parents, which a level would refuse.
    const auto find = [&](const std::string& id) { return byId.at(id); };
    for (Object& member : members)
        if (ancestryFault(member, find)) member.placement.parent.clear();
    unpackInstances(members);
    const sim::World world(Level{settings, std::move(members)});
    const sim::State start = sim::start(world);
    return {world, start, start};
}

QIcon prefabIcon(std::shared_ptr<const PrefabLibrary> prefabs, std::filesystem::path file) {
    return QIcon(new PrefabIcon(std::move(prefabs), std::move(file)));
}

}  // namespace ledge
