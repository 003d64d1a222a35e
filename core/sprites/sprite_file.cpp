#include "sprites/sprite_file.h"

#include <array>
#include <set>

#include "fields/file_header.h"
#include "fields/json.h"
#include "fields/table.h"
#include "sprites/aseprite.h"

namespace ledge {
namespace {

constexpr int newestSpriteVersion = 1;

constexpr std::array<std::string_view, 4> playDirectionNames = {"forward", "reverse", "pingPong", "pingPongReverse"};
constexpr std::array<std::string_view, 3> spriteFacingNames = {"right", "left", "front"};
constexpr std::array<std::string_view, 3> spriteFitNames = {"stand", "stretch", "tile"};

constexpr Measure sheetLength = {FieldType::point, "px", {0, largestSpriteSheet}};
constexpr Measure sheetSize = {FieldType::size, "px", {1, largestSpriteSheet}};
constexpr Measure framePoint = {FieldType::point, "px", {-largestSpriteSheet, largestSpriteSheet}};
constexpr Measure frameDuration = as::number("s", {0.001, 3600});

void readFrameNumbers(Animation& animation, const Input& input, const FieldInfo& /*info*/) {
    if (input.items().empty()) input.refuseAsNot("a list of 1 or more");
    std::vector<int> frames(input.items().size());
    for (std::size_t i = 0; i < frames.size(); ++i)
        frames[i] = static_cast<int>(input.item(i).whole({0, mostSpriteFrames - 1}));
    animation.frames = std::move(frames);
}

Value writeFrameNumbers(const Animation& animation, Form /*form*/, const FieldInfo& /*info*/) {
    return Items(animation.frames.begin(), animation.frames.end());
}

Table<Animation> animationTable() {
    Fields<Animation> fields = {
        field(&Animation::name, "name", as::text, "What it is called, such as run.").required(),
        Field<Animation>{{describeField("frames", {FieldType::list}, "The frames' numbers, from 0.")},
                         readFrameNumbers,
                         writeFrameNumbers}
            .required(),
        field(&Animation::direction, "direction", as::choice(playDirectionNames), "The order in which they play."),
        field(&Animation::repeat, "repeat", as::whole("", {0, 65'535}), "How many passes it makes; 0 is for ever."),
        field(&Animation::seconds, "seconds", frameDuration, "How long each frame is shown.")
            .whenAbsent("the frame's own"),
    };
    return makeTable("animation", "Frames that are shown in turn.", std::move(fields));
}

Table<SpriteFrame> spriteFrameTable() {
    Fields<SpriteFrame> fields = {
        field(&SpriteFrame::crop, "crop", as::rect, "Its part of the sheet.").required(),
        field(&SpriteFrame::offset, "offset", framePoint, "Where that lies within frameSize."),
        field(&SpriteFrame::seconds, "seconds", frameDuration, "How long it is shown."),
    };
    return makeTable("frame", "One picture of the sheet.", std::move(fields));
}

void checkOwnFrames(const SpriteSheet& sheet, const Input& input) {
    if (!sheet.imageSize) return input.member("imageSize").report("is needed with image");
    if (!sheet.frameSize) return input.member("frameSize").report("is needed with image");
    if (sheet.frameCount() == 0) return input.member("frameSize").report("leaves no whole frame within imageSize");

    const Input frames = input.member("frames");
    if (std::ssize(sheet.frames) > mostSpriteFrames) return frames.report("has over " + toText(mostSpriteFrames));
    for (std::size_t i = 0; i < sheet.frames.size(); ++i) {
        const Rect& crop = sheet.frames[i].crop;
        if (crop.left < 0 || crop.top < 0 || crop.right() > sheet.imageSize->x || crop.bottom() > sheet.imageSize->y)
            frames.item(i).report("lies outside imageSize");
    }
    const Input animations = input.member("animations");
    for (std::size_t i = 0; i < sheet.animations.size(); ++i)
        for (const int frame : sheet.animations[i].frames)
            if (frame >= sheet.frameCount())
                return animations.item(i).report("has frame " + toText(frame) + ", but the last is " +
                                                 toText(sheet.frameCount() - 1));
}

void checkSpriteSheet(const SpriteSheet& sheet, const Input& input) {
    const Input animations = input.member("animations");
    if (std::ssize(sheet.animations) > mostAnimations) return animations.report("has over " + toText(mostAnimations));
    std::set<std::string_view> names;
    for (std::size_t i = 0; i < sheet.animations.size(); ++i)
        if (!names.insert(sheet.animations[i].name).second)
            animations.item(i).report("is the second that is named " + inQuotes(sheet.animations[i].name));
    if (sheet.image.empty() == sheet.aseprite.empty())
        input.report("must have either image or aseprite");
    else if (sheet.aseprite.empty())
        checkOwnFrames(sheet, input);
}

const Table<SpriteSheet>& spriteTable() {
    using Sheet = SpriteSheet;
    static const Table<Sheet> table = [] {
        Field<Sheet> version = {{describeField("version", {FieldType::whole}, "Of the format.")},
                                [](Sheet&, const Input& input, const FieldInfo&) {
                                    input.whole({1, newestSpriteVersion});
                                },
                                [](const Sheet&, Form, const FieldInfo&) { return Value(newestSpriteVersion); }};
        Fields<Sheet> fields = {
            tag<Sheet>("format"),
            std::move(version).required(),
            field(&Sheet::image, "image", as::file, "The sheet."),
            field(&Sheet::aseprite, "aseprite", as::file, "An export that gives the sheet, its frames and its tags."),
            field(&Sheet::imageSize, "imageSize", sheetSize, "The sheet's size when the frames were chosen."),
            field(&Sheet::frameSize, "frameSize", sheetSize, "Of each frame."),
            field(&Sheet::margin, "margin", sheetLength, "Before the first cell."),
            field(&Sheet::spacing, "spacing", sheetLength, "Between cells."),
            listField(&Sheet::frames, "frames", spriteFrameTable(), 0, "In place of the cells of the grid."),
            field(&Sheet::transparentColor, "transparentColor", as::color, "A colour that is not drawn."),
            field(&Sheet::anchor, "anchor", framePoint, "The point of a frame that is put at the feet."),
            field(&Sheet::scale, "scale", as::number("", {0.001, 1000}), "Level px for each px of the sheet."),
            field(&Sheet::faces, "faces", as::choice(spriteFacingNames), "Which way the pictures look."),
            field(&Sheet::fit, "fit", as::choice(spriteFitNames), "How a frame is laid on a box."),
            listField(&Sheet::animations, "animations", animationTable(), 0, "Each with a name of its own."),
        };
        return makeTable(spriteFormat, "Frames and animations.", std::move(fields), checkSpriteSheet);
    }();
    return table;
}

}  // namespace

SpriteSheet parseSprite(std::string_view text, const std::string& file) {
    const Value top = parseJson(text, file);
    if (isAsepriteExport(top)) return readAseprite(top, file);
    Reading reading{file};
    requireFormat({top, reading}, spriteFormat, newestSpriteVersion);
    return readWith(spriteTable(), top, reading);
}

std::string formatSprite(const SpriteSheet& sheet) { return toJsonFile(spriteTable().write(sheet, Form::brief)); }

}  // namespace ledge
