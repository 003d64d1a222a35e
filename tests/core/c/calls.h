#pragma once

#include <cstdint>
#include <ledge/ledge_c.h>
#include <string>
#include <string_view>
#include <vector>

#include "core/c/owned_game.h"
#include "support/scratch.h"

// Every function of the C interface and every way to get an argument wrong, as two tables.
namespace ledge::test {

/// What an argument is for. All that are for the same thing go wrong in the same ways.
enum class Argument : std::uint8_t {
    game,
    from,
    replay,
    out,
    count,
    list,
    share,
    scale,
    area,
    point,
    id,
    name,
    path,
    file,
    saved,
    index,
    buttons,
    ticks,
    value,
    number,
    text,
    types
};

/// A file's bytes, as a C function takes them.
struct Bytes {
    const char* data = nullptr;
    std::uint32_t size = 0;
};

/// A game and a replay in mid-play, and an argument of each kind with which every call on them succeeds.
struct CallArguments {
    CallArguments();
    CallArguments(const CallArguments&) = delete;
    CallArguments& operator=(const CallArguments&) = delete;
    ~CallArguments();

    /// Undoes any `Mistake`.
    void makeGood();
    /// Covers all that a call could change in the game and the replay.
    std::string state() const;

    template <typename Element>
    Element* outAs() const {
        return static_cast<Element*>(out);
    }

    const Scratch scratch;
    const std::string levelText, replayText, levelFile, replayFile;
    const OwnedGame ownedGame, ownedCopy;
    const ledge_replay ownedReplay;
    std::string savedState, damagedState;
    std::vector<double> buffer;  // of doubles, so that any struct is aligned in it
    std::uint32_t counted = 0;
    ledge_rect areaValue = {};
    ledge_vec2 pointValue = {};
    ledge_text goodImage = 0, goodSheet = 0;

    ledge_game game = 0, from = 0;
    ledge_replay replay = 0;
    void* out = nullptr;
    std::uint32_t* count = nullptr;
    std::uint32_t capacity = 0, index = 0, buttons = 0, types = 0;
    double share = 0, scale = 0, number = 0;
    const ledge_rect* area = nullptr;
    const ledge_vec2* point = nullptr;
    const char *id = nullptr, *terrain = nullptr, *name = nullptr, *levelPath = nullptr, *replayPath = nullptr;
    Bytes level, recording, saved;
    std::int64_t ticks = 0, value = 0;
    ledge_text image = 0, sheet = 0;
};

struct CCall {
    std::string_view function;
    std::vector<Argument> takes;
    ledge_status (*make)(CallArguments&);

    bool has(Argument argument) const;
};

struct Mistake {
    Argument in;
    std::string_view name;
    ledge_status status;
    std::string_view message;  // a part of it
    void (*make)(CallArguments&);
};

/// A function with two arguments of one kind is listed for each. A handle that a call gives is freed at once, and one
/// that frees a handle is given a copy of it.
const std::vector<CCall>& allCalls();
const std::vector<Mistake>& allMistakes();

}  // namespace ledge::test
