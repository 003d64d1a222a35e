// Starting, copying, editing and freeing games.

#include <ledge/ledge_c.h>

#include "c/arguments.h"
#include "c/handles.h"

using namespace ledge;
using namespace ledge::c;

ledge_status ledge_game_parse(const void* bytes, uint32_t size, const char* name, ledge_game* game) {
    return guarded([&] {
        ledge_game& handle = pointee(game, "game");
        handle = addGame(std::make_shared<OpenGame>(
            Game::parse(bytesArgument(bytes, size, "bytes"), std::string(stringArgument(name, "name")))));
    });
}

ledge_status ledge_game_copy(ledge_game game, ledge_game* copy) {
    return withGame(game, [&](const OpenGame& open) {
        ledge_game& handle = pointee(copy, "copy");
        handle = addGame(std::make_shared<OpenGame>(open.game));
    });
}

ledge_status ledge_game_assign(ledge_game game, ledge_game from) {
    return withGame(game, [&](OpenGame& open) {
        const std::shared_ptr<const OpenGame> source = gameOf(from);
        const bool sharesLevels = &open.game.levels() == &source->game.levels();
        open.game = source->game;
        if (!sharesLevels) open.levelsReplaced();
    });
}

ledge_status ledge_game_free(ledge_game game) {
    return guarded([&] { removeGame(game); });
}

ledge_status ledge_game_text(ledge_game game, ledge_text text, const char** utf8, uint32_t* size) {
    return withGame(game, [&](const OpenGame& open) {
        requirePointer(utf8, "utf8");
        requirePointer(size, "size");
        const std::string_view spelled = open.texts.spell(text);
        *utf8 = spelled.data();
        *size = static_cast<uint32_t>(spelled.size());
    });
}

ledge_status ledge_game_swap_level(ledge_game game, uint32_t index, const void* text, uint32_t size) {
    return withGame(game, [&](OpenGame& open) {
        open.game.swapLevelText(levelArgument(open.game, index), bytesArgument(text, size, "text"));
        open.levelsReplaced();
    });
}
