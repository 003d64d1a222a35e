#pragma once

#include <QObject>
#include <QTimer>

#include "view/stopwatch.h"

namespace ledge {

/// Turns the time on the wall into whole ticks, about once for each frame of the screen.
class Pacer : public QObject {
    Q_OBJECT

public:
    explicit Pacer(QObject* parent = nullptr);

    void setTickRate(int ticksPerSecond) { tickRate_ = ticksPerSecond; }

    /// 1 is real time.
    double speed() const { return speed_; }
    void setSpeed(double speed) { speed_ = speed; }

    /// A stopped pacer uses no CPU, and keeps its share.
    bool isRunning() const { return timer_.isActive(); }
    void setRunning(bool running);

    /// How far to draw between the last two ticks, from 0 to 1.
    double share() const { return share_; }
    /// Puts the share at 1, as after a seek, so that the next tick is due at once.
    void reset() { share_ = 1; }

    /// Lets so much time on the wall pass, as the timer does. A long stall counts as a short one, so that the game
    /// does not race to catch up.
    void elapse(double seconds);

signals:
    /// Step by `ticks`, which may be 0, then draw at `share`.
    void advanced(int ticks, double share);

private:
    QTimer timer_;
    Stopwatch sinceFrame_;
    int tickRate_ = 60;
    double speed_ = 1;
    double share_ = 1;
};

}  // namespace ledge
