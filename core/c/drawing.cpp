// The frame list, its images and the camera.

#include <ledge/error.h>
#include <ledge/ledge_c.h>
#include <string>
#include <string_view>

#include "c/arguments.h"
#include "c/handles.h"
#include "c/values.h"

using namespace ledge;
using namespace ledge::c;

namespace {

FrameList& framesOf(OpenGame& open) { return open.frames ? *open.frames : open.frames.emplace(open.game); }

/// C++ refuses a view with an `Error`, which would otherwise be taken for a bad file.
template <typename Use>
auto usingView(const Use& use) {
    try {
        return use();
    } catch (const Error& error) {
        throw Refusal(LEDGE_BAD_ARGUMENT, error.what());
    }
}

/// Converts the items of one list. Neighbours mostly name the same object and image, which are then looked up once.
class ItemConverter {
public:
    explicit ItemConverter(Texts& texts) : texts_(texts) {}

    ledge_draw_item operator()(const DrawItem& item) {
        const auto& corners = item.corners;
        return {.box = toC(item.box),
                .crop = toC(item.crop),
                .corners = {toC(corners[0]), toC(corners[1]), toC(corners[2]), toC(corners[3])},
                .angle = item.angle,
                .text_size = item.textSize,
                .kind = toC(item.kind),
                .subject = toC(item.subject),
                .object = numberOf(item.object, lastObject_),
                .image = numberOf(item.image, lastImage_),
                .text = texts_.numberOf(item.text),
                .color = {item.color.red, item.color.green, item.color.blue, item.color.alpha},
                .flags = bitIf(item.flipX, LEDGE_FLIP_X) | bitIf(item.flipY, LEDGE_FLIP_Y) |
                         bitIf(item.smooth, LEDGE_SMOOTH),
                .reserved = 0};
    }

private:
    struct Numbered {
        std::string_view text = {};
        ledge_text number = 0;
    };

    ledge_text numberOf(std::string_view text, Numbered& last) {
        if (text != last.text) last = {text, texts_.numberOf(text)};
        return last.number;
    }

    Texts& texts_;
    Numbered lastObject_;
    Numbered lastImage_;
};

}  // namespace

ledge_status ledge_game_follow(ledge_game game, double share, double scale, ledge_rect* view) {
    return withGame(game, [&](OpenGame& open) {
        requirePointer(view, "view");
        FollowCamera& camera = open.camera ? *open.camera : open.camera.emplace();
        *view = toC(usingView([&] { return camera.follow(open.game, shareArgument(share), scale); }));
    });
}

ledge_status ledge_game_frame(ledge_game game, const ledge_rect* view, double share, double scale, ledge_draw_item* out,
                              uint32_t capacity, uint32_t* count) {
    return withGame(game, [&](OpenGame& open) {
        const ListArgument list(out, capacity, count);
        const FrameView wanted = {areaArgument(view, "view"), shareArgument(share), scale};
        FrameList& frames = framesOf(open);
        return list.fill(usingView([&] { return frames.draw(open.game, wanted); }), ItemConverter(open.texts));
    });
}

ledge_status ledge_game_counters(ledge_game game, ledge_counter* out, uint32_t capacity, uint32_t* count) {
    return withGame(game, [&](OpenGame& open) {
        ItemConverter convert(open.texts);
        return ListArgument(out, capacity, count)
            .fill(framesOf(open).counters(open.game), [&](const CounterView& counter) {
                return ledge_counter{convert(counter.icon), counter.value, open.texts.numberOf(counter.name), 0};
            });
    });
}

ledge_status ledge_game_images(ledge_game game, ledge_text* out, uint32_t capacity, uint32_t* count) {
    return withGame(game, [&](OpenGame& open) {
        return ListArgument(out, capacity, count).fill(framesOf(open).images(open.game), [&](const std::string& image) {
            return open.texts.numberOf(image);
        });
    });
}

ledge_status ledge_game_read_image(ledge_game game, ledge_text image, void* out, uint32_t capacity, uint32_t* size) {
    return withGame(game, [&](OpenGame& open) {
        return ListArgument(static_cast<char*>(out), capacity, size)
            .fill(framesOf(open).readImage(open.texts.spell(image)));
    });
}
