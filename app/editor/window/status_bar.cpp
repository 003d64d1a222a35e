#include "editor/window/status_bar.h"

namespace ledge {

StatusBar::StatusBar() : hints_(new TabPages), readings_(new TabPages) {
    setSizeGripEnabled(false);
    addWidget(hints_, 1);
    addPermanentWidget(readings_);
    readings_->setFixedHeight(fontMetrics().height() + 6);  // so that the canvas is the same size in every tab
    // The base class hides the hint too, but shows it again under the message when it lays itself out.
    connect(this, &QStatusBar::messageChanged, hints_,
            [this](const QString& text) { hints_->setVisible(text.isEmpty()); });
}

void StatusBar::flash(const QString& text) { showMessage(text, 3000 + 40 * static_cast<int>(text.size())); }

}  // namespace ledge
