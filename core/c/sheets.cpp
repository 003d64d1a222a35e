// Tiles and sprites one by one.

#include <ledge/ledge_c.h>
#include <string>

#include "c/arguments.h"
#include "c/handles.h"
#include "c/values.h"

using namespace ledge;
using namespace ledge::c;

namespace {

const LevelSheets& sheetsOf(OpenGame& open) {
    if (!open.sheets || open.sheets->level != open.game.level()) open.sheets.emplace(open.game, open.game.level());
    return *open.sheets;
}

ledge_sprite spriteToC(Texts& texts, const SpriteView& sprite) {
    return {.box = toC(sprite.box),
            .crop = toC(sprite.crop),
            .repeat = toC(sprite.repeat.value_or(Vec2())),
            .image = texts.numberOf(sprite.image),
            .transparent_color = texts.numberOf(sprite.transparentColor),
            .animation = texts.numberOf(sprite.animation),
            .flags = bitIf(sprite.flipX, LEDGE_FLIP_X) | bitIf(sprite.flipY, LEDGE_FLIP_Y)};
}

ledge_tile tileToC(Texts& texts, const TileView& tile) {
    return {.box = toC(tile.box),
            .crop = toC(tile.crop),
            .image = texts.numberOf(tile.image),
            .transparent_color = texts.numberOf(tile.transparentColor),
            .flags = bitIf(tile.flipX, LEDGE_FLIP_X) | bitIf(tile.flipY, LEDGE_FLIP_Y) |
                     bitIf(tile.flipDiagonal, LEDGE_FLIP_DIAGONAL),
            .reserved = 0};
}

}  // namespace

ledge_status ledge_game_tiles(ledge_game game, const char* id, const ledge_rect* area, ledge_tile* out,
                              uint32_t capacity, uint32_t* count) {
    return withGame(game, [&](OpenGame& open) {
        const double seconds = static_cast<double>(open.game.state().tick()) / open.game.world().tickRate();
        return ListArgument(out, capacity, count)
            .fill(sheetsOf(open).terrain.tilesOf(objectArgument(open.game, id), areaArgument(area, "area"), seconds),
                  [&](const TileView& tile) { return tileToC(open.texts, tile); });
    });
}

ledge_status ledge_game_hero_sprite(ledge_game game, ledge_sprite* out) {
    return withGame(game, [&](OpenGame& open) -> ledge_status {
        requirePointer(out, "out");
        const std::optional<SpriteView> sprite = sheetsOf(open).sprites.heroOf(open.game.state());
        if (!sprite) return fail(LEDGE_NOT_FOUND, "The hero has no sprite that can be read");
        *out = spriteToC(open.texts, *sprite);
        return LEDGE_OK;
    });
}

ledge_status ledge_game_object_sprite(ledge_game game, const char* id, ledge_sprite* out) {
    return withGame(game, [&](OpenGame& open) -> ledge_status {
        requirePointer(out, "out");
        const std::string& path = objectArgument(open.game, id).look().sprite;
        const SpriteArt& sprites = sheetsOf(open).sprites;
        if (const std::optional<SpriteView> sprite = sprites.objectOf(open.game.state(), id)) {
            *out = spriteToC(open.texts, *sprite);
            return LEDGE_OK;
        }
        const std::string fault = path.empty() ? "" : sprites.faultOf(path);
        return fault.empty() ? fail(LEDGE_NOT_FOUND, "The object has no sprite") : fail(LEDGE_BAD_FILE, fault);
    });
}

ledge_status ledge_game_read_sheet(ledge_game game, ledge_text image, void* out, uint32_t capacity, uint32_t* size) {
    return withGame(game, [&](OpenGame& open) {
        return ListArgument(static_cast<char*>(out), capacity, size)
            .fill(sheetsOf(open).terrain.readImage(open.texts.spell(image)));
    });
}
