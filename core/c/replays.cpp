// Recording, reading and writing replays.

#include <ledge/ledge_c.h>
#include <ledge/replay.h>
#include <string>

#include "c/arguments.h"
#include "c/handles.h"
#include "c/values.h"
#include "fields/unicode.h"

using namespace ledge;
using namespace ledge::c;

namespace {

std::int64_t ticksArgument(std::int64_t ticks, const std::string& name) {
    if (ticks < 0) throw std::invalid_argument(name + " must not be below 0, but is " + std::to_string(ticks));
    return ticks;
}

}  // namespace

ledge_status ledge_replay_create(ledge_replay* replay) {
    return guarded([&] {
        ledge_replay& handle = pointee(replay, "replay");
        handle = addReplay({});
    });
}

ledge_status ledge_replay_parse(const void* text, uint32_t size, const char* name, ledge_replay* replay) {
    return guarded([&] {
        ledge_replay& handle = pointee(replay, "replay");
        handle = addReplay(parseReplay(toUtf8(std::string(bytesArgument(text, size, "text"))),
                                       std::string(stringArgument(name, "name"))));
    });
}

ledge_status ledge_replay_copy(ledge_replay replay, ledge_replay* copy) {
    return withReplay(replay, [&](const Replay& open) {
        ledge_replay& handle = pointee(copy, "copy");
        handle = addReplay(open);
    });
}

ledge_status ledge_replay_free(ledge_replay replay) {
    return guarded([&] { removeReplay(replay); });
}

ledge_status ledge_replay_append(ledge_replay replay, uint32_t buttons, int64_t ticks) {
    return withReplay(replay, [&](Replay& open) {
        if (ticksArgument(ticks, "ticks") > Replay::mostTicks - open.ticks())
            throw std::invalid_argument("A replay holds at most " + std::to_string(Replay::mostTicks) + " ticks");
        open.append(buttonsArgument(buttons), ticks);
    });
}

ledge_status ledge_replay_truncate(ledge_replay replay, int64_t ticks) {
    return withReplay(replay, [&](Replay& open) { open.truncate(ticksArgument(ticks, "ticks")); });
}

ledge_status ledge_replay_ticks(ledge_replay replay, int64_t* ticks) {
    return withReplay(replay, [&](const Replay& open) { pointee(ticks, "ticks") = open.ticks(); });
}

ledge_status ledge_replay_at(ledge_replay replay, int64_t tick, uint32_t* buttons) {
    return withReplay(
        replay, [&](const Replay& open) { pointee(buttons, "buttons") = toC(open.at(ticksArgument(tick, "tick"))); });
}

ledge_status ledge_replay_holds(ledge_replay replay, ledge_hold* out, uint32_t capacity, uint32_t* count) {
    return withReplay(replay, [&](const Replay& open) {
        return ListArgument(out, capacity, count).fill(open.holds(), [](const Replay::Hold& hold) {
            return ledge_hold{hold.until, toC(hold.buttons), 0};
        });
    });
}

ledge_status ledge_replay_format(ledge_replay replay, char* out, uint32_t capacity, uint32_t* size) {
    return withReplay(replay,
                      [&](const Replay& open) { return ListArgument(out, capacity, size).fill(formatReplay(open)); });
}
