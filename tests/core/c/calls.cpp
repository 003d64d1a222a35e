#include "core/c/calls.h"

#include <algorithm>
#include <limits>

#include "fields/files.h"
#include "support/suite.h"

namespace ledge::test {
namespace {

constexpr double notANumber = std::numeric_limits<double>::quiet_NaN();
constexpr double infinite = std::numeric_limits<double>::infinity();
constexpr ledge_vec2 aboveTheLand = {100, 0};

/// The hero collects the coin on the first tick, so there is an event and a counter to list.
std::string levelForCalls() {
    return json(
        "{'format': 'ledge-level', 'version': 2, 'name': 'Calls', 'bounds': [0, 0, 640, 360], 'spawn': [40, 160],"
        " 'hero': {'sprite': 'sprite-v1.json'}, 'objects': ["
        "{'id': 'land', 'type': 'terrain', 'position': [0, 160], 'rows': ['############', '############']},"
        "{'id': 'coin', 'type': 'pickup', 'rect': [32, 140, 16, 16]},"
        "{'id': 'lift', 'type': 'platform', 'position': [200, 100], 'sprite': 'sprite-v1.json',"
        " 'motion': {'kind': 'path', 'start': 'onBoard', 'nodes': [{'at': [0, 0]}, {'at': [0, -60]}]}}]}");
}

std::string writeLevelForCalls(const Scratch& scratch, const std::string& text) {
    scratch.write("sprite-v1.json", readFile(sourceFolder() / "tests/frozen/sprite-v1.json"));
    scratch.write("art/hero.png", readFile(sourceFolder() / "resources/materials/meadow.png"));
    return scratch.write("level.json", text);
}

Bytes bytesIn(std::string_view text) { return {text.data(), sizeOf(text)}; }

ledge_game freedGame(const CallArguments& a) { return OwnedGame(a.ownedGame).handle(); }

ledge_replay freedReplay() {
    const auto replay = valueFrom<ledge_replay>(ledge_replay_create);
    must(ledge_replay_free(replay));
    return replay;
}

/// Frees the handle that a call has just given.
ledge_status thenFree(ledge_status (*free)(std::uint32_t), const CallArguments& a, ledge_status status) {
    return status == LEDGE_OK ? free(*a.outAs<std::uint32_t>()) : status;
}

}  // namespace

CallArguments::CallArguments()
    : levelText(levelForCalls()),
      replayText(json("{'format': 'ledge-replay', 'version': 1, 'inputs': [[30, 'right'], [5, 'jump']]}")),
      levelFile(writeLevelForCalls(scratch, levelText)),
      replayFile(scratch.write("run.json", replayText)),
      ownedGame(OwnedGame::load(levelFile)),
      ownedCopy(ownedGame),
      ownedReplay(valueFrom<ledge_replay>(ledge_replay_load, replayFile.c_str())),
      buffer(1 << 16) {
    ownedGame.hold(1);
    damagedState = savedState = ownedGame.save();
    damagedState[damagedState.size() / 2] ^= 1;
    goodImage = listFrom<ledge_text>(ledge_game_images, ownedGame.handle()).at(0);
    goodSheet = valueFrom<ledge_sprite>(ledge_game_hero_sprite, ownedGame.handle()).image;
    makeGood();
}

CallArguments::~CallArguments() { ledge_replay_free(ownedReplay); }

void CallArguments::makeGood() {
    game = ownedGame;
    from = ownedCopy;
    replay = ownedReplay;
    out = buffer.data();
    count = &counted;
    capacity = static_cast<std::uint32_t>(buffer.size());
    index = types = 0;
    buttons = LEDGE_RIGHT;
    share = 0.5;
    scale = 2;
    number = -100;
    area = &(areaValue = {0, 0, 640, 360});
    point = &(pointValue = {100, 300});
    id = "lift";
    terrain = "land";
    name = "coin";
    levelPath = levelFile.c_str();
    replayPath = replayFile.c_str();
    level = bytesIn(levelText);
    recording = bytesIn(replayText);
    saved = bytesIn(savedState);
    ticks = value = 7;
    image = goodImage;
    sheet = goodSheet;
}

std::string CallArguments::state() const { return ownedGame.save() + stringFrom(ledge_replay_format, ownedReplay); }

bool CCall::has(Argument argument) const { return std::find(takes.begin(), takes.end(), argument) != takes.end(); }

// CALL(function, (the kinds of its arguments), its arguments from `a`)
#define KINDS(...) \
    { __VA_ARGS__ }
#define CALL(function, kinds, ...)                                                      \
    CCall {                                                                             \
#function, KINDS kinds, [](CallArguments & a) { return function(__VA_ARGS__); } \
    }
#define CALL_THEN(free, function, kinds, ...)                                                              \
    CCall {                                                                                                \
#function, KINDS kinds, [](CallArguments & a) { return thenFree(free, a, function(__VA_ARGS__)); } \
    }
#define OUT(Element) a.outAs<Element>()
#define LIST(Element) OUT(Element), a.capacity, a.count

const std::vector<CCall>& allCalls() {
    using enum Argument;
    static const std::vector<CCall> calls = {
        CALL_THEN(ledge_game_free, ledge_game_load, (path, out), a.levelPath, OUT(ledge_game)),
        CALL_THEN(ledge_game_free, ledge_game_parse, (file, name, out), a.level.data, a.level.size, a.name,
                  OUT(ledge_game)),
        CALL_THEN(ledge_game_free, ledge_game_copy, (game, out), a.game, OUT(ledge_game)),
        CALL(ledge_game_assign, (game, from), a.game, a.from),
        CALL(ledge_game_free, (game), a.game == a.ownedGame ? valueFrom<ledge_game>(ledge_game_copy, a.game) : a.game),
        CALL(ledge_game_text, (game, text, out, count), a.game, a.image, OUT(const char*), a.count),
        CALL(ledge_game_step, (game, buttons), a.game, a.buttons),
        CALL(ledge_game_restart, (game), a.game),
        CALL(ledge_game_progress, (game, out), a.game, OUT(ledge_progress)),
        CALL(ledge_game_level, (game, index, out), a.game, a.index, OUT(ledge_level)),
        CALL(ledge_game_level_file, (game, index, list), a.game, a.index, LIST(char)),
        CALL(ledge_game_used_buttons, (game, out), a.game, OUT(std::uint32_t)),
        CALL(ledge_game_hero, (game, share, out), a.game, a.share, OUT(ledge_hero)),
        CALL(ledge_game_events, (game, list), a.game, LIST(ledge_event)),
        CALL(ledge_game_counter, (game, name, out), a.game, a.name, OUT(std::int64_t)),
        CALL(ledge_game_hash, (game, list), a.game, LIST(char)),
        CALL(ledge_game_save, (game, list), a.game, LIST(void)),
        CALL(ledge_game_restore, (game, saved), a.game, a.saved.data, a.saved.size),
        CALL(ledge_game_objects, (game, area, share, list), a.game, a.area, a.share, LIST(ledge_object)),
        CALL(ledge_game_shapes, (game, area, list), a.game, a.area, LIST(ledge_object)),
        CALL(ledge_game_poses, (game, share, list), a.game, a.share, LIST(ledge_pose)),
        CALL(ledge_game_find, (game, id, share, out), a.game, a.id, a.share, OUT(ledge_object)),
        CALL(ledge_game_outline, (game, id, list), a.game, a.id, LIST(ledge_vec2)),
        CALL(ledge_game_describe, (game, id, list), a.game, a.id, LIST(char)),
        CALL(ledge_game_cast_ray, (game, point, types, out), a.game, &aboveTheLand, a.point, a.types,
             OUT(ledge_ray_hit)),
        CALL(ledge_game_cast_ray, (point), a.game, a.point, &aboveTheLand, a.types, OUT(ledge_ray_hit)),
        CALL(ledge_game_launch, (game, number), a.game, a.number, 0),
        CALL(ledge_game_launch, (number), a.game, 0, a.number),
        CALL(ledge_game_teleport, (game, number), a.game, a.number, 0),
        CALL(ledge_game_teleport, (number), a.game, 0, a.number),
        CALL(ledge_game_kill, (game), a.game),
        CALL(ledge_game_remove, (game, id), a.game, a.id),
        CALL(ledge_game_set_counter, (game, name, value), a.game, a.name, a.value),
        CALL(ledge_game_trigger, (game, id), a.game, a.id),
        CALL(ledge_game_swap_level, (game, index, file), a.game, a.index, a.level.data, a.level.size),
        CALL(ledge_game_reload, (game), a.game),
        CALL(ledge_game_follow, (game, share, scale, out), a.game, a.share, a.scale, OUT(ledge_rect)),
        CALL(ledge_game_frame, (game, area, share, scale, list), a.game, a.area, a.share, a.scale,
             LIST(ledge_draw_item)),
        CALL(ledge_game_counters, (game, list), a.game, LIST(ledge_counter)),
        CALL(ledge_game_images, (game, list), a.game, LIST(ledge_text)),
        CALL(ledge_game_read_image, (game, text, list), a.game, a.image, LIST(void)),
        CALL(ledge_game_tiles, (game, id, area, list), a.game, a.terrain, a.area, LIST(ledge_tile)),
        CALL(ledge_game_hero_sprite, (game, out), a.game, OUT(ledge_sprite)),
        CALL(ledge_game_object_sprite, (game, id, out), a.game, a.id, OUT(ledge_sprite)),
        CALL(ledge_game_read_sheet, (game, text, list), a.game, a.sheet, LIST(void)),
        CALL_THEN(ledge_replay_free, ledge_replay_create, (out), OUT(ledge_replay)),
        CALL_THEN(ledge_replay_free, ledge_replay_parse, (file, name, out), a.recording.data, a.recording.size, a.name,
                  OUT(ledge_replay)),
        CALL_THEN(ledge_replay_free, ledge_replay_load, (path, out), a.replayPath, OUT(ledge_replay)),
        CALL_THEN(ledge_replay_free, ledge_replay_copy, (replay, out), a.replay, OUT(ledge_replay)),
        CALL(ledge_replay_free, (replay),
             a.replay == a.ownedReplay ? valueFrom<ledge_replay>(ledge_replay_copy, a.replay) : a.replay),
        CALL(ledge_replay_append, (replay, buttons, ticks), a.replay, a.buttons, a.ticks),
        CALL(ledge_replay_truncate, (replay, ticks), a.replay, a.ticks),
        CALL(ledge_replay_ticks, (replay, out), a.replay, OUT(std::int64_t)),
        CALL(ledge_replay_at, (replay, ticks, out), a.replay, a.ticks, OUT(std::uint32_t)),
        CALL(ledge_replay_holds, (replay, list), a.replay, LIST(ledge_hold)),
        CALL(ledge_replay_format, (replay, list), a.replay, LIST(char)),
    };
    return calls;
}

#undef KINDS
#undef CALL
#undef CALL_THEN
#undef OUT
#undef LIST

#define SET(...) [](CallArguments& a) { __VA_ARGS__; }

const std::vector<Mistake>& allMistakes() {
    using enum Argument;
    constexpr ledge_status bad = LEDGE_BAD_ARGUMENT;
    static const std::vector<Mistake> mistakes = {
        {game, "game 0", LEDGE_BAD_HANDLE, "never given out", SET(a.game = 0)},
        {game, "a made-up game", LEDGE_BAD_HANDLE, "never given out", SET(a.game = 0xFFFFFFFF)},
        {game, "a freed game", LEDGE_BAD_HANDLE, "has been freed", SET(a.game = freedGame(a))},
        {game, "a replay for a game", LEDGE_BAD_HANDLE, "it is a replay", SET(a.game = a.replay)},
        {from, "from a freed game", LEDGE_BAD_HANDLE, "has been freed", SET(a.from = freedGame(a))},
        {from, "from a replay", LEDGE_BAD_HANDLE, "it is a replay", SET(a.from = a.replay)},
        {replay, "replay 0", LEDGE_BAD_HANDLE, "never given out", SET(a.replay = 0)},
        {replay, "a made-up replay", LEDGE_BAD_HANDLE, "never given out", SET(a.replay = 0xFFFFFFFF)},
        {replay, "a freed replay", LEDGE_BAD_HANDLE, "has been freed", SET(a.replay = freedReplay())},
        {replay, "a game for a replay", LEDGE_BAD_HANDLE, "it is a game", SET(a.replay = a.game)},
        {out, "no place for the result", bad, "NULL", SET(a.out = nullptr)},
        {count, "no place for the size", bad, "NULL", SET(a.count = nullptr)},
        {list, "no buffer", bad, "NULL", SET(a.out = nullptr)},
        {list, "no place for the count", bad, "NULL", SET(a.count = nullptr)},
        {list, "no room", LEDGE_SHORT_BUFFER, "holds 0, but must hold", SET(a.capacity = 0)},
        {share, "a share of NaN", bad, "share", SET(a.share = notANumber)},
        {share, "a share below 0", bad, "share", SET(a.share = -0.01)},
        {share, "a share above 1", bad, "share", SET(a.share = 1.01)},
        {scale, "a scale of NaN", bad, "scale", SET(a.scale = notANumber)},
        {scale, "an infinite scale", bad, "scale", SET(a.scale = infinite)},
        {scale, "a scale below 0", bad, "scale", SET(a.scale = -1)},
        {area, "no area", bad, "NULL", SET(a.area = nullptr)},
        {area, "an area at NaN", bad, "within", SET(a.areaValue.top = notANumber)},
        {area, "an infinite area", bad, "within", SET(a.areaValue.width = infinite)},
        {area, "a distant area", bad, "within", SET(a.areaValue.left = -1e300)},
        {area, "an area inside out", bad, "below 0", SET(a.areaValue.height = -1)},
        {point, "no point", bad, "NULL", SET(a.point = nullptr)},
        {point, "a point at NaN", bad, "within", SET(a.pointValue.x = notANumber)},
        {point, "a distant point", bad, "within", SET(a.pointValue.y = 1e8)},
        {id, "no id", bad, "NULL", SET(a.id = a.terrain = nullptr)},
        {id, "an unknown id", LEDGE_NOT_FOUND, "no object \"ghost\"", SET(a.id = a.terrain = "ghost")},
        {id, "an empty id", LEDGE_NOT_FOUND, "no object", SET(a.id = a.terrain = "")},
        {id, "an id in Latin-1", bad, "UTF-8", SET(a.id = a.terrain = "caf\xE9")},
        {name, "no name", bad, "NULL", SET(a.name = nullptr)},
        {name, "a stray continuation", bad, "byte 1", SET(a.name = "a\x80")},
        {name, "a character cut short", bad, "UTF-8", SET(a.name = "\xE2\x82z")},
        {name, "an overlong character", bad, "UTF-8", SET(a.name = "\xC0\xAF")},
        {name, "a surrogate", bad, "UTF-8", SET(a.name = "\xED\xA0\x80")},
        {name, "a character past Unicode", bad, "UTF-8", SET(a.name = "\xF4\x90\x80\x80")},
        {path, "no path", bad, "NULL", SET(a.levelPath = a.replayPath = nullptr)},
        {path, "a path in Latin-1", bad, "UTF-8", SET(a.levelPath = a.replayPath = "\xE9.json")},
        {path, "a missing file", LEDGE_BAD_FILE, "missing.json", SET(a.levelPath = a.replayPath = "missing.json")},
        {path, "a folder", LEDGE_BAD_FILE, ".: ", SET(a.levelPath = a.replayPath = ".")},
        {path, "the other kind of file", LEDGE_BAD_FILE, "ledge-", SET(std::swap(a.levelPath, a.replayPath))},
        {file, "no text", bad, "NULL", SET(a.level.data = a.recording.data = nullptr)},
        {file, "an empty text", LEDGE_BAD_FILE, ": ", SET(a.level.size = a.recording.size = 0)},
        {file, "half a text", LEDGE_BAD_FILE, ": ", SET(a.level.size /= 2, a.recording.size /= 2)},
        {file, "a text in Latin-1", LEDGE_BAD_FILE, ": ", SET(a.level = a.recording = bytesIn("{\"caf\xE9\": 1}"))},
        {file, "the other kind of text", LEDGE_BAD_FILE, "ledge-", SET(std::swap(a.level, a.recording))},
        {saved, "no state", bad, "NULL", SET(a.saved.data = nullptr)},
        {saved, "an empty state", LEDGE_BAD_FILE, "saved", SET(a.saved.size = 0)},
        {saved, "a state cut short", LEDGE_BAD_FILE, "damaged", SET(--a.saved.size)},
        {saved, "a damaged state", LEDGE_BAD_FILE, "damaged", SET(a.saved = bytesIn(a.damagedState))},
        {index, "the index after the last", bad, "number of levels, 1", SET(a.index = 1)},
        {index, "the largest index", bad, "number of levels, 1", SET(a.index = 0xFFFFFFFF)},
        {buttons, "a seventh button", bad, "no button", SET(a.buttons = 64)},
        {buttons, "every bit", bad, "no button", SET(a.buttons = 0xFFFFFFFF)},
        {ticks, "ticks below 0", bad, "below 0", SET(a.ticks = -1)},
        {value, "a value below 0", bad, "from 0 to", SET(a.value = -1)},
        {value, "too large a value", bad, "from 0 to", SET(a.value = std::numeric_limits<std::int64_t>::max())},
        {number, "NaN", bad, "within", SET(a.number = notANumber)},
        {number, "infinity", bad, "within", SET(a.number = -infinite)},
        {number, "past the limits", bad, "within", SET(a.number = 1e8)},
        {text, "an unknown text", bad, "no text", SET(a.image = a.sheet = 1'000'000)},
        {types, "a type after the last", bad, "no type", SET(a.types = 2 << LEDGE_OBJECT_PREFAB)},
    };
    return mistakes;
}

#undef SET

}  // namespace ledge::test
