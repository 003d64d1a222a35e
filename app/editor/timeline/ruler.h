#pragma once

#include <QWidget>
#include <optional>

#include "editor/canvas/release_watch.h"
#include "editor/timeline/time_axis.h"

namespace ledge {

/// The times along the top of the timeline. A drag scrubs, and with Shift marks a range to loop.
class Ruler : public QWidget {
    Q_OBJECT

public:
    Ruler(Playback& playback, TimeAxis& axis, QWidget* parent = nullptr);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    /// If an end of the loop is at `x`, its other end.
    std::optional<std::int64_t> loopAnchorAt(double x) const;
    void dragTo(double x);
    void endDrag();
    void paintLoop(QPainter& painter) const;
    void paintTimes(QPainter& painter, const QRect& area) const;
    /// Between two times that count from `origin`, which starts a cycle of that length unless that is 0.
    void paintNotches(QPainter& painter, double origin, double from, double to, double cycle) const;
    void paintHandle(QPainter& painter) const;

    Playback& playback_;
    TimeAxis& axis_;
    std::optional<std::int64_t> loopAnchor_;  // the end that stays, while the other is dragged
    bool dragging_ = false;
    ReleaseWatch releaseWatch_{*this, [this] { endDrag(); }};
};

}  // namespace ledge
