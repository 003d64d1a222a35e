#pragma once

#include <QWidget>

#include "editor/sprites/sprite_draft.h"
#include "view/paint/image_cache.h"

namespace ledge {

/// A draft on the box of its wearer, as play draws it: going right against a pale sky, and left against a dark one.
/// A drag or the arrow keys move the figure within the box.
class SpritePreview : public QWidget {
    Q_OBJECT

public:
    /// The draft must outlive it.
    explicit SpritePreview(const SpriteDraft& draft);

    void present(const SpriteCue& cue);

    QSize sizeHint() const override { return {340, 240}; }

signals:
    /// In px within a frame.
    void anchorMoved(ledge::Vec2 anchor);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// Screen px for each level px.
    double zoom() const;
    /// 1 if the figure is shown as it is drawn on the sheet when it faces that way, and -1 if it is mirrored.
    double mirrorFor(int facing) const;
    void paintSide(QPainter& painter, const QRect& side, int facing);

    const SpriteDraft& draft_;
    ImageCache images_;
    SpriteCue cue_;
    std::string animation_;  // that the cue names
    QPointF pressedAt_;
    Vec2 anchorAtPress_;
};

}  // namespace ledge
