#include "editor/prefabs/placeholders.h"

#include "editor/canvas/gizmos.h"
#include "editor/canvas/membership.h"
#include "editor/canvas/poses.h"
#include "level/prefabs/prefab_library.h"
#include "view/palette.h"
#include "view/qt_conversions.h"

namespace ledge {
namespace {

constexpr int mostPlaceholderCaptions = 40;   // in sight at once; more would bury the level
constexpr double placeholderCaptionGap = 12;  // screen px, which clears the frame of a selected one

QString placeholderCaption(const std::filesystem::path& file) {
    std::error_code unreadable;
    return (std::filesystem::exists(file, unreadable) ? Placeholders::tr("%1 cannot be used")
                                                      : Placeholders::tr("%1 is missing"))
        .arg(fromPath(file.filename()));
}

void paintPlaceholder(QPainter& painter, const Rect& box) {
    const Polygon corners = cornersOf(box);
    const QPen pen = gizmo::pen(palette::danger, 1.5);
    gizmo::casedOutline(painter, toQt(corners), pen, palette::faded(palette::outside, 0.7));
    painter.setPen(pen);
    painter.drawLine(toQt(corners[0]), toQt(corners[2]));
    painter.drawLine(toQt(corners[1]), toQt(corners[3]));
}

}  // namespace

Placeholders::Placeholders(const Document& document) : document_(document) {
    connect(&document, &Document::wasReset, this, &Placeholders::findAll);
    connect(&document, &Document::changed, this, [this](const Change& change) {
        for (const Ids* ids : {&change.added, &change.modified, &change.removed}) lookAt(*ids);
    });
    findAll();
}

void Placeholders::paint(QPainter& painter, const CanvasView& view) {
    const sim::World& world = document_.world();
    painter.setRenderHint(QPainter::Antialiasing);
    int captioned = 0;
    for (const auto& [id, caption] : captions_) {
        const sim::Body* body = world.find(id);
        if (!body || document_.isHidden(id)) continue;
        const Vec2 position = homePoseOf(world, *body).apply(body->position);
        if (!touches(placeholderAt(position), view.visible)) continue;
        paintPlaceholder(painter, placeholderAt(position));
        if (++captioned <= mostPlaceholderCaptions)
            gizmo::labelBeside(painter, position, {0, 1}, placeholderCaptionGap, caption, palette::text);
    }
}

void Placeholders::findAll() {
    captions_.clear();
    lookAt(document_.instances());
}

void Placeholders::lookAt(const Ids& ids) {
    std::map<std::string, QString> bySource;  // many instances may miss one file
    for (const std::string& id : ids) {
        const Object* object = document_.find(id);
        captions_.erase(id);
        if (!object || !isBrokenInstance(*object)) continue;
        const auto [known, isNew] = bySource.try_emplace(object->instance()->source);
        if (isNew) known->second = placeholderCaption(prefabFileOf(document_.folder(), known->first));
        captions_.emplace(id, known->second);
    }
}

}  // namespace ledge
