#include "editor/playtesting/jump_choice.h"

#include <QCoreApplication>
#include <algorithm>
#include <cmath>
#include <utility>

namespace ledge {
namespace {

constexpr double shownBeforeJump = 1;     // s
constexpr double shownAfterJump = 1.5;    // s
constexpr double smallestShownHero = 12;  // screen px of its height
constexpr double zoomedInHero = 24;       // the same
constexpr Vec2 roomRoundAJump{220, 110};  // screen px to each side, for the flight and the tags

}  // namespace

JumpChoice::JumpChoice(Workbench& workbench, const PlaytestWatch& watch) : workbench_(workbench), watch_(watch) {
    connect(&watch, &PlaytestWatch::changed, this, [this] {
        const bool isOnItsWay = watch_.status() == PlaytestWatch::Status::running && watch_.jumps().empty();
        if (workbench_.playback().isPlaying() || (!jump() && !isOnItsWay)) clear();
    });
}

const JumpChance* JumpChoice::jump() const {
    const std::span<const JumpChance> jumps = watch_.jumps();
    const auto found =
        std::find_if(jumps.begin(), jumps.end(), [this](const JumpChance& each) { return each.tick == tick_; });
    return found != jumps.end() ? &*found : nullptr;
}

void JumpChoice::choose(std::int64_t tick) {
    Playback& playback = workbench_.playback();
    playback.stop();
    tick_ = tick;
    const JumpChance* chosen = jump();
    if (!chosen) return clear();
    const Vec2 feet = chosen->feet;

    if (!ownsPlayback()) {
        const Recording* run = playback.run();
        earlierRun_ = run && !run->attempt().origin ? std::optional(run->attempt().inputs) : std::nullopt;
    }
    const int tickRate = workbench_.document().settings().tickRate;
    loop_ = {std::max<std::int64_t>(0, tick - std::llround(shownBeforeJump * tickRate)),
             tick + std::llround(shownAfterJump * tickRate)};
    playback.showRun(watch_.result()->way);
    playback.setLoop(loop_);
    playback.seek(loop_->first);
    playback.setPaused(false);
    reveal(feet);
    emit changed();
}

void JumpChoice::clear() {
    if (!std::exchange(tick_, std::nullopt)) return;
    Playback& playback = workbench_.playback();
    if (ownsPlayback()) {
        playback.setLoop(std::nullopt);
        if (!playback.isPlaying()) restoreRun();
    }
    loop_.reset();
    emit changed();
}

void JumpChoice::reveal(Vec2 feet) {
    // A panel that has just opened or grown must first take its room from the canvas.
    QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    Canvas& canvas = workbench_.editContext().canvas();
    const double height = workbench_.document().world().hero().size.y;
    if (height * canvas.zoom() < smallestShownHero) canvas.setZoom(zoomedInHero / height);
    const Vec2 room = roomRoundAJump / canvas.zoom();
    canvas.reveal(rectBetween(feet - room, feet + room));
}

bool JumpChoice::ownsPlayback() const { return loop_ && workbench_.playback().loop() == loop_; }

void JumpChoice::restoreRun() {
    Playback& playback = workbench_.playback();
    if (!earlierRun_) return playback.forgetRun();
    const std::int64_t tick = playback.state().tick;
    playback.showRun(*earlierRun_);
    playback.seek(tick);
}

}  // namespace ledge
