#include "editor/panels/form/sprite_fields.h"

#include "editor/sprites/sprite_editing.h"
#include "editor/sprites/sprite_icon.h"
#include "level/hero_sprite.h"
#include "sprites/sprite_library.h"
#include "view/qt_conversions.h"

namespace ledge {
namespace {

QIcon spriteIcon(ImageCache& images, const std::string& sprite, const std::string& animation) {
    constexpr int side = 80;  // px, twice that at which it is shown
    const QImage thumbnail = spriteThumbnail(images, sprite, animation, side);
    return thumbnail.isNull() ? QIcon() : QIcon(QPixmap::fromImage(thumbnail));
}

NameList animationList(ImageCache& images, const std::string& sprite) {
    const auto all = [&images, sprite] {
        QStringList names;
        if (const std::shared_ptr<const LoadedSprite> loaded = images.spriteFile(sprite); loaded->animator)
            for (const Animation& animation : loaded->animator->sheet().animations)
                names.append(toQString(animation.name));
        return names;
    };
    const auto iconOf = [&images, sprite](const QString& name) {
        return spriteIcon(images, sprite, name.toStdString());
    };
    return {.all = all, .iconOf = iconOf, .iconSide = 32};
}

}  // namespace

void offerSpriteChoices(ShownField& field, Workbench& workbench, const Ids& ids) {
    const bool namesSprite = field.state.info->fileKind == FileKind::sprite;
    if (!namesSprite && field.state.path != "animation") return;
    const Object* first = ids.empty() ? nullptr : workbench.document().find(ids.front());
    const std::string sprite = first ? first->look.sprite : heroSpriteOf(workbench.document().settings());
    if (!namesSprite) {
        field.names = animationList(workbench.images(), sprite);
        return;
    }
    field.picture = spriteIcon(workbench.images(), sprite, first ? first->look.animation : std::string());
    field.choose = [&workbench, isHero = ids.empty()] {
        if (isHero) return editSpriteOf(workbench, heroAsWearer(workbench.document()));
        if (const Ids& selected = workbench.selection().ids(); !selected.empty())
            editSpriteOf(workbench, objectsAsWearer(workbench.document(), selected));
    };
}

}  // namespace ledge
