#include "editor/timeline/lanes/lane_list.h"

#include <QHelpEvent>
#include <QMouseEvent>
#include <QToolTip>
#include <algorithm>
#include <unordered_set>

#include "editor/canvas/membership.h"
#include "editor/files/messages.h"
#include "editor/timeline/lanes/clock_lane.h"
#include "editor/timeline/lanes/motion_lane.h"
#include "editor/timeline/lanes/run_lane.h"
#include "editor/timeline/lanes/timer_lane.h"
#include "editor/timeline/lanes/window_lane.h"
#include "editor/timeline/time_text.h"
#include "view/palette.h"

namespace ledge {
namespace {

constexpr std::size_t mostMotionLanes = 64;
constexpr std::size_t mostClockLanes = 64;
constexpr int wordMargin = 8;  // px

}  // namespace

LaneList::LaneList(Document& document, const Selection& selection, Playback& playback, TimeAxis& axis, QWidget* parent)
    : QWidget(parent),
      document_(document),
      selection_(selection),
      playback_(playback),
      axis_(axis),
      windows_(document, selection, playback, axis) {
    setAccessibleName(tr("Lanes"));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMouseTracking(true);
    connect(&document, &Document::changed, this, &LaneList::rebuild);
    connect(&document, &Document::wasReset, this, &LaneList::rebuild);
    connect(&selection, &Selection::changed, this, &LaneList::rebuild);
    connect(&playback, &Playback::runChanged, this, &LaneList::rebuild);
    connect(&windows_, &WindowSearch::changed, this, &LaneList::rebuild);
    connect(&axis, &TimeAxis::changed, this, qOverload<>(&QWidget::update));
    connect(&axis, &TimeAxis::playheadMoved, this, &LaneList::followPlayhead);
    rebuild();
}

int LaneList::laneHeight() const { return fontMetrics().height() + 2; }

void LaneList::setStripLeft(int x) {
    stripLeft_ = x;
    update();
}

void LaneList::rebuild() {
    lanes_.clear();
    if (playback_.run()) lanes_.push_back(std::make_unique<RunLane>(playback_));
    addMotionLanes();
    addTimerLanes();
    for (const Passage& passage : windows_.passages())
        lanes_.push_back(std::make_unique<WindowLane>(passage, document_.settings().tickRate, windows_.isSearching()));
    clockLanes_ = 0;
    for (const auto& clock : document_.settings().clocks) {
        if (clockLanes_ == mostClockLanes) break;
        lanes_.push_back(std::make_unique<ClockLane>(document_, clock.first));
        ++clockLanes_;
    }
    setMinimumHeight(rowAt(lanes_.size() + (footnote().isEmpty() ? 0 : 1)).top());
    update();
    emit rebuilt();
}

void LaneList::addMotionLanes() {
    std::unordered_set<sim::BodyId> moving;
    for (const std::string& id : withHeld(document_, selection_.ids())) {
        for (const sim::Body* body = document_.world().find(id); body; body = document_.world().parentOf(*body)) {
            if (body->mover && moving.insert(body->id).second && moving.size() <= mostMotionLanes)
                lanes_.push_back(std::make_unique<MotionLane>(document_, playback_, *body));
        }
    }
    motionsLeftOut_ = moving.size() - std::min(moving.size(), mostMotionLanes);
}

void LaneList::addTimerLanes() {
    if (selection_.ids().size() > mostMotionLanes) return;
    for (const std::string& id : withHeld(document_, selection_.ids())) {
        const Object* object = document_.find(id);
        const auto* lever = object ? std::get_if<Switch>(&object->role) : nullptr;
        if (lever && lever->mode == SwitchMode::timer && !lever->counter.empty())
            lanes_.push_back(std::make_unique<TimerLane>(id, *lever));
    }
}

void LaneList::followPlayhead(int from, int to) {
    constexpr int reach = 8;  // px: a new mark under the playhead shows whole
    const bool echoes = axis_.now() > axis_.end() && (!selection_.ids().empty() || clockLanes_ > 0);
    if (echoes || playback_.isPaused() || playback_.state().happened(EventType::respawned))
        update(QRect(stripLeft_, 0, width(), height()));
    else
        update(stripLeft_ + std::min(from, to) - reach, 0, std::abs(to - from) + 2 * reach, height());
}

bool LaneList::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip) return QWidget::event(event);
    const auto& help = static_cast<const QHelpEvent&>(*event);
    if (const Lane* lane = laneAt(help.pos())) {
        const QString text = QString("%1: %2\n%3").arg(lane->title(), lane->summary(), lane->help());
        QToolTip::showText(help.globalPos(), plainTip(text), this);
    }
    return true;
}

void LaneList::paintEvent(QPaintEvent* event) {
    QPainter painter(this);
    const QRect strips(stripLeft_, 0, width() - stripLeft_, height());
    painter.fillRect(rect(), palette::panel);
    painter.fillRect(strips, palette::background);
    const QFont small = smallPrint(font());

    for (std::size_t index = 0; index < lanes_.size(); ++index) {
        const QRect row = rowAt(index);
        if (!row.intersects(event->rect())) continue;
        if (event->rect().left() < stripLeft_) paintWords(painter, *lanes_[index], row);
        painter.save();
        painter.setClipRect(row & strips);
        painter.translate(stripLeft_, row.top());
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setFont(small);
        lanes_[index]->paint(painter, axis_, row.height());
        painter.restore();
    }
    painter.setPen(palette::dimText);
    painter.drawText(rowAt(lanes_.size()).adjusted(stripLeft_ + wordMargin, 0, 0, 0), Qt::AlignVCenter, footnote());
    painter.translate(stripLeft_, 0);
    axis_.paintPlayhead(painter, rowAt(lanes_.size()).top());
}

void LaneList::paintWords(QPainter& painter, const Lane& lane, const QRect& row) const {
    const QRect room(wordMargin, row.top(), stripLeft_ - 2 * wordMargin, row.height());
    const QString summary = fontMetrics().elidedText(lane.summary(), Qt::ElideRight, room.width() * 3 / 4);
    const int roomForTitle = room.width() - fontMetrics().horizontalAdvance(summary) - wordMargin;
    constexpr int oneLine = Qt::TextSingleLine | Qt::TextDontClip;
    painter.setPen(palette::text);
    painter.drawText(room, oneLine | Qt::AlignVCenter,
                     fontMetrics().elidedText(lane.title(), Qt::ElideMiddle, roomForTitle));
    painter.setPen(lane.summaryColor());
    painter.drawText(room, oneLine | Qt::AlignVCenter | Qt::AlignRight, summary);
}

QString LaneList::footnote() const {
    if (const std::size_t leftOut = motionsLeftOut_ + document_.settings().clocks.size() - clockLanes_; leftOut > 0)
        return tr("and %1 more").arg(leftOut);
    return {};
}

void LaneList::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton || event->position().x() < stripLeft_) return;
    pressX_ = event->position().x();
    // A cycle is far from the last run, whose lane leads back to it.
    if (axis_.cycle() > 0 && playback_.run() && laneAt(event->position()) == lanes_.front().get())
        playback_.seek(playback_.run()->firstTick());
    axis_.setHeld(true);
    if (std::optional<Phased> phased = phasedAt(event->position())) {
        phaseDrag_ = std::make_unique<PhaseDrag>(document_, std::move(*phased));
    } else {
        scrubbing_ = true;
        axis_.scrubTo(pressX_ - stripLeft_);
    }
}

void LaneList::mouseMoveEvent(QMouseEvent* event) {
    const double x = event->position().x();
    if (phaseDrag_)
        phaseDrag_->delayBy((x - pressX_) / axis_.pixelsPerSecond());
    else if (scrubbing_)
        axis_.scrubTo(x - stripLeft_);
    else
        setCursor(phasedAt(event->position()) ? Qt::SizeHorCursor : Qt::ArrowCursor);
}

void LaneList::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton) endDrag();
}

void LaneList::endDrag() {
    phaseDrag_.reset();
    scrubbing_ = false;
    axis_.setHeld(false);
}

void LaneList::wheelEvent(QWheelEvent* event) {
    const bool canScroll = visibleRegion().boundingRect().height() < height();
    if (canScroll && event->modifiers() == Qt::NoModifier && event->angleDelta().x() == 0) return event->ignore();
    axis_.turnWheel(*event, event->position().x() - stripLeft_);
}

const Lane* LaneList::laneAt(QPointF point) const {
    const auto index = static_cast<std::size_t>(std::max(0.0, point.y()) / laneHeight());
    return index < lanes_.size() ? lanes_[index].get() : nullptr;
}

std::optional<Phased> LaneList::phasedAt(QPointF point) const {
    const Lane* lane = laneAt(point);
    return lane && point.x() >= stripLeft_ ? lane->phased() : std::nullopt;
}

QRect LaneList::rowAt(std::size_t index) const {
    return {0, static_cast<int>(index) * laneHeight(), width(), laneHeight()};
}

}  // namespace ledge
