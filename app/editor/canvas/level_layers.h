#pragma once

#include <QObject>

#include "editor/canvas/cached_layer.h"
#include "editor/editing/edit_context.h"
#include "view/paint/art_painter.h"

namespace ledge {

/// Paints the level itself: what is still from an image, then what moves, then the art in front.
class LevelLayers : public QObject, public Overlay {
public:
    LevelLayers(Stage& stage, ImageCache& images);

    void paint(QPainter& painter, const CanvasSight& sight) override;
    void setGridShown(bool shown);

private:
    void paintStill(QPainter& painter, const CanvasSight& part, bool whole);
    void paintTracks(QPainter& painter, const CanvasSight& part, bool whole);
    void paintMoving(QPainter& painter, const CanvasSight& sight);
    bool paintSpecks(QPainter& painter, const CanvasSight& sight) const;
    void followSettings();
    void damageAll();

    Stage& stage_;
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
