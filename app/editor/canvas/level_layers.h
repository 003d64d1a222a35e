#pragma once

#include <QObject>

#include "editor/canvas/cached_layer.h"
#include "editor/canvas/shown_level.h"
#include "view/paint/art_painter.h"
#include "view/paint/body_painter.h"
#include "view/paint/terrain/tile_animations.h"

namespace ledge {

/// Paints the level itself: what is still from an image, then what moves, then what is still and in front.
class LevelLayers : public QObject, public Overlay {
public:
    LevelLayers(const ShownLevel& level, ImageCache& images, const std::function<void()>& requestRepaint);

    void paint(QPainter& painter, const CanvasView& view) override;
    void setGridShown(bool shown);
    void setCollisionShown(bool shown);
    void setArtDimmed(bool dimmed);

private:
    void paintStill(QPainter& painter, const CanvasView& part, bool whole);
    void paintFront(QPainter& painter, const CanvasView& part, bool whole);
    void paintLines(QPainter& painter, const CanvasView& part, bool whole);
    void paintCollisions(QPainter& painter, const Rect& visible, BodyPass pass) const;
    void paintTracks(QPainter& painter, const CanvasView& part, bool whole);
    void paintMoving(QPainter& painter, const CanvasView& view);
    bool paintTinyBodies(QPainter& painter, const CanvasView& view) const;
    bool usesFront() const;
    double artOpacity() const;
    void followSettings();
    void followTime();
    void damageAll();

    const ShownLevel& level_;
    std::function<void()> requestRepaint_;
    ImageCache& images_;
    ArtPainter art_;
    CachedLayer still_;
    CachedLayer front_;
    TileAnimations stillAnimations_;
    TileAnimations frontAnimations_;
    std::shared_ptr<const Art> shownArt_;
    double shownGridSize_ = 0;
    bool gridShown_ = true;
    bool collisionShown_ = false;
    bool artDimmed_ = false;
    bool hasBodiesInFront_ = false;  // still ones, near what has been painted since the whole view was
    bool crowded_ = false;           // with tracks, when the whole view was last painted
};

}  // namespace ledge
