#include "editor/playtesting/jump_marks.h"

#include <algorithm>
#include <utility>

#include "editor/canvas/gizmos.h"
#include "editor/playtesting/fix_ghost.h"
#include "editor/playtesting/playtest_look.h"
#include "sim/pose.h"
#include "view/palette.h"
#include "view/qt_conversions.h"

namespace ledge {
namespace {

constexpr double tagGap = 4;      // screen px, as are the rest
constexpr double offerDrop = 44;  // from the feet to the first fix, which leaves the platforms in sight

/// The box, moved no more than it takes to get it into the room.
QRectF keptWithin(QRectF box, const QRectF& room) {
    box.moveLeft(std::max(room.left(), std::min(box.left(), room.right() - box.width())));
    box.moveTop(std::max(room.top(), std::min(box.top(), room.bottom() - box.height())));
    return box;
}

}  // namespace

JumpMarks::JumpMarks(Workbench& workbench, const PlaytestWatch& watch, JumpChoice& choice, FixOffer& offer)
    : workbench_(workbench),
      canvas_(workbench.editContext().canvas()),
      watch_(watch),
      choice_(choice),
      offer_(offer),
      buttons_(canvas_) {
    const auto repaint = [this] {
        if (detail_ != Detail::nothing) workbench_.repaintCanvas();
    };
    connect(&watch, &PlaytestWatch::changed, this, repaint);
    connect(&choice, &JumpChoice::changed, this, repaint);
    connect(&offer, &FixOffer::changed, this, repaint);
    connect(&buttons_, &CanvasButtons::pointedAt, &offer, &FixOffer::pointAt);
}

void JumpMarks::setDetail(Detail detail) {
    detail_ = detail;
    workbench_.repaintCanvas();
}

void JumpMarks::paint(QPainter& painter, const CanvasView& view) {
    buttons_.clear();
    if (detail_ == Detail::nothing || workbench_.playback().isPlaying()) return;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    paintGhosts(painter);
    painter.resetTransform();
    if (detail_ == Detail::worstPlace) {
        paintWorstPlace(painter);
    } else if (!offer_.pointedAt() || buttons_.isMouseOnAFix()) {
        // A fix that is pointed at in the panel has no tags, so that nothing covers its ghost.
        if (const std::optional<Vec2> feet = offer_.place(); feet && contains(view.visible, *feet))
            paintChosenPlace(painter, *feet);
        if (offer_.fixes().empty()) paintChances(painter, view);
    }
    painter.restore();
}

void JumpMarks::paintWorstPlace(QPainter& painter) {
    // These are the cursors of the tools that draw, whose next click must not land on a tag.
    const Qt::CursorShape cursor = canvas_.viewport()->cursor().shape();
    if (cursor == Qt::CrossCursor || cursor == Qt::PointingHandCursor) return;
    const auto fix = [this] { emit fixRequested(); };
    const JumpChance* hardest = watch_.hardestJump();
    if (hardest && isHard(*hardest))
        paintTag(painter, hardest->feet, {tr("Hard jump · Fix…"), colorOf(*hardest), Look::filled, fix});
    if (const std::optional<Vec2> stop = watch_.stop(); stop && watch_.failure()->outcome == Outcome::unreachable)
        paintTag(painter, *stop, {tr("No way on · Fix…"), palette::danger, Look::filled, fix});
}

void JumpMarks::paintGhosts(QPainter& painter) {
    // The smallest change comes last, on top.
    for (std::size_t index = offer_.fixes().size(); index-- > 0;)
        if (offer_.pointedAt().value_or(index) == index)
            paintFixGhost(painter, workbench_.playback().frame(), offer_.fixes()[index], colorOfFix(index));
}

void JumpMarks::paintChosenPlace(QPainter& painter, Vec2 feet) {
    const JumpChance* jump = choice_.jump();
    const QColor color = jump ? colorOf(*jump) : palette::danger;
    const QRectF hero = heroAt(feet);
    gizmo::casedOutline(painter, hero, gizmo::pen(color, 1.5), palette::faded(color, 0.25));

    std::vector<Button> column = offerButtons();
    column.insert(column.begin(), {jump ? tr("%1 · %2 to press").arg(percentText(jump->chance), windowText(*jump))
                                        : tr("The hero gets this far"),
                                   palette::text});
    QSizeF whole;
    for (const Button& button : column) {
        const QSizeF size = CanvasButtons::sizeOf(button);
        whole = {std::max(whole.width(), size.width()), whole.height() + size.height() + tagGap / 2};
    }
    const QRectF room = QRectF(canvas_.viewport()->rect()).adjusted(tagGap, tagGap, -tagGap, -tagGap);
    QRectF box({hero.center().x() - whole.width() / 2, hero.bottom() + offerDrop}, whole);
    const bool isAbove = box.bottom() > room.bottom();
    if (isAbove) box.moveBottom(hero.top() - 2 * offerDrop);
    box = keptWithin(box, room);
    const double middle = hero.center().x();
    gizmo::casedLine(painter,
                     QList<QPointF>{{middle, isAbove ? hero.top() : hero.bottom()},
                                    {middle, isAbove ? box.bottom() - tagGap : box.top()}},
                     gizmo::pen(color, 1.5));
    for (Button& button : column) {
        const QSizeF size(whole.width(), CanvasButtons::sizeOf(button).height());
        buttons_.add(painter, {box.topLeft(), size}, std::move(button));
        box.translate(0, size.height() + tagGap / 2);
    }
}

std::vector<CanvasButtons::Button> JumpMarks::offerButtons() {
    if (offer_.status() == FixOffer::Status::none)
        return {{tr("Fix This Jump"), palette::accent, Look::filled, [this] { emit fixRequested(); }}};
    std::vector<Button> buttons;
    if (const QString remark = remarkOn(offer_); !remark.isEmpty()) buttons.push_back({remark, palette::text});
    for (std::size_t index = 0; index < offer_.fixes().size(); ++index) {
        const Fix& fix = offer_.fixes()[index].fix;
        const QString words = canvas_.fontMetrics().elidedText(toQString(fix.description), Qt::ElideMiddle,
                                                               canvas_.viewport()->width() / 2);
        buttons.push_back(
            {words, colorOfFix(index), Look::outlined, [this, index] { offer_.apply(index); }, windowText(fix), index});
    }
    return buttons;
}

void JumpMarks::paintChances(QPainter& painter, const CanvasView& view) {
    std::vector<const JumpChance*> inSight;
    const JumpChance* chosen = choice_.jump();
    for (const JumpChance& jump : watch_.jumps())
        if (&jump != chosen && contains(view.visible, jump.feet)) inSight.push_back(&jump);
    // Where there is no room for all, the hardest get it.
    std::ranges::stable_sort(inSight, {}, &JumpChance::chance);
    for (const JumpChance* jump : inSight)
        paintTag(painter, jump->feet,
                 {percentText(jump->chance), colorOf(*jump), isHard(*jump) ? Look::filled : Look::plain,
                  [this, tick = jump->tick] { choice_.choose(tick); }});
}

void JumpMarks::paintTag(QPainter& painter, Vec2 feet, Button button) {
    const QRectF hero = heroAt(feet);
    const QPointF foot(hero.center().x(), hero.bottom());
    QRectF box({}, CanvasButtons::sizeOf(button));
    box.moveBottomLeft({foot.x() - box.width() / 2, hero.top() - tagGap});
    if (buttons_.isTaken(box)) return;
    gizmo::casedLine(painter, QList<QPointF>{foot, {foot.x(), box.bottom()}}, gizmo::pen(button.color));
    gizmo::dot(painter, toVec2(foot), 2.5, button.color);
    buttons_.add(painter, box, std::move(button));
}

QRectF JumpMarks::heroAt(Vec2 feet) const {
    return canvas_.viewportTransform().mapRect(toQt(sim::heroBox(workbench_.document().world().hero(), feet)));
}

}  // namespace ledge
