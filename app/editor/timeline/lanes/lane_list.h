#pragma once

#include <QWidget>
#include <memory>
#include <vector>

#include "editor/canvas/release_watch.h"
#include "editor/timeline/lanes/lane.h"
#include "editor/timeline/lanes/phase_drag.h"
#include "editor/timeline/window_search.h"

namespace ledge {

/// The rows under the ruler: the run, the motion of each selected object and of what it rides on, the windows
/// between two selected surfaces, and the level's clocks. Each has its words on the left and its strip of time on the
/// right.
class LaneList : public QWidget {
    Q_OBJECT

public:
    LaneList(Document& document, const Selection& selection, Playback& playback, TimeAxis& axis,
             QWidget* parent = nullptr);

    const std::vector<std::unique_ptr<Lane>>& lanes() const { return lanes_; }
    int laneHeight() const;
    /// Where the strips begin, so that they line up with the ruler.
    int stripLeft() const { return stripLeft_; }
    void setStripLeft(int x);

signals:
    /// Its `minimumHeight`, which is that of all its lanes, may have changed.
    void rebuilt();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    void rebuild();
    void addMotionLanes();
    void addTimerLanes();
    void followPlayhead(int from, int to);
    void endDrag();
    const Lane* laneAt(QPointF point) const;
    std::optional<Phased> phasedAt(QPointF point) const;
    QRect rowAt(std::size_t index) const;
    void paintWords(QPainter& painter, const Lane& lane, const QRect& row) const;
    QString footnote() const;

    Document& document_;
    const Selection& selection_;
    Playback& playback_;
    TimeAxis& axis_;
    WindowSearch windows_;
    std::vector<std::unique_ptr<Lane>> lanes_;
    std::size_t motionsLeftOut_ = 0;
    std::size_t clockLanes_ = 0;
    int stripLeft_ = 0;
    std::unique_ptr<PhaseDrag> phaseDrag_;
    bool scrubbing_ = false;
    double pressX_ = 0;
    ReleaseWatch releaseWatch_{*this, [this] { endDrag(); }};
};

}  // namespace ledge
