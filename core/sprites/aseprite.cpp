#include "sprites/aseprite.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <map>
#include <numeric>
#include <set>

#include "fields/input.h"
#include "fields/json.h"

namespace ledge {
namespace {

/// In the order of `PlayDirection`.
constexpr std::array<std::string_view, 4> asepriteDirections = {"forward", "reverse", "pingpong", "pingpong_reverse"};
constexpr Range asepritePixels = {0, largestSpriteSheet};
constexpr Range asepriteSides = {1, largestSpriteSheet};
constexpr int mostAsepriteRepeats = 65'535;
/// Of all tags together. A tag is a few bytes however many frames it spans.
constexpr std::size_t mostTaggedFrames = 1'000'000;

Vec2 pairIn(const Input& input, std::string_view first, std::string_view second, const Range& range) {
    input.members();
    return {input.member(first).whole(range), input.member(second).whole(range)};
}

/// Also grows the sheet's `frameSize` to hold it.
void addExportedFrame(SpriteSheet& sheet, const Input& input) {
    input.members();
    const Input place = input.member("frame");
    const Vec2 corner = pairIn(place, "x", "y", asepritePixels);
    const Vec2 size = pairIn(place, "w", "h", asepriteSides);
    if (corner.x + size.x > sheet.imageSize->x || corner.y + size.y > sheet.imageSize->y)
        place.refuse("lies outside meta.size");
    if (const Input rotated = input.member("rotated"); !rotated.value().isNull() && rotated.flag())
        rotated.refuse("is true, but turned frames are not read; export the sheet without rotation");

    SpriteFrame frame{rectBetween(corner, corner + size)};
    if (const Input trimmed = input.member("spriteSourceSize"); !trimmed.value().isNull()) {
        frame.offset = pairIn(trimmed, "x", "y", {-largestSpriteSheet, largestSpriteSheet});
        // Inner padding makes the place on the sheet larger than the picture, equally on each side.
        const Vec2 padding = (size - pairIn(trimmed, "w", "h", asepritePixels)) / 2;
        if (padding.x > 0 && padding.x == padding.y && 2 * padding.x < std::min(size.x, size.y))
            frame.crop = grown(frame.crop, -padding.x);
    }
    if (const Input duration = input.member("duration"); !duration.value().isNull())
        frame.seconds = std::max(duration.number({0, 3'600'000}), 1.0) / 1000;

    const Input source = input.member("sourceSize");
    const Vec2 whole = source.value().isNull() ? size : pairIn(source, "w", "h", asepriteSides);
    const Vec2 before = sheet.frameSize.value_or(Vec2{});
    sheet.frameSize = Vec2{std::max(before.x, whole.x), std::max(before.y, whole.y)};
    sheet.frames.push_back(std::move(frame));
}

/// Tags count frames in the order in which Aseprite wrote them. Another tool may since have sorted the keys, so where
/// those differ only in their last number, as in "hero 9.ase" and "hero 10.ase", that gives the order.
std::vector<const Member*> inFrameOrder(const Members& hash) {
    constexpr std::string_view digits = "0123456789";
    std::vector<const Member*> frames;
    std::set<std::pair<std::string_view, std::string_view>> patterns;
    for (const Member& member : hash) {
        frames.push_back(&member);
        const std::string_view key = member.key;
        const std::size_t end = key.find_last_of(digits) + 1;
        patterns.emplace(key.substr(0, key.substr(0, end).find_last_not_of(digits) + 1), key.substr(end));
    }
    const auto byNumber = [](const Member* frame) {
        return std::pair(frame->key.size(), std::string_view(frame->key));
    };
    if (patterns.size() == 1) std::ranges::sort(frames, {}, byNumber);
    return frames;
}

void addExportedFrames(SpriteSheet& sheet, const Input& frames) {
    if (frames.value().isObject())
        for (const Member* frame : inFrameOrder(frames.members()))
            addExportedFrame(sheet, {frame->value, frames, frame->key});
    else
        for (std::size_t i = 0; i < frames.items().size(); ++i) addExportedFrame(sheet, frames.item(i));
    if (sheet.frames.empty()) frames.refuse("must not be empty");
    if (std::ssize(sheet.frames) > mostSpriteFrames) frames.refuse("has over " + toText(mostSpriteFrames));
}

/// Aseprite writes it as a text.
int repeatOfTag(const Input& repeat) {
    if (repeat.value().isNull()) return 0;
    if (!repeat.value().isText()) return static_cast<int>(repeat.whole({0, mostAsepriteRepeats}));
    const std::string& text = repeat.text();
    int count = 0;
    const auto [end, fault] = std::from_chars(text.data(), text.data() + text.size(), count);
    if (fault != std::errc() || end != text.data() + text.size() || count < 0 || count > mostAsepriteRepeats)
        repeat.refuseAsNot("a whole number from 0 to " + toText(mostAsepriteRepeats));
    return count;
}

Animation animationOfTag(const Input& tag, int frameCount) {
    tag.members();
    Animation animation{tag.member("name").text()};
    const Input end = tag.member("to");
    const double from = tag.member("from").whole({0, mostSpriteFrames});
    const double to = end.whole({from, mostSpriteFrames});
    if (to >= frameCount)
        end.refuse("is " + toText(to) + ", but the last frame is " + toText(frameCount - 1) +
                   "; export all frames, with Ignore Empty off");
    animation.frames.resize(static_cast<std::size_t>(to - from) + 1);
    std::iota(animation.frames.begin(), animation.frames.end(), static_cast<int>(from));
    if (const Input direction = tag.member("direction"); !direction.value().isNull())
        animation.direction = static_cast<PlayDirection>(direction.choice(asepriteDirections));
    animation.repeat = repeatOfTag(tag.member("repeat"));
    return animation;
}

/// Tags may share a name or have none, and animations may not.
void addTags(SpriteSheet& sheet, const Input& tags) {
    if (std::ssize(tags.items()) > mostAnimations) tags.refuse("has over " + toText(mostAnimations));
    std::set<std::string> taken;
    std::map<std::string, int> copies;
    std::size_t tagged = 0;
    for (std::size_t i = 0; i < tags.items().size(); ++i) {
        Animation animation = animationOfTag(tags.item(i), sheet.frameCount());
        tagged += animation.frames.size();
        if (tagged > mostTaggedFrames) tags.refuse("span over " + std::to_string(mostTaggedFrames) + " frames in all");
        const std::string stem = animation.name.empty() ? "tag" : animation.name;
        for (animation.name = stem; !taken.insert(animation.name).second;)
            animation.name = stem + "-" + std::to_string(++copies[stem] + 1);
        sheet.animations.push_back(std::move(animation));
    }
}

}  // namespace

bool isAsepriteExport(const Value& top) { return top.find("frames") && top.find("meta") && !top.find("format"); }

SpriteSheet readAseprite(const Value& top, const std::string& file) {
    Reading reading{file};
    const Input root(top, reading);
    const Input meta = root.member("meta");
    meta.members();

    SpriteSheet sheet;
    sheet.image = meta.member("image").text();
    if (sheet.image.empty()) meta.member("image").refuse("must name a picture");
    sheet.imageSize = pairIn(meta.member("size"), "w", "h", asepriteSides);
    addExportedFrames(sheet, root.member("frames"));
    if (const Input tags = meta.member("frameTags"); !tags.value().isNull()) addTags(sheet, tags);
    return sheet;
}

}  // namespace ledge
