#pragma once

/**
 * \file
 * Ledge's C interface, for C99 and for any language that can call it. The library is `ledge_c`.
 *
 *     ledge_game game;
 *     if (ledge_game_load("level.json", &game) != LEDGE_OK) puts(ledge_last_error());
 *     ledge_game_step(game, LEDGE_RIGHT | LEDGE_JUMP);
 *     ledge_game_frame(game, &view, 1, 0, items, capacity, &count);
 *     ledge_game_free(game);
 *
 * Units are pixels, seconds and degrees. y points down, and a positive angle turns clockwise on screen. Text is UTF-8.
 *
 * Errors. Each function that can fail returns a `ledge_status`. One that fails leaves a message for
 * `ledge_last_error`, and changes neither the game nor what its arguments point to, but for the count of a list. No
 * pointer may be NULL unless its function says so.
 *
 * Lists. A function that ends in `out, capacity, count` writes the number of elements to `*count`. If that is more
 * than `capacity` it writes no element and returns LEDGE_SHORT_BUFFER: make room and call again. `out` may be NULL if
 * `capacity` is 0. Bytes and strings are lists too, and a string has no closing NUL.
 *
 * Blending. A `share` is from 0 to 1, and says how far to go from the tick before to this one. 1 is exactly this
 * tick. A leap, such as a wrap or a respawn, is not blended.
 *
 * Threads. Different handles may be used on different threads at once, and so may a game and its copies. Use one
 * handle on one thread at a time.
 *
 * Layout. No struct holds a pointer or has padding, so each is the same in WebAssembly and on a 64-bit machine. Later
 * releases keep every struct and number here, and add enumerators only at the end.
 */

#include <stdint.h>

#if !defined(_WIN32)
#define LEDGE_API __attribute__((visibility("default")))
#elif defined(LEDGE_BUILDING_C)
#define LEDGE_API __declspec(dllexport)
#else
#define LEDGE_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* NOLINTBEGIN(modernize-*, readability-identifier-naming, performance-enum-size): this is C */

/* ---- Handles and numbers ---- */

/** A level, a project or a bundle being played. Handles are never 0 and never given out twice. */
typedef uint32_t ledge_game;
/** The buttons held on each tick of a run. */
typedef uint32_t ledge_replay;
/**
 * A string within a struct, which `ledge_game_text` spells out. 0 is "". Each game handle has its own numbers, and
 * never gives one a second meaning, so the strings can be cached.
 */
typedef uint32_t ledge_text;

typedef int32_t ledge_status;
enum {
    LEDGE_OK = 0,
    LEDGE_BAD_ARGUMENT = 1, /**< A NULL, a number out of range, text that is not UTF-8, or a change that is refused. */
    LEDGE_BAD_HANDLE = 2,   /**< 0, freed, never given out, or of the other kind. */
    LEDGE_SHORT_BUFFER = 3,
    LEDGE_BAD_FILE = 4,  /**< A level, project, bundle, image, replay or saved state cannot be read. */
    LEDGE_NOT_FOUND = 5, /**< The level has no such object, or a ray met nothing. */
    LEDGE_OUT_OF_MEMORY = 6,
    LEDGE_FAILED = 7 /**< A fault in Ledge itself. */
};

/** The bits of `buttons`. */
enum { LEDGE_LEFT = 1, LEDGE_RIGHT = 2, LEDGE_DOWN = 4, LEDGE_JUMP = 8, LEDGE_DASH = 16, LEDGE_UP = 32 };

/** What the hero is doing. A still rider is idle. */
enum {
    LEDGE_HERO_IDLE = 0,
    LEDGE_HERO_RUNNING_LEFT = 1,
    LEDGE_HERO_RUNNING_RIGHT = 2,
    LEDGE_HERO_JUMPING = 3,
    LEDGE_HERO_FALLING = 4,
    LEDGE_HERO_WALL_SLIDING = 5,
    LEDGE_HERO_DASHING = 6,
    LEDGE_HERO_DEAD = 7,
    LEDGE_HERO_CLIMBING = 8,
    LEDGE_HERO_SWIMMING = 9
};

enum {
    LEDGE_OBJECT_SOLID = 0,
    LEDGE_OBJECT_HAZARD = 1,
    LEDGE_OBJECT_GOAL = 2,
    LEDGE_OBJECT_CHECKPOINT = 3,
    LEDGE_OBJECT_MARKER = 4,
    LEDGE_OBJECT_SWITCH_ZONE = 5,
    LEDGE_OBJECT_PROP = 6,
    LEDGE_OBJECT_PLATFORM = 7,
    LEDGE_OBJECT_PICKUP = 8,
    LEDGE_OBJECT_ENEMY = 9,
    LEDGE_OBJECT_LADDER = 10,
    LEDGE_OBJECT_REGION = 11,
    LEDGE_OBJECT_PORTAL = 12,
    LEDGE_OBJECT_TERRAIN = 13,
    LEDGE_OBJECT_PREFAB = 14 /**< The point at which a prefab was placed. Its objects have their own types. */
};

enum {
    LEDGE_EVENT_JUMPED = 0,
    LEDGE_EVENT_BOUNCED = 1,
    LEDGE_EVENT_LANDED = 2,
    LEDGE_EVENT_CHECKPOINT = 3, /**< The respawn point changed. */
    LEDGE_EVENT_SWITCHED = 4,
    LEDGE_EVENT_ENTERED = 5, /**< The hero came to overlap a marker. */
    LEDGE_EVENT_RESPAWNED = 6,
    LEDGE_EVENT_FINISHED = 7, /**< Only at the end of the whole game. */
    LEDGE_EVENT_DIED = 8,
    LEDGE_EVENT_COLLECTED = 9,
    LEDGE_EVENT_STOMPED = 10,
    LEDGE_EVENT_TELEPORTED = 11, /**< The hero went through a portal. */
    LEDGE_EVENT_UNLOCKED = 12,
    LEDGE_EVENT_BROKE = 13
};

/** Why the hero died. */
enum {
    LEDGE_CAUSE_NONE = 0,
    LEDGE_CAUSE_HAZARD = 1,
    LEDGE_CAUSE_CRUSHED = 2,
    LEDGE_CAUSE_FELL = 3,
    LEDGE_CAUSE_ENEMY = 4
};

/** The bits of an object's `flags`. */
enum {
    LEDGE_PRESENT = 1,    /**< It has not vanished, is not gone, and does not wait for its `when` to hold. */
    LEDGE_SURFACE = 2,    /**< The hero can stand on it. */
    LEDGE_DEADLY = 4,     /**< The hero dies of touching it, other than by a stomp. */
    LEDGE_FACES_RIGHT = 8 /**< It moves to the right, or last did. */
};

enum { LEDGE_DRAW_PICTURE = 0, LEDGE_DRAW_SHAPE = 1, LEDGE_DRAW_TEXT = 2 };

/** What an item of a frame shows, so that a game can leave it out and draw its own in that place. */
enum {
    LEDGE_SUBJECT_BACKGROUND = 0,
    LEDGE_SUBJECT_ART_LAYER = 1,
    LEDGE_SUBJECT_OBJECT = 2,
    LEDGE_SUBJECT_HERO = 3,
    LEDGE_SUBJECT_RIGGING = 4, /**< The ropes, rods and rails of moving objects. */
    LEDGE_SUBJECT_CAPTION = 5
};

/** The bits of a picture's `flags`. */
enum {
    LEDGE_FLIP_X = 1,
    LEDGE_FLIP_Y = 2,
    LEDGE_SMOOTH = 4,       /**< Filter it when it is scaled. Pixel art has this off. */
    LEDGE_FLIP_DIAGONAL = 8 /**< Only in a `ledge_tile`: swap rows and columns, before the other flips. */
};

/* ---- Structs. A field named `reserved` is 0. ---- */

typedef struct ledge_vec2 {
    double x, y;
} ledge_vec2;

typedef struct ledge_rect {
    double left, top, width, height;
} ledge_rect;

/** Not premultiplied. */
typedef struct ledge_color {
    uint8_t red, green, blue, alpha;
} ledge_color;

/** 64 bytes. */
typedef struct ledge_level {
    ledge_rect bounds; /**< Its sides are walls, and a hero who falls below it dies. */
    ledge_vec2 view;   /**< The size of the camera that it was designed for. */
    ledge_text name;
    ledge_text path;   /**< As the project lists it. */
    int32_t tick_rate; /**< How many times a second to step. */
    uint32_t index;
} ledge_level;

/** How far the game has come. 56 bytes. */
typedef struct ledge_progress {
    int64_t tick;
    int64_t level_tick; /**< Since the hero came into this level. */
    double seconds;
    ledge_text name; /**< The game's. */
    uint32_t level;  /**< The index of the one that the hero is in. */
    uint32_t level_count;
    int32_t next_level; /**< Where the next step will arrive, if the last reached a goal that leads on; else -1. */
    int32_t deaths;
    int32_t finished;       /**< 1 at the end of the whole game, else 0. */
    int32_t level_finished; /**< 1 once this level's goal is reached. */
    int32_t up_has_use;     /**< 1 if LEDGE_UP would now climb or enter a portal. Elsewhere its key may jump. */
} ledge_progress;

/** 80 bytes. */
typedef struct ledge_hero {
    ledge_vec2 position; /**< The middle of its feet. */
    ledge_vec2 velocity; /**< px/s in level coordinates, so a still rider has that of its platform. */
    ledge_rect box;
    int32_t state;       /**< LEDGE_HERO_... */
    int32_t faces_right; /**< 1 or 0. */
    ledge_text on;       /**< The id of what it stands on or climbs; 0 in the air. */
    uint32_t reserved;
} ledge_hero;

/** Something that happened during a step. 12 bytes. */
typedef struct ledge_event {
    int32_t type;      /**< LEDGE_EVENT_... */
    int32_t cause;     /**< LEDGE_CAUSE_... */
    ledge_text object; /**< The id of what was entered, landed on, stomped or broken, or of the killer. */
} ledge_event;

/** 96 bytes. */
typedef struct ledge_object {
    ledge_vec2 position; /**< The middle of a platform's top edge as it would lie unturned; else the centre. */
    ledge_vec2 velocity; /**< Of `position` over the last step, px/s. */
    ledge_rect box;      /**< Its shape unturned. To draw it, turn this by `angle` about its own centre. */
    double angle;
    double spin; /**< Degrees/s over the last step. */
    ledge_text id;
    int32_t type;   /**< LEDGE_OBJECT_... */
    uint32_t flags; /**< LEDGE_PRESENT, LEDGE_SURFACE, LEDGE_DEADLY, LEDGE_FACES_RIGHT. */
    uint32_t reserved;
} ledge_object;

/** The part of a `ledge_object` that is needed to place it. 32 bytes. */
typedef struct ledge_pose {
    ledge_vec2 position;
    double angle;
    ledge_text id;
    uint32_t present; /**< 1 or 0. */
} ledge_pose;

/** 128 bytes. */
typedef struct ledge_ray_hit {
    ledge_object object;
    ledge_vec2 point;
    ledge_vec2 normal; /**< Of length 1, out of the face that was met; 0 if the ray starts inside. */
} ledge_ray_hit;

/** A picture, a shape or a text to draw, in level px. 176 bytes. */
typedef struct ledge_draw_item {
    ledge_rect box;  /**< What a picture fills. A text is centred in it and wrapped at its width. */
    ledge_rect crop; /**< The part of `image` to draw, in its px. */
    /**
     * A shape is this convex quadrilateral; a triangle repeats a corner. For a picture, these are where the top left,
     * top right, bottom right and bottom left of `crop` land, flipped and turned.
     */
    ledge_vec2 corners[4];
    double angle;      /**< About the centre of `box`, after the flips. */
    double text_size;  /**< px to the em. */
    int32_t kind;      /**< LEDGE_DRAW_... */
    int32_t subject;   /**< LEDGE_SUBJECT_... */
    ledge_text object; /**< The id of the object that it belongs to, or 0. */
    ledge_text image;  /**< For `ledge_game_read_image`. */
    ledge_text text;
    ledge_color color; /**< Of a shape or a text. A picture is multiplied by it. */
    uint32_t flags;    /**< LEDGE_FLIP_X, LEDGE_FLIP_Y, LEDGE_SMOOTH. */
    uint32_t reserved;
} ledge_draw_item;

/** A counter that the player should see. 192 bytes. */
typedef struct ledge_counter {
    ledge_draw_item icon; /**< A picture or a shape that stands for it, within a box of 1 by 1. */
    int64_t value;
    ledge_text name;
    uint32_t reserved;
} ledge_counter;

/** A tile of a terrain, or a part of one. 80 bytes. */
typedef struct ledge_tile {
    ledge_rect box;   /**< What the flipped picture fills. Turn it by the terrain's angle about its own centre. */
    ledge_rect crop;  /**< px within the image. */
    ledge_text image; /**< For `ledge_game_read_sheet`; 0 if the cell's material cannot be read. */
    ledge_text transparent_color; /**< A colour of the image that is not drawn, as #rrggbb; 0 for none. */
    uint32_t flags;               /**< LEDGE_FLIP_X, LEDGE_FLIP_Y, LEDGE_FLIP_DIAGONAL. */
    uint32_t reserved;
} ledge_tile;

/** The frame that a sprite shows. 96 bytes. */
typedef struct ledge_sprite {
    ledge_rect box;    /**< What the flipped picture fills. Turn it by the object's angle about the object's centre. */
    ledge_rect crop;   /**< px within the image. */
    ledge_vec2 repeat; /**< Unless this is 0, the picture is repeated at these steps and cut off at the shape. */
    ledge_text image;  /**< For `ledge_game_read_sheet`. */
    ledge_text transparent_color; /**< As in a `ledge_tile`. */
    ledge_text animation;         /**< The name of the one that is playing. */
    uint32_t flags;               /**< LEDGE_FLIP_X, LEDGE_FLIP_Y. */
} ledge_sprite;

/** A stretch of a replay with the same buttons. 16 bytes. */
typedef struct ledge_hold {
    int64_t until; /**< The first tick after it. */
    uint32_t buttons;
    uint32_t reserved;
} ledge_hold;

/* ---- The library ---- */

/** Such as "0.1.0". Hashes and saved states compare within one release. */
LEDGE_API const char* ledge_version(void);
/** The message of the last call that failed on this thread, or "". It is valid until another fails there. */
LEDGE_API const char* ledge_last_error(void);

/* ---- Starting a game. A lone level is a game of one level. ---- */

/** Reads a level, a project or a bundle from disk. It is not in WebAssembly. */
LEDGE_API ledge_status ledge_game_load(const char* path, ledge_game* game);
/** Takes a bundle, or the text of a level that needs no other file, and keeps no pointer. Messages call it `name`. */
LEDGE_API ledge_status ledge_game_parse(const void* bytes, uint32_t size, const char* name, ledge_game* game);
/** A second game in the same state, to look ahead with or to go back to. It shares the levels, but not the camera. */
LEDGE_API ledge_status ledge_game_copy(ledge_game game, ledge_game* copy);
/** Puts `game` in the state of `from`, levels and all. This is the quick way back to a copy. */
LEDGE_API ledge_status ledge_game_assign(ledge_game game, ledge_game from);
LEDGE_API ledge_status ledge_game_free(ledge_game game);
/**
 * Gives a text's bytes, which end in a NUL that `size` does not count. They are the game's, and stay until it is
 * freed or its levels are replaced by a swap, a reload or an assignment. Those may forget a text that no call has
 * given out since the one before; its number is then refused.
 */
LEDGE_API ledge_status ledge_game_text(ledge_game game, ledge_text text, const char** utf8, uint32_t* size);

/* ---- Playing ---- */

/** Plays one tick. The step after the one that reaches a goal gives tick 0 of the level that it leads to. */
LEDGE_API ledge_status ledge_game_step(ledge_game game, uint32_t buttons);
/** Goes back to the start of the first level, with nothing kept. */
LEDGE_API ledge_status ledge_game_restart(ledge_game game);
LEDGE_API ledge_status ledge_game_progress(ledge_game game, ledge_progress* out);
LEDGE_API ledge_status ledge_game_level(ledge_game game, uint32_t index, ledge_level* out);
/** Where that level's file is, on disk or within the bundle. */
LEDGE_API ledge_status ledge_game_level_file(ledge_game game, uint32_t index, char* out, uint32_t capacity,
                                             uint32_t* size);
/** The buttons that do something in some level, so that a game can leave the others out of its hints. */
LEDGE_API ledge_status ledge_game_used_buttons(ledge_game game, uint32_t* buttons);
LEDGE_API ledge_status ledge_game_hero(ledge_game game, double share, ledge_hero* out);
/** Those of the last step, and of a kill since. */
LEDGE_API ledge_status ledge_game_events(ledge_game game, ledge_event* out, uint32_t capacity, uint32_t* count);
/** The value of a counter or a clock; 0 for a name that the level does not use. */
LEDGE_API ledge_status ledge_game_counter(ledge_game game, const char* name, int64_t* value);
/** Covers the whole state, as `ledge run` prints it. */
LEDGE_API ledge_status ledge_game_hash(ledge_game game, char* out, uint32_t capacity, uint32_t* size);
/** The whole state as bytes, for a saved game or another machine. */
LEDGE_API ledge_status ledge_game_save(ledge_game game, void* out, uint32_t capacity, uint32_t* size);
/**
 * Plays on from those bytes. LEDGE_BAD_FILE if they are damaged, or were saved for other levels or by another
 * release. It cannot tell bytes forged on purpose.
 */
LEDGE_API ledge_status ledge_game_restore(ledge_game game, const void* bytes, uint32_t size);

/* ---- The objects of the level that the hero is in. An id that it lacks is LEDGE_NOT_FOUND. ---- */

/** Those that are present and whose bounds touch the area on this tick, from back to front. */
LEDGE_API ledge_status ledge_game_objects(ledge_game game, const ledge_rect* area, double share, ledge_object* out,
                                          uint32_t capacity, uint32_t* count);
/** The same, with each terrain as the solids, hazards and ladders that its cells make. They have its id. */
LEDGE_API ledge_status ledge_game_shapes(ledge_game game, const ledge_rect* area, ledge_object* out, uint32_t capacity,
                                         uint32_t* count);
/** All that move or vanish by themselves, props too, in the level's order. It is the quickest way to follow many. */
LEDGE_API ledge_status ledge_game_poses(ledge_game game, double share, ledge_pose* out, uint32_t capacity,
                                        uint32_t* count);
/** One object, present or not. */
LEDGE_API ledge_status ledge_game_find(ledge_game game, const char* id, double share, ledge_object* out);
/** The corners of its shape, moved and turned. A marker with no size has one. */
LEDGE_API ledge_status ledge_game_outline(ledge_game game, const char* id, ledge_vec2* out, uint32_t capacity,
                                          uint32_t* count);
/**
 * What never changes about it, as a JSON object: its "type" as a level file gives it, the "settings" of that type
 * and its "look", both with their defaults, its own "properties", a marker's "text", and its "layer", which is
 * "behind", "ground" or "front".
 */
LEDGE_API ledge_status ledge_game_describe(ledge_game game, const char* id, char* json, uint32_t capacity,
                                           uint32_t* size);
/**
 * The first object on the line between two points, or LEDGE_NOT_FOUND. `types` has the bit `1 << LEDGE_OBJECT_...`
 * for each type that counts, or is 0 for all surfaces. A surface that is one-way counts only from above. A terrain is
 * met as the shapes that its cells make.
 */
LEDGE_API ledge_status ledge_game_cast_ray(ledge_game game, const ledge_vec2* from, const ledge_vec2* to,
                                           uint32_t types, ledge_ray_hit* out);

/* ---- A game's own springs, doors and enemies, between steps ---- */

/** Throws the hero into the air, at up to 100,000 px/s on each axis. */
LEDGE_API ledge_status ledge_game_launch(ledge_game game, double vx, double vy);
/** Puts the hero's feet there, at rest, within 10,000,000 px of 0. It is lifted out of a solid. */
LEDGE_API ledge_status ledge_game_teleport(ledge_game game, double x, double y);
/** The hero dies as by a hazard, and respawns as usual. */
LEDGE_API ledge_status ledge_game_kill(ledge_game game);
/** The object is gone with its children, like a collected pickup. */
LEDGE_API ledge_status ledge_game_remove(ledge_game game, const char* id);
/** Any name but a clock's, from 0 to 1,000,000,000. Conditions follow on the next step. */
LEDGE_API ledge_status ledge_game_set_counter(ledge_game game, const char* name, int64_t value);
/** Sets off an object whose motion waits for the hero or a switch. */
LEDGE_API ledge_status ledge_game_trigger(ledge_game game, const char* id);

/* ---- Taking in edits while the hero plays on ---- */

/** Replaces one level by the text of a level file. The clock, the counters and what is gone stay. */
LEDGE_API ledge_status ledge_game_swap_level(ledge_game game, uint32_t index, const void* text, uint32_t size);
/**
 * Reads every file of a game from `ledge_game_load` again. If the hero's level is no longer listed, the game restarts.
 * It is not in WebAssembly.
 */
LEDGE_API ledge_status ledge_game_reload(ledge_game game);

/* ---- Drawing. `scale` is device px for each level px, to land on whole device pixels; 0 turns that off. ---- */

/** Moves the camera of `ledge-play` after the hero, and gives what it sees. Call it once for each frame. */
LEDGE_API ledge_status ledge_game_follow(ledge_game game, double share, double scale, ledge_rect* view);
/** All that is in view, from back to front. */
LEDGE_API ledge_status ledge_game_frame(ledge_game game, const ledge_rect* view, double share, double scale,
                                        ledge_draw_item* out, uint32_t capacity, uint32_t* count);
LEDGE_API ledge_status ledge_game_counters(ledge_game game, ledge_counter* out, uint32_t capacity, uint32_t* count);
/** Every image that a frame of any level may name. */
LEDGE_API ledge_status ledge_game_images(ledge_game game, ledge_text* out, uint32_t capacity, uint32_t* count);
/** The bytes of an image's file. In a bundle that is always a PNG. */
LEDGE_API ledge_status ledge_game_read_image(ledge_game game, ledge_text image, void* out, uint32_t capacity,
                                             uint32_t* size);

/* ---- Tiles and sprites one by one, for a game that draws from the level's own sheets and not from frames ---- */

/** Those of a terrain that may show in the area on this tick, from back to front. Any other object has none. */
LEDGE_API ledge_status ledge_game_tiles(ledge_game game, const char* id, const ledge_rect* area, ledge_tile* out,
                                        uint32_t capacity, uint32_t* count);
/** LEDGE_NOT_FOUND if the hero has no sprite that can be read. */
LEDGE_API ledge_status ledge_game_hero_sprite(ledge_game game, ledge_sprite* out);
/** The same for an object, present or not. LEDGE_BAD_FILE says why the sprite that it names cannot be read. */
LEDGE_API ledge_status ledge_game_object_sprite(ledge_game game, const char* id, ledge_sprite* out);
/** The bytes of the image file that a tile or a sprite of this level names. */
LEDGE_API ledge_status ledge_game_read_sheet(ledge_game game, ledge_text image, void* out, uint32_t capacity,
                                             uint32_t* size);

/* ---- Replays ---- */

/** An empty one, to record in. */
LEDGE_API ledge_status ledge_replay_create(ledge_replay* replay);
/** Takes the text of a replay file. Messages call it `name`. */
LEDGE_API ledge_status ledge_replay_parse(const void* text, uint32_t size, const char* name, ledge_replay* replay);
/** Reads a replay file from disk. It is not in WebAssembly. */
LEDGE_API ledge_status ledge_replay_load(const char* path, ledge_replay* replay);
LEDGE_API ledge_status ledge_replay_copy(ledge_replay replay, ledge_replay* copy);
LEDGE_API ledge_status ledge_replay_free(ledge_replay replay);
/** Holds `buttons` for `ticks` more. */
LEDGE_API ledge_status ledge_replay_append(ledge_replay replay, uint32_t buttons, int64_t ticks);
/** Forgets what comes after the first `ticks`. */
LEDGE_API ledge_status ledge_replay_truncate(ledge_replay replay, int64_t ticks);
LEDGE_API ledge_status ledge_replay_ticks(ledge_replay replay, int64_t* ticks);
/** What is held on the step from `tick` to the next; nothing after the end. */
LEDGE_API ledge_status ledge_replay_at(ledge_replay replay, int64_t tick, uint32_t* buttons);
LEDGE_API ledge_status ledge_replay_holds(ledge_replay replay, ledge_hold* out, uint32_t capacity, uint32_t* count);
/** The text of a replay file. */
LEDGE_API ledge_status ledge_replay_format(ledge_replay replay, char* out, uint32_t capacity, uint32_t* size);

/* NOLINTEND(modernize-*, readability-identifier-naming, performance-enum-size) */

#ifdef __cplusplus
}
#endif
