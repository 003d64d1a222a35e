#include "editor/sprites/sprites.h"

#include <ledge/error.h>

#include "editor/editing/picking.h"
#include "editor/files/messages.h"
#include "editor/scenery/scenery_edits.h"
#include "fields/files.h"
#include "fields/json.h"
#include "sim/pose.h"
#include "sprites/aseprite.h"
#include "sprites/sprite_file.h"
#include "sprites/sprite_library.h"
#include "view/qt_conversions.h"

namespace ledge {
namespace {

/// A larger file is a level or a map, and is not read twice to find that out.
constexpr std::uintmax_t largestDroppedSprite = std::uintmax_t{8} << 20;

/// Whether it is meant as a sprite file or an Aseprite export. It may still be at fault.
bool isMeantAsSprite(const std::filesystem::path& file) {
    if (file.string().ends_with(spriteSuffix)) return true;
    std::error_code unknown;
    if (fromPath(file.extension()).toLower() != ".json" ||
        std::filesystem::file_size(file, unknown) > largestDroppedSprite)
        return false;
    try {
        const Value top = parseJson(readTextFile(file), file.string());
        const Value* format = top.find("format");
        return isAsepriteExport(top) || (format != nullptr && *format == Value(std::string(spriteFormat)));
    } catch (const Error&) {
        return false;
    }
}

}  // namespace

Sprites::Sprites(Workbench& workbench) : workbench_(workbench) {
    workbench.addDropHandler([this](const auto& file, std::optional<Vec2> at) { return takeDrop(file, at); });
    if (workbench.editsPrefab()) return;
    auto* edit = new QAction(tr("Hero S&prite…"), this);
    connect(edit, &QAction::triggered, this, [this] { editSpriteOf(workbench_, heroAsWearer(workbench_.document())); });
    workbench.addMenuAction(Menu::level, edit);
}

bool Sprites::takeDrop(const std::filesystem::path& file, std::optional<Vec2> at) {
    if (!isMeantAsSprite(file)) return false;
    std::optional<SpriteWearer> wearer = at ? wearerAt(*at) : std::nullopt;
    if (!wearer) wearer = askForWearer(file, at.value_or(workbench_.editContext().canvas().visibleRect().centre()));
    if (wearer) dressFromFile(workbench_, *wearer, file);
    return true;
}

std::optional<SpriteWearer> Sprites::wearerAt(Vec2 point) const {
    Document& document = workbench_.document();
    if (!workbench_.editsPrefab() && contains(sim::heroBox(document.settings().hero, document.settings().spawn), point))
        return heroAsWearer(document);
    for (const Pick& pick : picksAt(workbench_.editContext(), point)) {
        const Object& object = *document.find(pick.id);
        // These lie under much of a level, and are seldom what was aimed at.
        const bool isBackdrop = object.tilemap() || object.can().isGround || pick.part == Pick::Part::region;
        if (!isBackdrop && !object.instance() && pick.part != Pick::Part::track)
            return objectsAsWearer(document, {pick.id});
    }
    return std::nullopt;
}

std::optional<SpriteWearer> Sprites::askForWearer(const std::filesystem::path& file, Vec2 point) const {
    if (workbench_.editsPrefab()) return newSceneryAt(point);
    enum Answer { hero, scenery };
    const int answer = ask(workbench_.window(), tr("What is “%1” for?").arg(fromPath(file.filename())),
                           tr("To give it to an object, drop it on that object."),
                           {tr("The &Hero"), tr("New &Scenery"), tr("Cancel")});
    if (answer == hero) return heroAsWearer(workbench_.document());
    return answer == scenery ? std::optional(newSceneryAt(point)) : std::nullopt;
}

SpriteWearer Sprites::newSceneryAt(Vec2 point) const {
    const auto wear = [&workbench = workbench_, point](const std::string& sprite) {
        const std::shared_ptr<const LoadedSprite> loaded = workbench.images().spriteFile(sprite);
        if (!loaded->animator) throw Error(loaded->error);
        // It is placed as a picture of the frame's size would be, down to the figure's feet.
        const SpriteSheet& sheet = loaded->animator->sheet();
        const Vec2 frame = sheet.frameSize.value_or(Vec2{1, 1});
        const Vec2 size = Vec2{frame.x, std::max(sheet.anchorPoint().y, 1.0)} * sheet.scale;
        Object scenery =
            sceneryAt(workbench.editContext(), workbench.images(), {sheet.image, rectBetween({}, size)}, {point});
        workbench.editContext().snapper().forget();
        scenery.look = {.sprite = sprite};
        return Edit{tr("Add Scenery"), {std::move(scenery)}};
    };
    return {.wear = wear};
}

}  // namespace ledge
