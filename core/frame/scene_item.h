#pragma once

#include <cstdint>
#include <ledge/draw_item.h>
#include <optional>
#include <span>
#include <string_view>
#include <variant>

#include "geometry/function_ref.h"
#include "level/art.h"
#include "sim/pose.h"

// The few kinds of thing that a frame is made of. Lengths are in level px, and angles in degrees clockwise.
namespace ledge {

/// An area of one colour.
struct ShapeItem {
    Rect box;
    Color color;
    std::span<const Vec2> polygon = {};  // in place of the box. It may be concave
    double radius = 0;                   // of the box's corners; half of a square's side makes a disc
    bool isSharp = false;                // it is unposed and covers whole device px, at least one each way
};

enum class LineForm : std::uint8_t {
    open,    // one line through the points, with round ends and corners
    closed,  // back to the first point too, with pointed corners
    pairs,   // a line from each point at an even place to the next, with flat ends
};

struct LineItem {
    std::span<const Vec2> points;
    Color color;
    double width = 1;
    LineForm form = LineForm::open;
    double dash = 0;  // the length of each stroke of a broken line, or 0. The gaps are two widths long
};

/// An image, or a frame of a sprite.
struct PictureItem {
    std::string_view image;  // relative to the level
    std::string_view transparentColor = {};
    std::optional<Rect> crop = {};  // px within the image; else all of it
    Rect box = {};                  // what the crop fills, once it is flipped
    bool flipX = false;
    bool flipY = false;
    /// For one that repeats, the rectangle round `box` whose copies lie edge to edge over `area`, and are cut to that.
    std::optional<Rect> period = {};
    Rect area = {};
    double angle = 0;                    // of all the above, about the centre of `area`
    std::span<const Vec2> outline = {};  // if not empty, it is cut to this polygon, which `angle` does not turn
    /// For a sprite, the point from which its box is a whole number of device px, so that its frames do not jitter.
    std::optional<Vec2> anchor = {};
};

/// Plain text in `colors::text`, on a plate of `colors::captionPlate` that fits round it.
struct TextItem {
    std::string_view text;
    Vec2 centre;
    double size = 0;   // px to the em
    double width = 0;  // at which its lines wrap
};

/// Which of a role's drawings a figure is.
enum class FigureVariant : std::uint8_t { plain, key, gem, plate, timer, door, spiky };

enum class SurfaceGrip : std::uint8_t { normal, ice, tread };

/// What a solid's or a platform's figure shows of how it plays.
struct SurfaceMarks {
    bool oneWay = false;
    bool harmful = false;
    bool bounces = false;
    SurfaceGrip grip = SurfaceGrip::normal;
    std::optional<Breaks> breaks = {};
    std::optional<Color> lock = {};       // the colour of the counter that opens it
    std::optional<Color> condition = {};  // of a counter that makes it appear or move
};

/// A built-in drawing of an object or of the hero. This is all that a painter needs to draw it.
struct FigureItem {
    static constexpr int phases = 16;

    ObjectType type = ObjectType::solid;
    FigureVariant variant = FigureVariant::plain;
    std::optional<HeroState> hero = {};  // for the hero, in place of those two
    Rect box = {};
    std::span<const Vec2> polygon = {};  // empty if its shape is its box
    Color color = {};
    SurfaceMarks marks = {};
    bool active = false;  // the present checkpoint, or a switch that is on
    int facing = 1;       // 1 is right, -1 left
    /// Up to `phases`: how far it is through a stride or a stroke, or how much time a timer has left. An idle hero
    /// blinks at 1.
    int phase = 0;
};

/// The cells of the item's body, as `forEachTilePiece` gives them, multiplied by its `look.color`.
struct TerrainItem {
    double seconds = 0;           // for animated tiles
    bool showsCollision = false;  // in place of its tiles. Only a designer sees this
};

/// A tile layer or a backdrop. Its own opacity and tint apply as well as the item's.
struct ArtLayerItem {
    const ArtLayer* layer = nullptr;
    Vec2 origin;  // where parallax has put its top left corner
};

using SceneContent = std::variant<ShapeItem, LineItem, PictureItem, TextItem, FigureItem, TerrainItem, ArtLayerItem>;

struct SceneItem {
    SceneContent content;
    DrawSubject subject = DrawSubject::object;
    const sim::Body* body = nullptr;  // that it belongs to, if any
    sim::Pose pose = {};              // takes the content to where it is in the level
    double opacity = 1;
};

/// Is given items back to front. An item, and what it points to, lasts only for the call.
using SceneVisitor = FunctionRef<void(const SceneItem&)>;

}  // namespace ledge
