#include "editor/scenery/scenery.h"

#include "editor/pictures/picture_dialog.h"
#include "editor/workbench/own_tool.h"
#include "fields/files.h"
#include "view/paint/image_file.h"
#include "view/qt_conversions.h"

namespace ledge {

Scenery::Scenery(Workbench& workbench)
    : workbench_(workbench),
      pictures_(workbench.document(), workbench.levelFile()),
      toolAction_(addOwnTool(workbench, "scenery", tr("Scenery"), tool_, workbench.images())) {
    connect(&pictures_, &PictureList::changed, this, &Scenery::showPieces);
    workbench.addDropHandler([this](const auto& file, std::optional<Vec2> at) { return takeDrop(file, at); });

    auto* add = new QAction(tr("Add S&cenery…"), this);
    connect(add, &QAction::triggered, this, &Scenery::addByDialog);
    workbench.addMenuAction(Menu::level, add);
}

void Scenery::showPieces() {
    std::vector<Piece> pieces;
    for (const ListedPicture& picture : pictures_.pictures())
        pieces.push_back({fromPath(std::filesystem::path(picture.image).stem()), QPixmap::fromImage(picture.thumbnail),
                          &toolAction_, [this, image = picture.image] { tool_->setImage(image); },
                          toQString(picture.image)});
    workbench_.setPieces(tr("Images"), std::move(pieces));
}

bool Scenery::takeDrop(const std::filesystem::path& file, std::optional<Vec2> at) {
    if (!isImageFile(file)) return false;
    const ImageFile image(fromPath(file));
    if (image.isMissing()) {
        workbench_.showMessage(tr("“%1” %2.").arg(fromPath(file), image.fault()));
        return true;
    }
    // Files that are dropped together go side by side.
    Vec2 point = at.value_or(workbench_.editContext().canvas().visibleRect().centre());
    const Object* last = workbench_.selection().single();
    if (isInDrop_ && last) point.x = boundsOf(*last).right() + image.areaOf({}).width / 2;
    place({relativePath(workbench_.document().folder(), file)}, point);
    isInDrop_ = true;
    QTimer::singleShot(0, this, [this] { isInDrop_ = false; });
    return true;
}

void Scenery::addByDialog() {
    const PictureRequest request{tr("Add Scenery")};
    if (const auto picture = choosePicture(workbench_.window(), workbench_.document(), workbench_.levelFile(), request))
        place(*picture, workbench_.editContext().canvas().visibleRect().centre());
}

void Scenery::place(const Sprite& picture, Vec2 at) {
    EditContext& context = workbench_.editContext();
    emit context.toolRequested("select");
    placeScenery(context, workbench_.images(), picture, {at});
    context.snapper().forget();
}

}  // namespace ledge
