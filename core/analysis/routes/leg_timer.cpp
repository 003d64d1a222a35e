#include "analysis/routes/leg_timer.h"

#include <algorithm>
#include <deque>

namespace ledge::routes {
namespace {

constexpr double graceOfStart = 0.1;  // s
constexpr int endlessGrace = 1'000'000;
constexpr int mostCentringPasses = 3;
constexpr std::size_t holdsWorthMorePasses = 16;

/// A change that comes before its hold has started is made as soon as it can be. For how many ticks that does no harm.
int graceOf(const Stepper& stepper, const sim::Hero& hero, const Leg& leg, std::size_t hold) {
    if (hold == 0) return isStill(hero) || leg.jumpsAfter(0) ? stepper.ticksIn(graceOfStart) : endlessGrace;
    return leg.jumpsAfter(hold) && !hero.isInAir() ? 0 : endlessGrace;  // a jump before its run-up falls short
}

/// Tries a leg with other lengths of one hold.
class HoldTrials {
public:
    /// `start` is the state in which the hold starts. No length under `shortest` will be tried.
    HoldTrials(LegPlayer& player, const sim::State& start, Leg& leg, std::size_t index, int shortest)
        : player_(player),
          leg_(leg),
          index_(index),
          hold_(leg.holds[index]),
          least_(index == 0 ? legFrom(start.hero).holds.front().ticks : 1),
          first_(std::max(shortest, std::min(least_, hold_.ticks))),
          grace_(graceOf(player.stepper(), start.hero, leg, index)),
          states_{start} {
        hasEnded_ = !player.hold(states_.back(), hold_.buttons, first_);
    }

    bool worksWith(int ticks) {
        if (ticks < least_) return false;
        while (!hasEnded_ && lastKnown() < ticks)
            hasEnded_ = !player_.hold(states_.emplace_back(states_.back()), hold_.buttons, 1);
        if (hasEnded_ && ticks >= lastKnown()) return player_.works(states_.back(), leg_);
        sim::State state = states_[ticks - first_];
        player_.play(state, leg_, index_ + 1);
        return player_.works(state, leg_);
    }

    /// Whether the leg still works at both ends of the hold's window, but for a tick.
    bool keepsSlack() {
        const int soonest = std::max(hold_.ticks - std::max(0, hold_.early - 1), least_);
        const bool hasRoom = hold_.early - 1 - grace_ <= hold_.ticks - least_;
        return hasRoom && worksWith(soonest) && worksWith(hold_.ticks + std::max(0, hold_.late - 1));
    }

    void measure(int margin) {
        hold_.early = slack(-1, 0, margin, margin);
        hold_.late = slack(1, 0, margin, margin);
    }

    /// Returns whether that changed the hold's length.
    bool centre(int margin) {
        measure(margin);
        int& wider = hold_.early > hold_.late ? hold_.early : hold_.late;
        const int narrower = std::min(hold_.early, hold_.late);
        if (wider == margin && narrower < margin)
            wider = slack(hold_.early > hold_.late ? -1 : 1, margin, 2 * margin - narrower, margin);
        int shift = std::max((hold_.late - hold_.early) / 2, std::min(0, least_ - hold_.ticks));
        if (shift != 0 && !worksWith(hold_.ticks + shift)) shift = 0;  // the window has a hole that was stepped over
        hold_ = {hold_.buttons, hold_.ticks + shift, std::min(margin, hold_.early + shift),
                 std::min(margin, hold_.late - shift)};
        return shift != 0;
    }

private:
    int lastKnown() const { return first_ + static_cast<int>(states_.size()) - 1; }

    /// Steps outwards from a slack that is known, and bisects the step in which the leg stops working.
    int slack(int direction, int known, int most, int margin) {
        const int room = direction < 0 ? std::clamp(hold_.ticks - least_, 0, most) : most;
        int good = std::min(known, room);
        int bad = room + 1;
        for (const int step = (margin + 1) / 2; good + 1 < bad;) {
            const int tried = bad > room ? std::min(good + step, room) : (good + bad) / 2;
            (worksWith(hold_.ticks + direction * tried) ? good : bad) = tried;
        }
        return direction > 0 || good < room ? good : std::min(most, good + grace_);
    }

    LegPlayer& player_;
    const Leg& leg_;
    std::size_t index_;
    Hold& hold_;
    int least_;  // ticks
    int first_;  // ticks
    int grace_;
    std::deque<sim::State> states_;  // after holding for `first_` ticks, and for each tick more
    bool hasEnded_ = false;          // the leg, in the last of those
};

/// The state in which each hold starts. It stops short if the leg does.
std::vector<sim::State> startsOfHolds(LegPlayer& player, sim::State state, const Leg& leg) {
    std::vector<sim::State> starts;
    for (const Hold& hold : leg.holds) {
        starts.push_back(state);
        if (&hold == &leg.holds.back() || !player.hold(state, hold.buttons, hold.ticks)) break;
    }
    return starts;
}

/// With the buttons of a neighbour in the place of that hold's.
Leg withoutHold(const Leg& leg, std::size_t index, Buttons instead) {
    Leg simpler = leg;
    simpler.holds.resize(index);
    simpler.append(instead, leg.holds[index].ticks);
    for (const Hold& hold : std::span(leg.holds).subspan(index + 1)) simpler.append(hold.buttons, hold.ticks);
    simpler.endWith(leg.last, leg.ending);
    return simpler;
}

}  // namespace

void LegTimer::measure(const sim::State& start, Leg& leg) {
    const std::vector<sim::State> starts = startsOfHolds(player_, start, leg);
    for (std::size_t hold = 0; hold < starts.size() && !player_.stepper().isStopped(); ++hold)
        HoldTrials(player_, starts[hold], leg, hold, leg.holds[hold].ticks - margin_).measure(margin_);
}

void LegTimer::centre(const sim::State& start, Leg& leg) {
    // Moving a change alters the windows of those after it, which each pass has measured before.
    const int passes = leg.holds.size() > holdsWorthMorePasses ? 1 : mostCentringPasses;
    for (int pass = 0; pass < passes; ++pass) {
        const std::vector<sim::State> starts = startsOfHolds(player_, start, leg);
        bool hasMoved = false;
        for (std::size_t hold = starts.size(); hold-- > 0 && !player_.stepper().isStopped();) {
            HoldTrials trials(player_, starts[hold], leg, hold, leg.holds[hold].ticks - 2 * margin_);
            hasMoved = (trials.centre(margin_) && hold + 1 < starts.size()) || hasMoved;
        }
        if (!hasMoved) return;
    }
    measure(start, leg);
}

std::optional<sim::State> LegTimer::polish(sim::State start, Leg& leg, std::size_t firstHoldOfFlight) {
    // No trial goes back as far as the start of a long wait.
    const int skipped = std::max(0, leg.waitTicks() - (mostCentringPasses + 1) * margin_);
    if (!player_.hold(start, {}, skipped)) return std::nullopt;
    if (skipped > 0) leg.holds.front().ticks -= skipped;

    sim::State end = start;
    if (!player_.record(end, leg)) return std::nullopt;
    const std::vector<Hold> drafted = leg.holds;
    if (firstHoldOfFlight > 0) simplify(start, leg, firstHoldOfFlight);
    centre(start, leg);
    if (!std::ranges::equal(drafted, leg.holds, {}, &Hold::ticks, &Hold::ticks)) {
        end = start;
        if (!player_.record(end, leg)) return std::nullopt;
    }
    (leg.holds.empty() ? leg.lastTicks : leg.holds.front().ticks) += skipped;
    return end;
}

void LegTimer::simplify(const sim::State& start, Leg& leg, std::size_t firstHold) {
    const auto takeIfItWorks = [&](Leg simpler) {
        sim::State state = start;
        if (!player_.play(state, simpler) || !player_.works(state, leg)) return false;
        leg = std::move(simpler);
        return true;
    };
    for (std::size_t hold = std::max<std::size_t>(firstHold, 1); hold <= leg.holds.size();) {
        if (player_.stepper().isStopped()) return;
        if (hold == leg.holds.size()) {
            Leg simpler = leg;
            simpler.endWith(leg.holds.back().buttons, leg.ending);
            if (hold == firstHold || !takeIfItWorks(std::move(simpler))) return;
            --hold;
        } else if (!takeIfItWorks(withoutHold(leg, hold, leg.after(hold))) &&
                   !takeIfItWorks(withoutHold(leg, hold, leg.holds[hold - 1].buttons))) {
            ++hold;
        }
    }
}

bool LegTimer::aim(const sim::State& start, Leg& leg, std::size_t hold) {
    const int planned = leg.holds[hold].ticks;
    HoldTrials trials(player_, start, leg, hold, planned - 3 * margin_);
    if (trials.keepsSlack()) return true;
    for (int off = 0; off <= margin_; off += std::max(1, margin_ / 5)) {
        for (const int ticks : {planned + off, planned - off}) {
            if (trials.worksWith(ticks)) {
                leg.holds[hold].ticks = ticks;
                trials.centre(margin_);
                return true;
            }
            if (off == 0) break;
        }
    }
    return false;
}

bool LegTimer::waitFor(const sim::State& start, Leg& leg, int mostTicks) {
    int& ticks = leg.holds.front().ticks;
    HoldTrials trials(player_, start, leg, 0, ticks - 2 * margin_);
    for (; ticks <= mostTicks && !player_.stepper().isStopped(); ticks += (margin_ + 1) / 2) {
        if (!trials.worksWith(ticks)) continue;
        trials.centre(margin_);
        return true;
    }
    return false;
}

}  // namespace ledge::routes
