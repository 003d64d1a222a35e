#pragma once

#include <QObject>

#include "editor/canvas/cached_layer.h"
#include "editor/canvas/shown_level.h"
#include "view/paint/art_painter.h"

namespace ledge {

/// Paints the level itself: what is still from an image, then what moves, then the art in front.
class LevelLayers : public QObject, public Overlay {
public:
    LevelLayers(const ShownLevel& level, ImageCache& images, const std::function<void()>& requestRepaint);

    void paint(QPainter& painter, const CanvasView& view) override;
    void setGridShown(bool shown);

private:
    void paintStill(QPainter& painter, const CanvasView& part, bool whole);
    void paintTracks(QPainter& painter, const CanvasView& part, bool whole);
    void paintMoving(QPainter& painter, const CanvasView& view);
    bool paintTinyBodies(QPainter& painter, const CanvasView& view) const;
    void followSettings();
    void damageAll();

    const ShownLevel& level_;
    std::function<void()> requestRepaint_;
    ImageCache& images_;
    ArtPainter art_;
    CachedLayer still_;
    CachedLayer front_;
    std::shared_ptr<const Art> shownArt_;
    double shownGridSize_ = 0;
    bool gridShown_ = true;
    bool crowded_ = false;  // with tracks, when the whole view was last painted
};

}  // namespace ledge
