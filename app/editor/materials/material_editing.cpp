#include "editor/materials/material_editing.h"

#include <ledge/error.h>

#include "editor/files/file_dialogs.h"
#include "editor/files/messages.h"
#include "editor/files/shared_file_change.h"
#include "editor/materials/material_dialog.h"
#include "fields/files.h"
#include "view/paint/image_cache.h"
#include "view/qt_conversions.h"

namespace ledge {
namespace {

namespace fs = std::filesystem;

std::string nameOfNewFile(Workbench& workbench, const fs::path& file) {
    workbench.images().refresh();  // the level may have missed a file of that name
    return relativePath(workbench.document().folder(), file);
}

void useInPlaceOf(Document& document, const std::string& builtIn, const std::string& copy, const QString& title) {
    Edit edit{title};
    document.forEachObject([&](const Object& object) {
        const auto* before = std::get_if<Tilemap>(&object.shape);
        if (!before) return;
        Tilemap after = *before;
        if (materialOf(after, {}) == builtIn) after.material = copy;
        after.changeKinds([&](CellKind& kind) {
            if (kind.material == builtIn) kind.material = copy;
        });
        if (after != *before) edit.put.emplace_back(object).shape = std::move(after);
    });
    if (const std::optional<QString> refusal = document.apply(std::move(edit))) throw Error(refusal->toStdString());
}

/// Gives its name from now on, or throws an `Error`.
std::string saveChanged(Workbench& workbench, const QString& title, const LoadedMaterial& before, const fs::path& file,
                        const Material& material, const fs::path& sheet) {
    if (before.file.empty()) {
        writeNewMaterial(file, material, sheet);
        const std::string copy = nameOfNewFile(workbench, file);
        useInPlaceOf(workbench.document(), before.name, copy, title);
        return copy;
    }
    std::string text = materialTextFor(file, material, sheet);
    if (parseMaterial(text, file.string()) != loadMaterial(file))
        workbench.document().undoStack().push(new SharedFileChange(workbench, title, file, std::move(text)));
    return before.name;
}

fs::path sheetFileOf(Workbench& workbench, const LoadedMaterial& loaded) {
    return loaded.file.empty() ? fs::path()
                               : fs::absolute(resolvePath(workbench.document().folder(), loaded.material.image));
}

/// Throws an `Error` if the material cannot hold it.
MaterialTile asTileOf(const Material& material, TileCase tileCase, const CellTile& tile, const fs::path& folder) {
    std::error_code unknown;
    if (tile.image != material.image &&
        !fs::equivalent(resolvePath(folder, tile.image), resolvePath(folder, material.image), unknown))
        throw Error(
            QObject::tr("A material takes all its tiles from one sheet, and this tile is from another.").toStdString());
    if (tile.crop.size() != material.tileSize)
        throw Error(QObject::tr("The material's tiles are %1 × %2 px, and this one is not.")
                        .arg(material.tileSize.x)
                        .arg(material.tileSize.y)
                        .toStdString());
    return {tileCase.use,      tileCase.joins, tile.crop.topLeft(), TilePart::whole, 1,
            tile.flipDiagonal, tile.flipX,     tile.flipY,          tile.frames};
}

}  // namespace

std::optional<MaterialSheet> findSheet(Workbench& workbench, fs::path file) {
    for (;;) {
        try {
            return readSheet(file);
        } catch (const Error& error) {
            if (ask(workbench.window(), QObject::tr("The sheet cannot be opened."), error.what(),
                    {QObject::tr("Choose Another…"), QObject::tr("Cancel")}) != 0)
                return std::nullopt;
        }
        const auto other = chooseImage(workbench.window(), file.parent_path());
        if (!other) return std::nullopt;
        file = *other;
    }
}

std::optional<std::string> newMaterial(Workbench& workbench, const QString& png) {
    const auto file =
        png.isEmpty() ? chooseImage(workbench.window(), workbench.document().folder()) : fs::absolute(toPath(png));
    const auto sheet = file ? findSheet(workbench, *file) : std::nullopt;
    if (!sheet) return std::nullopt;

    std::optional<std::string> name;
    const auto save = [&](const fs::path& target, const Material& material, const fs::path& sheetFile) {
        writeNewMaterial(target, material, sheetFile);
        name = nameOfNewFile(workbench, target);
    };
    const Material blank{fromPath(sheet->file.stem()).toStdString()};
    MaterialDialog({blank, *sheet, {}, folderForMaterial(workbench.levelFile(), *sheet), save}, &workbench.window())
        .exec();
    return name;
}

std::optional<std::string> editMaterial(Workbench& workbench, const std::string& name) {
    const auto loaded = MaterialLibrary(workbench.document().folder()).find(name);
    if (!loaded->error.empty()) {
        showError(workbench.window(), QObject::tr("The material cannot be opened."), toQString(loaded->error));
        return std::nullopt;
    }
    const auto sheet =
        loaded->file.empty() ? builtInSheetOf(loaded->material) : findSheet(workbench, sheetFileOf(workbench, *loaded));
    if (!sheet) return std::nullopt;

    std::optional<std::string> saved;
    const auto save = [&](const fs::path& file, const Material& material, const fs::path& sheetFile) {
        saved = saveChanged(workbench, QObject::tr("Edit Material"), *loaded, file, material, sheetFile);
    };
    const fs::path file = loaded->file.empty() ? fs::path() : fs::absolute(loaded->file);
    MaterialDialog({loaded->material, *sheet, file, folderForMaterial(workbench.levelFile(), *sheet), save},
                   &workbench.window())
        .exec();
    return saved;
}

std::optional<std::string> setTileEverywhere(Workbench& workbench, const std::string& terrainId, CellPlace place,
                                             const CellTile& tile) {
    const Object* terrain = workbench.document().find(terrainId);
    const auto* tilemap = terrain ? std::get_if<Tilemap>(&terrain->shape) : nullptr;
    const MaterialLibrary library(workbench.document().folder());
    try {
        const auto tileCase = tilemap ? tileCaseAt(*tilemap, place, library) : std::nullopt;
        if (!tileCase) throw Error(QObject::tr("That cell is in none of a material's cases.").toStdString());
        const auto loaded = library.find(materialOf(*tilemap, tilemap->kindAt(place)));
        if (!loaded->error.empty()) throw Error(loaded->error);

        Material material = loaded->material;
        setOnlyTile(material, asTileOf(material, *tileCase, tile, library.folder()));
        const fs::path file = loaded->file.empty() ? freeMaterialFile(folderForMaterial(workbench.levelFile(), {}),
                                                                      toQString(material.name))
                                                   : fs::absolute(loaded->file);
        return saveChanged(workbench, QObject::tr("Replace Tile Everywhere"), *loaded, file, material,
                           sheetFileOf(workbench, *loaded));
    } catch (const Error& error) {
        showError(workbench.window(), QObject::tr("The tile cannot be replaced everywhere."), error.what());
        return std::nullopt;
    }
}

}  // namespace ledge
