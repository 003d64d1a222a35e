#pragma once

#include <QPainter>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "frame/atlas.h"
#include "sim/game.h"
#include "view/paint/image_file.h"

// All that the frames of a game may show, each thing once, before it is turned into pixels.
namespace ledge {

/// A figure, an SVG image, or a picture that is cut to a polygon: something that can be drawn at any size.
struct ScalableOriginal {
    std::vector<DrawingKey> keys;
    Rect box;
    Rect reach;                // all that it may cover
    Vec2 scale;                // the px that it should get for each unit of those
    bool isShortened = false;  // its middle will be stretched along an axis on which it is `longestPlainFigure`
    /// Either this, which is given the part that is wanted, or `image`.
    std::function<void(QPainter&, const Rect& visible)> paint = {};
    std::shared_ptr<const ImageFile> image = {};
    std::string transparentColor = {};
};

/// An image that is made of pixels, and so is kept at its own size.
struct BitmapOriginal {
    std::vector<DrawingKey> keys;
    std::shared_ptr<const ImageFile> image;
    std::string transparentColor;
    std::string bytes;  // of its file
};

struct Originals {
    std::vector<ScalableOriginal> scalable;
    std::vector<BitmapOriginal> bitmaps;
    std::vector<std::string> warnings;
};

/// They point into the game. Figures past the first `mostFigures` are left out, with a warning.
Originals originalsOf(const sim::Game& game, std::size_t mostFigures, FunctionRef<void()> checkCancel);

}  // namespace ledge
