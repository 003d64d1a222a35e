#pragma once

#include <QObject>
#include <string>

#include "editor/document/document.h"

namespace ledge {

/// One drag of a motion's lane, which is one undo step. While it lasts Esc takes it back, no shortcut works, and
/// any other edit ends it.
class PhaseDrag : public QObject {
    Q_OBJECT

public:
    /// The object must have a phase and a period.
    PhaseDrag(Document& document, const std::string& id);

    /// Makes all that the object does come so much later than when the drag began.
    void delayBy(double seconds);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    Document& document_;
    Object original_;
    Gesture gesture_;
    double period_;  // s
    bool repeats_;
    bool applying_ = false;
    bool over_ = false;
};

}  // namespace ledge
