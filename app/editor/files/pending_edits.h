#pragma once

#include <QCoreApplication>

#include "editor/workbench/workbench.h"

namespace ledge {

/// Takes what is half typed, and makes the edits that this has queued, as renaming does. Left to wait, they would come
/// in the middle of saving and count as saved.
inline void finishPendingEdits(Workbench& tab) {
    tab.commitTyping();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::MetaCall);
}

}  // namespace ledge
