#include "editor/panels/inspector/material_list.h"

#include <QDirIterator>
#include <QPainter>

#include "fields/files.h"
#include "tiles/material_library.h"
#include "view/paint/terrain/tilemap_painter.h"
#include "view/qt_conversions.h"

namespace ledge {
namespace {

constexpr int materialIconSide = 48;  // px

QStringList materialNames(Workbench& workbench) {
    const std::filesystem::path& folder = workbench.document().folder();
    QStringList files;
    for (const auto& loaded : workbench.images().materials().loaded())
        if (!loaded->file.empty() && loaded->error.empty()) files.append(toQString(loaded->name));
    // A level that has not been saved has nothing beside it.
    QStringList places;
    if (!workbench.levelFile().empty()) {
        places.append(fromPath(folder));
        for (const QFileInfo& inner : QDir(places.front()).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot))
            places.append(inner.filePath());
    }
    for (const QString& place : places)
        for (QDirIterator next(place, {"*.material.json"}, QDir::Files); next.hasNext();)
            files.append(toQString(relativePath(folder, toPath(next.next()))));
    files.removeDuplicates();
    files.sort(Qt::CaseInsensitive);

    QStringList names;
    for (const std::string_view name : builtInMaterials()) names.append(toQString(name));
    return names + files;
}

/// A block of three cells by three.
QIcon materialIcon(const QString& name, ImageCache& images) {
    constexpr int cells = 3;
    constexpr int side = 2 * materialIconSide;
    Tilemap block{.cell = Vec2{side, side} / cells, .material = name.toStdString()};
    const CellValue full = block.valueFor({});
    block.setCells(CellGrid({}, cells, [full](int /*row*/, std::vector<CellValue>& row) { row.assign(cells, full); }));
    QPixmap picture(side, side);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    paintTilemap(painter, block, images);
    painter.end();
    return picture;
}

}  // namespace

NameList materialList(Workbench& workbench) {
    return {.all = [&workbench] { return materialNames(workbench); },
            .iconOf = [&workbench](const QString& name) { return materialIcon(name, workbench.images()); },
            .iconSide = materialIconSide};
}

}  // namespace ledge
