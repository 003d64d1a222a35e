#include "editor/window/status_bar.h"

namespace ledge {

StatusBar::StatusBar() : hints_(new TabPages), readings_(new TabPages) {
    setSizeGripEnabled(false);
    addWidget(hints_, 1);
    addPermanentWidget(readings_);
}

void StatusBar::flash(const QString& text) { showMessage(text, 3000 + 40 * static_cast<int>(text.size())); }

}  // namespace ledge
