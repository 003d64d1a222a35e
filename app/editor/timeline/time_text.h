#pragma once

#include <QFont>
#include <QString>

#include "analysis/timing/recording.h"
#include "analysis/timing/timing_windows.h"

// How the timeline words things.
namespace ledge {

/// For times written on bars and under ghosts.
QFont smallPrint(QFont font);

/// "0:03.20", with so many decimals.
QString clockText(double seconds, int decimals = 2);

/// "0.42 s" or "6 s".
QString durationText(double seconds);

/// "1.20 of 6 s".
QString cyclePlaceText(double place, double cycle);

/// "0.42 s, every 6 s", "always" or "never".
QString summaryOf(const TimingWindows& timing, int tickRate);

/// "finishes at 0:03.20", "dies at 0:01.50" and the like.
QString summaryOf(const Recording& run);

}  // namespace ledge
