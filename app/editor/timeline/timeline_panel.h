#pragma once

#include <QTimer>
#include <QWidget>

#include "editor/timeline/lanes/lane_list.h"
#include "editor/timeline/ruler.h"
#include "editor/timeline/transport.h"

namespace ledge {

/// The clock's buttons, time and speed beside the ruler, and under them as many lanes as there are.
class TimelinePanel : public QWidget {
    Q_OBJECT

public:
    TimelinePanel(Document& document, const Selection& selection, Playback& playback, QWidget* parent = nullptr);

    TimeAxis& axis() const { return *axis_; }
    Transport& transport() const { return *transport_; }
    Ruler& ruler() const { return *ruler_; }
    LaneList& laneList() const { return *lanes_; }

    QSize sizeHint() const override { return {QWidget::sizeHint().width(), minimumHeight()}; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void fitLanes();

    TimeAxis* axis_;
    Transport* transport_;
    Ruler* ruler_;
    LaneList* lanes_;
    QWidget* scroller_;
    QTimer refit_;
};

}  // namespace ledge
