/* Writes one of each struct of ledge_c.h, each at a multiple of 256 bytes, and then the sizes of those in lists. */
#include <ledge/ledge_c.h>
#include <stdio.h>
#include <string.h>

static void put(const void* value, size_t size) {
    char slot[256] = {0};
    memcpy(slot, value, size);
    fwrite(slot, 1, sizeof slot, stdout);
}

#define PUT(type, ...) put(&(type){__VA_ARGS__}, sizeof(type))

int main(void) {
    const ledge_object object = {.position = {1, 2},
                                 .velocity = {3, 4},
                                 .box = {5, 6, 7, 8},
                                 .angle = 9,
                                 .spin = 10,
                                 .id = 11,
                                 .type = LEDGE_OBJECT_ENEMY,
                                 .flags = LEDGE_PRESENT | LEDGE_DEADLY};
    const ledge_draw_item item = {.box = {1, 2, 3, 4},
                                  .crop = {5, 6, 7, 8},
                                  .corners = {{9, 10}, {11, 12}, {13, 14}, {15, 16}},
                                  .angle = 17,
                                  .text_size = 18,
                                  .kind = LEDGE_DRAW_TEXT,
                                  .subject = LEDGE_SUBJECT_RIGGING,
                                  .object = 19,
                                  .image = 20,
                                  .text = 21,
                                  .color = {22, 23, 24, 255},
                                  .flags = LEDGE_FLIP_Y | LEDGE_SMOOTH};
    const int32_t sizes[] = {sizeof(ledge_text), sizeof(ledge_vec2),      sizeof(ledge_event),  sizeof(ledge_object),
                             sizeof(ledge_pose), sizeof(ledge_draw_item), sizeof(ledge_counter)};

    PUT(ledge_level, .bounds = {1, 2, 3, 4}, .view = {5, 6}, .name = 7, .path = 8, .tick_rate = 9, .index = 10);
    PUT(ledge_progress, .tick = 5000000000, .level_tick = 2, .seconds = 3, .name = 4, .level = 5, .level_count = 6,
        .next_level = 7, .deaths = 8, .finished = 0, .level_finished = 1, .up_has_use = 0);
    PUT(ledge_hero, .position = {1, 2}, .velocity = {3, 4}, .box = {5, 6, 7, 8}, .state = LEDGE_HERO_DASHING,
        .faces_right = 0, .on = 9);
    PUT(ledge_event, .type = LEDGE_EVENT_DIED, .cause = LEDGE_CAUSE_FELL, .object = 1);
    PUT(ledge_ray_hit, .object = object, .point = {12, 13}, .normal = {14, 15});
    PUT(ledge_counter, .icon = item, .value = -26, .name = 27);
    PUT(ledge_pose, .position = {1, 2}, .angle = 3, .id = 4, .present = 0);
    put(sizes, sizeof sizes);
    return 0;
}
