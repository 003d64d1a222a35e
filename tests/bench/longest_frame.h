#pragma once

#include <QApplication>
#include <QElapsedTimer>
#include <QThread>
#include <algorithm>

#include "geometry/function_ref.h"

namespace ledge::bench {

/// Runs the event loop until `isDone`, and returns the ms of its longest turn.
inline double longestFrameUntil(FunctionRef<bool()> isDone) {
    double longest = 0;
    while (!isDone()) {
        QElapsedTimer timer;
        timer.start();
        QApplication::processEvents();
        longest = std::max(longest, static_cast<double>(timer.nsecsElapsed()) / 1e6);
        QThread::msleep(1);
    }
    return longest;
}

}  // namespace ledge::bench
