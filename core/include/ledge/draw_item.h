#pragma once

#include <array>
#include <cstdint>
#include <ledge/geometry.h>
#include <string_view>

namespace ledge {

/// sRGB, with an alpha that is not premultiplied.
struct Color {
    std::uint8_t red = 255;
    std::uint8_t green = 255;
    std::uint8_t blue = 255;
    std::uint8_t alpha = 255;

    friend constexpr bool operator==(Color, Color) = default;
};

enum class DrawKind : std::uint8_t { picture, shape, text };

/// What an item shows, so that a game can leave it out and draw its own in that place.
enum class DrawSubject : std::uint8_t { background, artLayer, object, hero, rigging, caption };

/// One thing to draw. Lengths are level px, but for the crop.
struct DrawItem {
    DrawKind kind = DrawKind::shape;
    DrawSubject subject = DrawSubject::object;
    std::string_view object = {};  ///< The id of the object that it belongs to, or empty.
    Color color = {};              ///< That of a shape or a text. It multiplies a picture, as its tint and opacity.

    Rect box = {};     ///< What a picture or a text fills before it is turned, or the bounds of a shape.
    double angle = 0;  ///< Degrees clockwise about the centre of `box`. It is 0 for a shape.
    /// A shape is this convex quadrilateral, in which a triangle repeats a corner. For a picture they are where the top
    /// left, top right, bottom right and bottom left of its crop land, with its flips and its turn.
    std::array<Vec2, 4> corners = {};

    std::string_view image = {};  ///< A name to keep a texture under, and to give to `FrameList::readImage`.
    Rect crop = {};               ///< px within the image. They may be fractions.
    bool flipX = false;           ///< Flips come before the turn.
    bool flipY = false;
    bool smooth = false;  ///< Whether to filter the picture when it is scaled. It is false for pixel art.

    std::string_view text = {};  ///< One line of UTF-8, to be centred in `box`.
    double textSize = 0;         ///< px to the em.
};

/// What to show in a frame.
struct FrameView {
    Rect area = {};    ///< The camera, in level px. Parallax follows its centre.
    double share = 1;  ///< From 0 for the tick before to 1 for this one.
    double scale = 0;  ///< Device px for each level px, so that unturned boxes land on whole ones. 0 for no rounding.
};

/// A counter that the player should see.
struct CounterView {
    std::string_view name = {};
    std::int64_t value = 0;
    DrawItem icon = {};  ///< A picture or a shape that stands for it, within the box from (0, 0) to (1, 1).
};

}  // namespace ledge
