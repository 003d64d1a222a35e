#include "view/game/playthrough.h"

#include <algorithm>
#include <utility>

namespace ledge {
namespace {

constexpr std::int64_t ticksBetweenSnapshots = 32;

}  // namespace

Playthrough::Playthrough(sim::Game game, std::size_t firstLevel, std::optional<Replay> script)
    : game_(std::move(game)), firstLevel_(firstLevel), script_(std::move(script)) {
    restart();
}

double Playthrough::seconds() const {
    return now_.visit.secondsBefore + world().secondsAt(inputs_.ticks() - now_.visit.firstTick);
}

void Playthrough::step(Buttons buttons) {
    const bool wasFinished = isFinished();
    if (script_) buttons = script_->at(now_.tick());
    before_ = now_.state;
    sim::step(game_, now_, buttons);
    if (now_.state.tick == 0) before_ = now_.state;  // it has arrived from another level
    if (wasFinished) return;
    inputs_.append(buttons);
    if (now_.tick() % ticksBetweenSnapshots == 0) takeSnapshot();
}

void Playthrough::restart() {
    now_ = sim::start(game_, firstLevel_);
    before_ = now_.state;
    inputs_ = {};
    snapshots_.clear();
    takeSnapshot();
}

void Playthrough::swapIn(sim::Game edited) {
    const bool playsAlike = edited.fingerprint() == game_.fingerprint();
    if (!playsAlike && isFinished()) goBackTo(inputs_.ticks());
    const sim::Game old = std::exchange(game_, std::move(edited));
    if (playsAlike) return;

    if (firstLevel_ > 0) firstLevel_ = game_.levels().find(old.levels().fileOf(firstLevel_)).value_or(0);
    if (script_ || inputs_.ticks() == 0 || !sim::adapt(old, game_, now_.visit, now_.state)) return restart();
    before_ = now_.state;
    snapshots_.clear();
    takeSnapshot();
}

void Playthrough::goBackTo(std::int64_t tick) {
    tick = std::max(tick, snapshots_.front().tick);
    while (snapshots_.back().tick > tick) snapshots_.pop_back();
    now_ = {snapshots_.back().visit, snapshots_.back().state.unpacked()};
    while (now_.tick() < tick) {
        sim::step(game_, now_, inputs_.at(now_.tick()));
        takeSnapshot();  // so that the next ticks back need no playing
    }
    inputs_.truncate(tick);
    before_ = now_.state;
}

}  // namespace ledge
