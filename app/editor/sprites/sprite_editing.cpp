#include "editor/sprites/sprite_editing.h"

#include <QDir>
#include <ledge/error.h>

#include "editor/files/long_work.h"
#include "editor/files/messages.h"
#include "editor/files/shared_file_change.h"
#include "editor/files/used_files.h"
#include "editor/materials/material_editing.h"
#include "editor/sprites/sprite_chooser.h"
#include "editor/sprites/sprite_dialog.h"
#include "fields/files.h"
#include "io/qt_io.h"
#include "level/hero_sprite.h"
#include "level/named_files.h"
#include "sprites/sprite_file.h"
#include "view/qt_conversions.h"

namespace ledge {
namespace {

namespace fs = std::filesystem;

/// Throws an `Error` if the document refuses.
void wearSpriteFile(Workbench& workbench, const SpriteWearer& wearer, const fs::path& file) {
    workbench.images().refresh();  // the level may have missed a file of that name
    const std::string name = relativePath(workbench.document().folder(), file);
    if (const std::optional<QString> refusal = workbench.document().apply(wearer.wear(name)))
        throw Error(refusal->toStdString());
}

void saveNewSprite(Workbench& workbench, const SpriteSource& source, const fs::path& file, const std::string& text) {
    refuseToReplace(file, {source.picture, source.exported}, "this sprite");
    if (std::error_code unknown; fs::exists(file, unknown) && !checkNotUsedByLevel(workbench, file))
        throw Error(QObject::tr("Saving was cancelled.").toStdString());
    QDir().mkpath(fromPath(file.parent_path()));
    writeFile(file, text);
}

void saveChangedSprite(Workbench& workbench, const fs::path& file, const std::string& text) {
    if (std::error_code unknown; !fs::exists(file, unknown)) {  // it went while the dialog was open
        writeFile(file, text);
        return workbench.images().refresh();
    }
    if (readFile(file) != text)
        workbench.document().undoStack().push(new SharedFileChange(workbench, QObject::tr("Edit Sprite"), file, text));
}

/// Returns whether the user wants another sprite instead.
bool runSpriteDialog(Workbench& workbench, const SpriteWearer& wearer, SpriteSource source) {
    const std::optional<MaterialSheet> picture = findSheet(workbench, source.picture);
    if (!picture) return false;
    source.picture = picture->file;
    std::optional<SpriteDraft> draft = awaitResult(
        workbench.window(), QObject::tr("Finding the frames…"),
        [source, image = picture->image, box = wearer.box](WorkProgress&) { return SpriteDraft(source, image, box); });
    if (!draft) return false;

    const auto save = [&](const fs::path& file, const std::string& text) {
        if (!source.file.empty()) return saveChangedSprite(workbench, file, text);
        saveNewSprite(workbench, source, file, text);
        wearSpriteFile(workbench, wearer, file);
    };
    const fs::path file = source.file.empty() ? freeFileIn(folderForMaterial(workbench.levelFile(), *picture),
                                                           fromPath(source.picture.stem()), spriteSuffix)
                                              : source.file;
    return SpriteDialog({std::move(*draft), wearer.isHero, file, save}, &workbench.window()).exec() ==
           SpriteDialog::anotherWanted;
}

/// Returns whether the user wants another file instead.
bool useForSprite(Workbench& workbench, const SpriteWearer& wearer, const fs::path& file) {
    try {
        SpriteSource source = readSpriteSource(file);
        if (source.file.empty()) return runSpriteDialog(workbench, wearer, std::move(source));
        wearSpriteFile(workbench, wearer, file);
    } catch (const Error& error) {
        showError(workbench.window(), QObject::tr("That file cannot be used as a sprite."), error.what());
    }
    return false;
}

void chooseSpriteFor(Workbench& workbench, const SpriteWearer& wearer) {
    const auto choose = [&] {
        SpriteChooser chooser(workbench);
        return chooser.exec() == QDialog::Accepted ? chooser.chosen() : fs::path();
    };
    for (fs::path file = choose(); !file.empty() && useForSprite(workbench, wearer, file);) file = choose();
}

}  // namespace

SpriteWearer heroAsWearer(Document& document) {
    const auto wear = [&document](const std::string& sprite) {
        LevelSettings settings = document.settings();
        setHeroSprite(settings, sprite, document.folder());
        return Edit{.text = QObject::tr("Give the Hero a Sprite"), .settings = std::move(settings)};
    };
    return {document.settings().hero.size, true, heroSpriteOf(document.settings()), wear};
}

SpriteWearer objectsAsWearer(Document& document, const Ids& ids) {
    const auto wear = [&document, ids](const std::string& sprite) {
        Edit edit{QObject::tr("Give a Sprite")};
        for (const std::string& id : ids) {
            const Object* object = document.find(id);
            if (object == nullptr || object->look.sprite == sprite) continue;
            Look& look = edit.put.emplace_back(*object).look;
            look.sprite = sprite;
            look.animation.clear();
        }
        return edit;
    };
    const Object& first = *document.find(ids.front());
    const bool shareOne = std::ranges::all_of(
        ids, [&](const std::string& id) { return document.find(id)->look.sprite == first.look.sprite; });
    return {boundsOf(first).size(), false, shareOne ? first.look.sprite : std::string(), wear};
}

void editSpriteOf(Workbench& workbench, const SpriteWearer& wearer) {
    try {
        const fs::path file = fs::absolute(resolvePath(workbench.document().folder(), wearer.sprite));
        if (!wearer.sprite.empty() && !runSpriteDialog(workbench, wearer, readSpriteSource(file))) return;
    } catch (const Error& error) {
        if (ask(workbench.window(), QObject::tr("The sprite cannot be opened."), error.what(),
                {QObject::tr("Choose Another…"), QObject::tr("Cancel")}) != 0)
            return;
    }
    chooseSpriteFor(workbench, wearer);
}

void dressFromFile(Workbench& workbench, const SpriteWearer& wearer, const fs::path& file) {
    if (useForSprite(workbench, wearer, fs::absolute(file))) chooseSpriteFor(workbench, wearer);
}

}  // namespace ledge
