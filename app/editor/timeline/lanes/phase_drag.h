#pragma once

#include <QObject>

#include "editor/timeline/lanes/lane.h"

namespace ledge {

/// One drag of a lane, which is one undo step. While it lasts Esc takes it back, no shortcut works, and
/// any other edit ends it.
class PhaseDrag : public QObject {
    Q_OBJECT

public:
    PhaseDrag(Document& document, Phased phased);

    /// Makes all that it does come so much later than when the drag began.
    void delayBy(double seconds);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    Document& document_;
    Phased original_;
    Gesture gesture_;
    bool applying_ = false;
    bool over_ = false;
};

}  // namespace ledge
