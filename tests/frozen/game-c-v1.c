/* A C99 program written against the first release of the C interface. Every later release must compile it, and it
 * must print game-c-v1.txt. Run it in this folder. */

#include <ledge/ledge_c.h>
#include <stddef.h>
#include <stdio.h>
#include <stdlib.h>

/* A function whose type has changed cannot be declared again like this. */
const char* ledge_version(void);
const char* ledge_last_error(void);
ledge_status ledge_game_load(const char*, ledge_game*);
ledge_status ledge_game_parse(const void*, uint32_t, const char*, ledge_game*);
ledge_status ledge_game_copy(ledge_game, ledge_game*);
ledge_status ledge_game_assign(ledge_game, ledge_game);
ledge_status ledge_game_free(ledge_game);
ledge_status ledge_game_text(ledge_game, ledge_text, const char**, uint32_t*);
ledge_status ledge_game_step(ledge_game, uint32_t);
ledge_status ledge_game_restart(ledge_game);
ledge_status ledge_game_progress(ledge_game, ledge_progress*);
ledge_status ledge_game_level(ledge_game, uint32_t, ledge_level*);
ledge_status ledge_game_level_file(ledge_game, uint32_t, char*, uint32_t, uint32_t*);
ledge_status ledge_game_used_buttons(ledge_game, uint32_t*);
ledge_status ledge_game_hero(ledge_game, double, ledge_hero*);
ledge_status ledge_game_events(ledge_game, ledge_event*, uint32_t, uint32_t*);
ledge_status ledge_game_counter(ledge_game, const char*, int64_t*);
ledge_status ledge_game_hash(ledge_game, char*, uint32_t, uint32_t*);
ledge_status ledge_game_save(ledge_game, void*, uint32_t, uint32_t*);
ledge_status ledge_game_restore(ledge_game, const void*, uint32_t);
ledge_status ledge_game_objects(ledge_game, const ledge_rect*, double, ledge_object*, uint32_t, uint32_t*);
ledge_status ledge_game_shapes(ledge_game, const ledge_rect*, ledge_object*, uint32_t, uint32_t*);
ledge_status ledge_game_poses(ledge_game, double, ledge_pose*, uint32_t, uint32_t*);
ledge_status ledge_game_find(ledge_game, const char*, double, ledge_object*);
ledge_status ledge_game_outline(ledge_game, const char*, ledge_vec2*, uint32_t, uint32_t*);
ledge_status ledge_game_describe(ledge_game, const char*, char*, uint32_t, uint32_t*);
ledge_status ledge_game_cast_ray(ledge_game, const ledge_vec2*, const ledge_vec2*, uint32_t, ledge_ray_hit*);
ledge_status ledge_game_launch(ledge_game, double, double);
ledge_status ledge_game_teleport(ledge_game, double, double);
ledge_status ledge_game_kill(ledge_game);
ledge_status ledge_game_remove(ledge_game, const char*);
ledge_status ledge_game_set_counter(ledge_game, const char*, int64_t);
ledge_status ledge_game_trigger(ledge_game, const char*);
ledge_status ledge_game_swap_level(ledge_game, uint32_t, const void*, uint32_t);
ledge_status ledge_game_reload(ledge_game);
ledge_status ledge_game_follow(ledge_game, double, double, ledge_rect*);
ledge_status ledge_game_frame(ledge_game, const ledge_rect*, double, double, ledge_draw_item*, uint32_t, uint32_t*);
ledge_status ledge_game_counters(ledge_game, ledge_counter*, uint32_t, uint32_t*);
ledge_status ledge_game_images(ledge_game, ledge_text*, uint32_t, uint32_t*);
ledge_status ledge_game_read_image(ledge_game, ledge_text, void*, uint32_t, uint32_t*);
ledge_status ledge_game_tiles(ledge_game, const char*, const ledge_rect*, ledge_tile*, uint32_t, uint32_t*);
ledge_status ledge_game_hero_sprite(ledge_game, ledge_sprite*);
ledge_status ledge_game_object_sprite(ledge_game, const char*, ledge_sprite*);
ledge_status ledge_game_read_sheet(ledge_game, ledge_text, void*, uint32_t, uint32_t*);
ledge_status ledge_replay_create(ledge_replay*);
ledge_status ledge_replay_parse(const void*, uint32_t, const char*, ledge_replay*);
ledge_status ledge_replay_load(const char*, ledge_replay*);
ledge_status ledge_replay_copy(ledge_replay, ledge_replay*);
ledge_status ledge_replay_free(ledge_replay);
ledge_status ledge_replay_append(ledge_replay, uint32_t, int64_t);
ledge_status ledge_replay_truncate(ledge_replay, int64_t);
ledge_status ledge_replay_ticks(ledge_replay, int64_t*);
ledge_status ledge_replay_at(ledge_replay, int64_t, uint32_t*);
ledge_status ledge_replay_holds(ledge_replay, ledge_hold*, uint32_t, uint32_t*);
ledge_status ledge_replay_format(ledge_replay, char*, uint32_t, uint32_t*);

#define NUMBER(name) printf("%s %d\n", #name, name)
#define STRUCT(type) printf("\n%s %zu:", #type, sizeof(type))
#define FIELD(type, name) printf(" %s %zu+%zu", #name, offsetof(type, name), sizeof(((type*)NULL)->name))

static void print_numbers(void) {
    NUMBER(LEDGE_OK);
    NUMBER(LEDGE_BAD_ARGUMENT);
    NUMBER(LEDGE_BAD_HANDLE);
    NUMBER(LEDGE_SHORT_BUFFER);
    NUMBER(LEDGE_BAD_FILE);
    NUMBER(LEDGE_NOT_FOUND);
    NUMBER(LEDGE_OUT_OF_MEMORY);
    NUMBER(LEDGE_FAILED);
    NUMBER(LEDGE_LEFT);
    NUMBER(LEDGE_RIGHT);
    NUMBER(LEDGE_DOWN);
    NUMBER(LEDGE_JUMP);
    NUMBER(LEDGE_DASH);
    NUMBER(LEDGE_UP);
    NUMBER(LEDGE_HERO_IDLE);
    NUMBER(LEDGE_HERO_RUNNING_LEFT);
    NUMBER(LEDGE_HERO_RUNNING_RIGHT);
    NUMBER(LEDGE_HERO_JUMPING);
    NUMBER(LEDGE_HERO_FALLING);
    NUMBER(LEDGE_HERO_WALL_SLIDING);
    NUMBER(LEDGE_HERO_DASHING);
    NUMBER(LEDGE_HERO_DEAD);
    NUMBER(LEDGE_HERO_CLIMBING);
    NUMBER(LEDGE_HERO_SWIMMING);
    NUMBER(LEDGE_OBJECT_SOLID);
    NUMBER(LEDGE_OBJECT_HAZARD);
    NUMBER(LEDGE_OBJECT_GOAL);
    NUMBER(LEDGE_OBJECT_CHECKPOINT);
    NUMBER(LEDGE_OBJECT_MARKER);
    NUMBER(LEDGE_OBJECT_SWITCH_ZONE);
    NUMBER(LEDGE_OBJECT_PROP);
    NUMBER(LEDGE_OBJECT_PLATFORM);
    NUMBER(LEDGE_OBJECT_PICKUP);
    NUMBER(LEDGE_OBJECT_ENEMY);
    NUMBER(LEDGE_OBJECT_LADDER);
    NUMBER(LEDGE_OBJECT_REGION);
    NUMBER(LEDGE_OBJECT_PORTAL);
    NUMBER(LEDGE_OBJECT_TERRAIN);
    NUMBER(LEDGE_OBJECT_PREFAB);
    NUMBER(LEDGE_EVENT_JUMPED);
    NUMBER(LEDGE_EVENT_BOUNCED);
    NUMBER(LEDGE_EVENT_LANDED);
    NUMBER(LEDGE_EVENT_CHECKPOINT);
    NUMBER(LEDGE_EVENT_SWITCHED);
    NUMBER(LEDGE_EVENT_ENTERED);
    NUMBER(LEDGE_EVENT_RESPAWNED);
    NUMBER(LEDGE_EVENT_FINISHED);
    NUMBER(LEDGE_EVENT_DIED);
    NUMBER(LEDGE_EVENT_COLLECTED);
    NUMBER(LEDGE_EVENT_STOMPED);
    NUMBER(LEDGE_EVENT_TELEPORTED);
    NUMBER(LEDGE_EVENT_UNLOCKED);
    NUMBER(LEDGE_EVENT_BROKE);
    NUMBER(LEDGE_CAUSE_NONE);
    NUMBER(LEDGE_CAUSE_HAZARD);
    NUMBER(LEDGE_CAUSE_CRUSHED);
    NUMBER(LEDGE_CAUSE_FELL);
    NUMBER(LEDGE_CAUSE_ENEMY);
    NUMBER(LEDGE_PRESENT);
    NUMBER(LEDGE_SURFACE);
    NUMBER(LEDGE_DEADLY);
    NUMBER(LEDGE_FACES_RIGHT);
    NUMBER(LEDGE_DRAW_PICTURE);
    NUMBER(LEDGE_DRAW_SHAPE);
    NUMBER(LEDGE_DRAW_TEXT);
    NUMBER(LEDGE_SUBJECT_BACKGROUND);
    NUMBER(LEDGE_SUBJECT_ART_LAYER);
    NUMBER(LEDGE_SUBJECT_OBJECT);
    NUMBER(LEDGE_SUBJECT_HERO);
    NUMBER(LEDGE_SUBJECT_RIGGING);
    NUMBER(LEDGE_SUBJECT_CAPTION);
    NUMBER(LEDGE_FLIP_X);
    NUMBER(LEDGE_FLIP_Y);
    NUMBER(LEDGE_SMOOTH);
    NUMBER(LEDGE_FLIP_DIAGONAL);
}

static void print_layouts(void) {
    STRUCT(ledge_vec2);
    FIELD(ledge_vec2, x);
    FIELD(ledge_vec2, y);
    STRUCT(ledge_rect);
    FIELD(ledge_rect, left);
    FIELD(ledge_rect, top);
    FIELD(ledge_rect, width);
    FIELD(ledge_rect, height);
    STRUCT(ledge_color);
    FIELD(ledge_color, red);
    FIELD(ledge_color, green);
    FIELD(ledge_color, blue);
    FIELD(ledge_color, alpha);
    STRUCT(ledge_level);
    FIELD(ledge_level, bounds);
    FIELD(ledge_level, view);
    FIELD(ledge_level, name);
    FIELD(ledge_level, path);
    FIELD(ledge_level, tick_rate);
    FIELD(ledge_level, index);
    STRUCT(ledge_progress);
    FIELD(ledge_progress, tick);
    FIELD(ledge_progress, level_tick);
    FIELD(ledge_progress, seconds);
    FIELD(ledge_progress, name);
    FIELD(ledge_progress, level);
    FIELD(ledge_progress, level_count);
    FIELD(ledge_progress, next_level);
    FIELD(ledge_progress, deaths);
    FIELD(ledge_progress, finished);
    FIELD(ledge_progress, level_finished);
    FIELD(ledge_progress, up_has_use);
    STRUCT(ledge_hero);
    FIELD(ledge_hero, position);
    FIELD(ledge_hero, velocity);
    FIELD(ledge_hero, box);
    FIELD(ledge_hero, state);
    FIELD(ledge_hero, faces_right);
    FIELD(ledge_hero, on);
    FIELD(ledge_hero, reserved);
    STRUCT(ledge_event);
    FIELD(ledge_event, type);
    FIELD(ledge_event, cause);
    FIELD(ledge_event, object);
    STRUCT(ledge_object);
    FIELD(ledge_object, position);
    FIELD(ledge_object, velocity);
    FIELD(ledge_object, box);
    FIELD(ledge_object, angle);
    FIELD(ledge_object, spin);
    FIELD(ledge_object, id);
    FIELD(ledge_object, type);
    FIELD(ledge_object, flags);
    FIELD(ledge_object, reserved);
    STRUCT(ledge_pose);
    FIELD(ledge_pose, position);
    FIELD(ledge_pose, angle);
    FIELD(ledge_pose, id);
    FIELD(ledge_pose, present);
    STRUCT(ledge_ray_hit);
    FIELD(ledge_ray_hit, object);
    FIELD(ledge_ray_hit, point);
    FIELD(ledge_ray_hit, normal);
    STRUCT(ledge_draw_item);
    FIELD(ledge_draw_item, box);
    FIELD(ledge_draw_item, crop);
    FIELD(ledge_draw_item, corners);
    FIELD(ledge_draw_item, angle);
    FIELD(ledge_draw_item, text_size);
    FIELD(ledge_draw_item, kind);
    FIELD(ledge_draw_item, subject);
    FIELD(ledge_draw_item, object);
    FIELD(ledge_draw_item, image);
    FIELD(ledge_draw_item, text);
    FIELD(ledge_draw_item, color);
    FIELD(ledge_draw_item, flags);
    FIELD(ledge_draw_item, reserved);
    STRUCT(ledge_counter);
    FIELD(ledge_counter, icon);
    FIELD(ledge_counter, value);
    FIELD(ledge_counter, name);
    FIELD(ledge_counter, reserved);
    STRUCT(ledge_tile);
    FIELD(ledge_tile, box);
    FIELD(ledge_tile, crop);
    FIELD(ledge_tile, image);
    FIELD(ledge_tile, transparent_color);
    FIELD(ledge_tile, flags);
    FIELD(ledge_tile, reserved);
    STRUCT(ledge_sprite);
    FIELD(ledge_sprite, box);
    FIELD(ledge_sprite, crop);
    FIELD(ledge_sprite, repeat);
    FIELD(ledge_sprite, image);
    FIELD(ledge_sprite, transparent_color);
    FIELD(ledge_sprite, animation);
    FIELD(ledge_sprite, flags);
    STRUCT(ledge_hold);
    FIELD(ledge_hold, until);
    FIELD(ledge_hold, buttons);
    FIELD(ledge_hold, reserved);
    printf("\n\n");
}

static void must(ledge_status status) {
    if (status == LEDGE_OK) return;
    printf("%s\n", ledge_last_error());
    exit(1);
}

static const char* spelled(ledge_game game, ledge_text text) {
    const char* utf8;
    uint32_t size;
    must(ledge_game_text(game, text, &utf8, &size));
    return utf8;
}

static void play(ledge_game game, ledge_replay replay) {
    int64_t ticks;
    must(ledge_replay_ticks(replay, &ticks));
    for (int64_t tick = 0; tick < ticks; ++tick) {
        uint32_t buttons, count;
        ledge_event events[16];
        must(ledge_replay_at(replay, tick, &buttons));
        must(ledge_game_step(game, buttons));
        must(ledge_game_events(game, events, 16, &count));
        for (uint32_t i = 0; i < count; ++i)
            printf("tick %d: event %d [%s]\n", (int)tick + 1, events[i].type, spelled(game, events[i].object));
    }
}

static void print_state(ledge_game game) {
    ledge_progress progress;
    ledge_hero hero;
    ledge_pose poses[16];
    uint32_t count;
    int64_t gems;
    must(ledge_game_progress(game, &progress));
    must(ledge_game_counter(game, "gems", &gems));
    printf("%s: tick %d, level %u of %u, %d gems\n", spelled(game, progress.name), (int)progress.tick, progress.level,
           progress.level_count, (int)gems);
    must(ledge_game_hero(game, 0.5, &hero));
    printf("hero %.2f %.2f, state %d on [%s]\n", hero.position.x, hero.position.y, hero.state, spelled(game, hero.on));
    must(ledge_game_poses(game, 0.5, poses, 16, &count));
    for (uint32_t i = 0; i < count; ++i)
        printf("%s %.2f %.2f %.2f %u\n", spelled(game, poses[i].id), poses[i].position.x, poses[i].position.y,
               poses[i].angle, poses[i].present);
}

int main(void) {
    ledge_game game, restored;
    ledge_replay replay;
    uint32_t size;
    print_numbers();
    print_layouts();

    must(ledge_game_load("project-v1.json", &game));
    must(ledge_game_copy(game, &restored));
    must(ledge_replay_create(&replay));
    must(ledge_replay_append(replay, LEDGE_RIGHT, 70));
    must(ledge_replay_append(replay, LEDGE_RIGHT | LEDGE_JUMP, 10));
    play(game, replay);

    printf("no room: %d\n", ledge_game_save(game, NULL, 0, &size));
    void* saved = malloc(size);
    must(ledge_game_save(game, saved, size, &size));
    must(ledge_game_restore(restored, saved, size));
    free(saved);
    print_state(restored);

    printf("no such id: %d\n", ledge_game_remove(game, "ghost"));
    must(ledge_game_free(game));
    printf("freed: %d\n", ledge_game_step(game, 0));
    must(ledge_game_free(restored));
    must(ledge_replay_free(replay));
    return 0;
}
