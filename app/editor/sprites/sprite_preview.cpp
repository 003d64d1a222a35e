#include "editor/sprites/sprite_preview.h"

#include <QMouseEvent>
#include <QPainter>
#include <algorithm>
#include <cmath>

#include "frame/pictures.h"
#include "view/paint/picture_painter.h"
#include "view/palette.h"
#include "view/qt_conversions.h"

namespace ledge {
namespace {

constexpr QColor paleSky{0xc9, 0xe6, 0xf5};
constexpr double previewGround = 0.8;  // of the height, from the top
constexpr double previewFill = 0.95;   // of the room, that a frame or the box may take

}  // namespace

SpritePreview::SpritePreview(const SpriteDraft& draft) : draft_(draft), images_(draft.source().picture.parent_path()) {
    setObjectName("preview");
    setAccessibleName(tr("Preview"));
    setToolTip(tr("The dashed box is what collides. Drag the figure, or use the arrow keys, to place it there."));
    setFocusPolicy(Qt::StrongFocus);
    setCursor(Qt::SizeAllCursor);
    setMinimumSize(240, 140);
}

void SpritePreview::present(const SpriteCue& cue) {
    animation_ = cue.animation;
    cue_ = cue;
    cue_.animation = animation_;
    update();
}

double SpritePreview::zoom() const {
    const double scale = draft_.sheet().scale;
    const Vec2 frame =
        draft_.sheet().fit == SpriteFit::stand ? draft_.sheet().frameSize.value_or(Vec2{}) * scale : Vec2{};
    const Vec2 shown{std::max({frame.x, draft_.box().x, 1.0}), std::max({frame.y, draft_.box().y, 1.0})};
    const double most = previewFill * std::min(width() / 2.0 / shown.x, height() * previewGround / shown.y);
    return most * scale >= 1 ? std::floor(most * scale) / scale : most;  // whole screen px for each of the sheet
}

double SpritePreview::mirrorFor(int facing) const {
    return draft_.sheet().faces == (facing < 0 ? SpriteFacing::right : SpriteFacing::left) ? -1 : 1;
}

void SpritePreview::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const int half = width() / 2;
    paintSide(painter, {0, 0, half, height()}, 1);
    paintSide(painter, {half, 0, width() - half, height()}, -1);
}

void SpritePreview::paintSide(QPainter& painter, const QRect& side, int facing) {
    const QColor sky = facing > 0 ? paleSky : palette::outside;
    const QColor line = facing > 0 ? palette::ink : palette::text;
    const int ground = qRound(side.height() * previewGround);
    painter.save();
    painter.setClipRect(side);
    painter.fillRect(side, sky);
    painter.fillRect(side.adjusted(0, ground, 0, 0), palette::mixed(sky, line, 0.2));
    painter.setPen(line);
    painter.drawText(side.adjusted(0, ground, 0, 0), Qt::AlignCenter,
                     facing > 0 ? tr("going right →") : tr("← going left"));
    painter.translate(side.center().x(), ground);
    painter.scale(zoom(), zoom());

    const Rect box{-draft_.box().x / 2, -draft_.box().y, draft_.box().x, draft_.box().y};
    SpriteCue cue = cue_;
    cue.facing = facing;
    paintPicture(painter, spritePicture(draft_.animator(), cue, box), box, images_);
    painter.setPen(QPen(palette::faded(line, 0.7), 0, Qt::DashLine));
    painter.drawRect(toQt(box));
    painter.restore();
}

void SpritePreview::mousePressEvent(QMouseEvent* event) {
    pressedAt_ = event->position();
    anchorAtPress_ = draft_.sheet().anchorPoint();
}

void SpritePreview::mouseMoveEvent(QMouseEvent* event) {
    if (!(event->buttons() & Qt::LeftButton)) return;
    const QPoint moved = ((event->position() - pressedAt_) / (zoom() * draft_.sheet().scale)).toPoint();
    const double mirror = mirrorFor(pressedAt_.x() < width() / 2.0 ? 1 : -1);
    emit anchorMoved(anchorAtPress_ - Vec2{moved.x() * mirror, static_cast<double>(moved.y())});
}

void SpritePreview::keyPressEvent(QKeyEvent* event) {
    const auto way = [key = event->key()](int less, int more) { return key == less ? -1.0 : key == more ? 1.0 : 0.0; };
    const Vec2 step{way(Qt::Key_Left, Qt::Key_Right) * mirrorFor(1), way(Qt::Key_Up, Qt::Key_Down)};
    if (step == Vec2{}) return QWidget::keyPressEvent(event);
    emit anchorMoved(draft_.sheet().anchorPoint() - step);
}

}  // namespace ledge
