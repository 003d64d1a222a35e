#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "fields/value.h"
#include "frame/scene_item.h"

// The atlas holds all the pictures of a game as PNG pages, so that an engine needs no painter and no other decoder.
namespace ledge {

/// A rectangle of a drawing, and where its pixels are.
struct AtlasPiece {
    Rect box;  // px from the drawing's top left corner
    int page = 0;
    Rect crop;  // px within the page. A piece that is the same all along an axis is one px that way
    Members unknown = {};

    friend bool operator==(const AtlasPiece&, const AtlasPiece&) = default;
};

enum class DrawingKey : std::uint64_t {};

/// A figure or an image. What no piece covers is clear.
struct AtlasDrawing {
    DrawingKey key = {};
    Vec2 size;  // px, of a figure's box or of an image as its file has it
    bool smooth = true;
    std::vector<AtlasPiece> pieces = {};
    Members unknown = {};

    friend bool operator==(const AtlasDrawing&, const AtlasDrawing&) = default;
};

struct Atlas {
    int pages = 0;
    std::vector<AtlasDrawing> drawings = {};
    Members unknown = {};

    friend bool operator==(const Atlas&, const Atlas&) = default;
};

/// An atlas as a bundle stores it.
struct DrawnAtlas {
    std::map<std::string, std::string> files;  // their bytes, by their paths in the bundle
    std::vector<std::string> warnings;
};

// Paths from the folder of a game's main file.
std::string atlasFile();
std::string atlasPageFile(int page);

/// Throws an `InputError` that names `file`.
Atlas parseAtlas(std::string_view text, const std::string& file);
std::string formatAtlas(const Atlas& atlas);

/// Of an image, as the level at that place in the game's list names it.
DrawingKey imageKeyOf(std::size_t level, std::string_view image, std::string_view transparentColor);
/// Of a picture that is cut to a polygon. Its drawing fills the polygon's bounds.
DrawingKey cutPictureKeyOf(std::size_t level, const PictureItem& picture);
/// Of a figure that is already `shortened`.
DrawingKey figureKeyOf(const FigureItem& figure);

/// px. A figure that is plain along an axis is drawn no longer than this, and its middle is stretched.
constexpr double longestPlainFigure = 120;
/// px at each end of such a figure that are not stretched.
constexpr double plainFigureEnd = 24;

/// The figure as the atlas holds it.
FigureItem shortened(FigureItem figure);

}  // namespace ledge
