#pragma once

#include "editor/canvas/level_layers.h"
#include "editor/canvas/marks_layer.h"
#include "editor/canvas/pan_zoom_view.h"
#include "editor/canvas/wire_layer.h"

namespace ledge {

/// Shows a level in motion, with whatever is laid over it. It changes nothing: a `CanvasEditor` does that.
class Canvas : public PanZoomView {
    Q_OBJECT

public:
    /// From back to front.
    enum class Depth : std::uint8_t { level, overlays, marks, tool };

    /// The session and the images must outlive it.
    Canvas(LevelSession& session, ImageCache& images, QWidget* parent = nullptr);

    ShownLevel& shownLevel() { return level_; }
    WireLayer& wireLayer() { return wires_; }
    CanvasView view() const { return {visibleRect(), zoom(), cursor_}; }

    /// The overlay must live as long as the canvas is shown.
    void addOverlay(Overlay& overlay, Depth depth = Depth::overlays);
    /// Shows the whole level. The canvas does so itself when another level is opened.
    void fitLevel();
    void setGridShown(bool shown) { layers_.setGridShown(shown); }
    void setCollisionShown(bool shown) { layers_.setCollisionShown(shown); }
    void setArtDimmed(bool dimmed) { layers_.setArtDimmed(dimmed); }
    /// Whether it pans to keep the hero in view during play.
    void setFollowsHero(bool follows) { followsHero_ = follows; }

    ImageCache& images() const { return images_; }

    /// In level coordinates, while the mouse is over the canvas.
    std::optional<Vec2> cursorPosition() const { return cursor_; }
    void setCursorPosition(std::optional<Vec2> position);

signals:
    void cursorMoved(std::optional<ledge::Vec2> position);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void follow(LevelSession& session);
    void followHero();

    ImageCache& images_;
    ShownLevel level_;
    LevelLayers layers_;
    WireLayer wires_{level_};
    MarksLayer marks_{level_, images_};
    std::optional<Vec2> cursor_;
    bool staysFitted_ = true;  // to the level, until the user pans or zooms
    bool followsHero_ = true;
};

}  // namespace ledge
