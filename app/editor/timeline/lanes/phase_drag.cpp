#include "editor/timeline/lanes/phase_drag.h"

#include <QCoreApplication>
#include <QKeyEvent>
#include <QScopedValueRollback>
#include <algorithm>
#include <cmath>

namespace ledge {
namespace {

constexpr double phaseSteps = 1000;  // keeps the number in the file short

}  // namespace

PhaseDrag::PhaseDrag(Document& document, Phased phased)
    : document_(document), original_(std::move(phased)), gesture_(document.beginGesture()) {
    QCoreApplication::instance()->installEventFilter(this);
    connect(&document, &Document::wasReset, this, [this] { over_ = true; });
    connect(&document, &Document::changed, this, [this] { over_ = over_ || !applying_; });
}

void PhaseDrag::delayBy(double seconds) {
    if (over_) return;
    const double steps = std::round((original_.phase - seconds / original_.period) * phaseSteps);
    const double within = original_.repeats ? steps - std::floor(steps / phaseSteps) * phaseSteps
                                            : std::clamp(steps, 0.0, phaseSteps - 1);
    const QScopedValueRollback guard(applying_, true);
    document_.apply(original_.withPhase(seconds == 0 ? original_.phase : within / phaseSteps), gesture_);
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
