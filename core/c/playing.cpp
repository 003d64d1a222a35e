// Stepping a game, and how it stands.

#include <ledge/ledge_c.h>
#include <span>

#include "c/arguments.h"
#include "c/handles.h"
#include "c/values.h"

using namespace ledge;
using namespace ledge::c;

ledge_status ledge_game_step(ledge_game game, uint32_t buttons) {
    return withGame(game, [&](OpenGame& open) { open.game.step(buttonsArgument(buttons)); });
}

ledge_status ledge_game_restart(ledge_game game) {
    return withGame(game, [](OpenGame& open) { open.game.restart(); });
}

ledge_status ledge_game_progress(ledge_game game, ledge_progress* out) {
    return withGame(game, [&](OpenGame& open) {
        const Game& played = open.game;
        const std::optional<std::size_t> next = played.nextLevel();
        pointee(out, "out") = {.tick = played.tick(),
                               .level_tick = played.state().tick(),
                               .seconds = played.seconds(),
                               .name = open.texts.numberOf(played.name()),
                               .level = static_cast<uint32_t>(played.level()),
                               .level_count = static_cast<uint32_t>(played.levels().size()),
                               .next_level = next ? static_cast<int32_t>(*next) : -1,
                               .deaths = played.deaths(),
                               .finished = played.isFinished(),
                               .level_finished = played.state().isFinished(),
                               .up_has_use = played.state().upHasUse()};
    });
}

ledge_status ledge_game_level(ledge_game game, uint32_t index, ledge_level* out) {
    return withGame(game, [&](OpenGame& open) {
        const World world = open.game.worldOf(levelArgument(open.game, index));
        pointee(out, "out") = {.bounds = toC(world.bounds()),
                               .view = toC(world.view()),
                               .name = open.texts.numberOf(world.name()),
                               .path = open.texts.numberOf(open.game.levels()[index]),
                               .tick_rate = world.tickRate(),
                               .index = index};
    });
}

ledge_status ledge_game_level_file(ledge_game game, uint32_t index, char* out, uint32_t capacity, uint32_t* size) {
    return withGame(game, [&](const OpenGame& open) {
        return ListArgument(out, capacity, size).fill(open.game.fileOf(levelArgument(open.game, index)).u8string());
    });
}

ledge_status ledge_game_used_buttons(ledge_game game, uint32_t* buttons) {
    return withGame(game, [&](const OpenGame& open) { pointee(buttons, "buttons") = toC(open.game.usedButtons()); });
}

ledge_status ledge_game_hero(ledge_game game, double share, ledge_hero* out) {
    return withGame(game, [&](OpenGame& open) {
        const HeroView hero = open.game.state().blendedHero(shareArgument(share));
        pointee(out, "out") = {.position = toC(hero.position),
                               .velocity = toC(hero.velocity),
                               .box = toC(hero.box),
                               .state = toC(hero.state),
                               .faces_right = hero.facesRight,
                               .on = open.texts.numberOf(hero.on),
                               .reserved = 0};
    });
}

ledge_status ledge_game_events(ledge_game game, ledge_event* out, uint32_t capacity, uint32_t* count) {
    return withGame(game, [&](OpenGame& open) {
        return ListArgument(out, capacity, count).fill(open.game.events(), [&](const Event& event) {
            return ledge_event{toC(event.type), toC(event.cause), open.texts.numberOf(event.object)};
        });
    });
}

ledge_status ledge_game_counter(ledge_game game, const char* name, int64_t* value) {
    return withGame(game, [&](const OpenGame& open) {
        pointee(value, "value") = open.game.state().counter(stringArgument(name, "name"));
    });
}

ledge_status ledge_game_hash(ledge_game game, char* out, uint32_t capacity, uint32_t* size) {
    return withGame(game,
                    [&](const OpenGame& open) { return ListArgument(out, capacity, size).fill(open.game.hash()); });
}

ledge_status ledge_game_save(ledge_game game, void* out, uint32_t capacity, uint32_t* size) {
    return withGame(game, [&](const OpenGame& open) {
        return ListArgument(static_cast<char*>(out), capacity, size).fill(open.game.save());
    });
}

ledge_status ledge_game_restore(ledge_game game, const void* bytes, uint32_t size) {
    return withGame(game, [&](OpenGame& open) {
        const std::string_view saved = bytesArgument(bytes, size, "bytes");
        open.game.restore(std::as_bytes(std::span(saved)));
    });
}
