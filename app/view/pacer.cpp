#include "view/pacer.h"

#include <QGuiApplication>
#include <QScreen>
#include <algorithm>
#include <cmath>

namespace ledge {
namespace {

constexpr double longestFrame = 0.1;  // s
constexpr double shareSlack = 1e-9;   // keeps rounding in a sum of frames from adding a tick

int frameMilliseconds() {
    const QScreen* screen = QGuiApplication::primaryScreen();
    return static_cast<int>(1000 / std::clamp(screen ? screen->refreshRate() : 0.0, 60.0, 144.0));
}

}  // namespace

Pacer::Pacer(QObject* parent) : QObject(parent) {
    timer_.setTimerType(Qt::PreciseTimer);
    connect(&timer_, &QTimer::timeout, this,
            [this] { elapse(std::chrono::duration<double>(sinceFrame_.restart()).count()); });
}

void Pacer::setRunning(bool running) {
    if (running == isRunning()) return;
    sinceFrame_.restart();
    if (running)
        timer_.start(frameMilliseconds());
    else
        timer_.stop();
}

void Pacer::elapse(double seconds) {
    const double due = share_ + std::min(seconds, longestFrame) * speed_ * tickRate_;
    const double ticks = std::max(0.0, std::ceil(due - shareSlack) - 1);
    share_ = std::min(due - ticks, 1.0);
    emit advanced(static_cast<int>(ticks), share_);
}

}  // namespace ledge
