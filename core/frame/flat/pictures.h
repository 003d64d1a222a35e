#pragma once

#include <optional>

#include "frame/flat/draw_list.h"
#include "frame/flat/game_art.h"

// Images and figures as crops of PNG pages.
namespace ledge {

/// A part of an image, laid on a box.
struct LaidImage {
    const AtlasDrawing& drawing;
    Rect crop;
    Rect box;
    bool flipX = false;
    bool flipY = false;
    Color tint = {};
    bool isJoined = false;  // it has neighbours edge to edge
};

/// Only what is within `clip`. An image that cannot be shown is a placeholder.
void addImage(DrawList& list, const GameArt& art, const LaidImage& image, const Rect& clip);

/// Of one image in a view. If there would be more, the copies are made larger.
constexpr double mostImageCopies = 16'384;

/// Copies of `period`, which holds the image's box, edge to edge over `area`. They are cut to that, and to the outline
/// if there is one.
void addCopies(DrawList& list, const GameArt& art, LaidImage image, Rect period, const Rect& area,
               std::span<const Vec2> outline = {});

void addPicture(DrawList& list, LevelArt& art, const PictureItem& picture, const sim::Body* body);
/// It is a plain shape if the atlas does not have it.
void addFigure(DrawList& list, const GameArt& art, const FigureItem& figure);

}  // namespace ledge
