#include "editor/timeline/lanes/phase_drag.h"

#include <QCoreApplication>
#include <QKeyEvent>
#include <QScopedValueRollback>
#include <algorithm>
#include <cmath>

#include "motion/motion_edits.h"

namespace ledge {
namespace {

constexpr double phaseSteps = 1000;  // keeps the number in the file short

}  // namespace

PhaseDrag::PhaseDrag(Document& document, const std::string& id)
    : document_(document),
      original_(*document.find(id)),
      gesture_(document.beginGesture()),
      period_(document.world().find(id)->mover->period()),
      repeats_(document.world().find(id)->mover->repeats()) {
    QCoreApplication::instance()->installEventFilter(this);
    connect(&document, &Document::wasReset, this, [this] { over_ = true; });
    connect(&document, &Document::changed, this, [this] { over_ = over_ || !applying_; });
}

void PhaseDrag::delayBy(double seconds) {
    if (over_) return;
    Object object = original_;
    Motion& motion = object.placement.motion;
    if (seconds != 0) {
        const double steps = std::round((*phaseOf(motion) - seconds / period_) * phaseSteps);
        const double within =
            repeats_ ? steps - std::floor(steps / phaseSteps) * phaseSteps : std::clamp(steps, 0.0, phaseSteps - 1);
        setPhase(motion, within / phaseSteps);
    }
    const QScopedValueRollback guard(applying_, true);
    document_.apply({.text = tr("Change Phase"), .put = {object}}, gesture_);
}

bool PhaseDrag::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride) {
        event->accept();
        return true;
    }
    if (event->type() != QEvent::KeyPress || static_cast<QKeyEvent*>(event)->key() != Qt::Key_Escape) return false;
    if (!over_) document_.cancel(gesture_);
    over_ = true;
    return true;
}

}  // namespace ledge
