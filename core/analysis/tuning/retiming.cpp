#include "analysis/tuning/retiming.h"

#include <algorithm>

#include "analysis/solver/aim.h"
#include "analysis/solver/world_parts.h"
#include "analysis/tuning/footholds.h"
#include "sim/step.h"

namespace ledge::tuning {
namespace {

constexpr double mostShift = 0.5;       // s by which the run-up gets shorter or longer
constexpr double mostDelay = 0.5;       // s by which the flight may take longer to get through
constexpr double leastExtraWait = 2;    // s, where anything moves
constexpr double mostExtraWait = 12;    // s
constexpr double finestWaitStep = 0.1;  // s

/// Splits the known way into what leads up, a wait, a run-up and a flight, and changes the lengths of the middle two.
class Retimer {
public:
    Retimer(const Spot& spot, int windowTicks, FunctionRef<bool()> goOn)
        : spot_(spot),
          known_(spot.jump->way),
          press_(spot.jump->press),
          world_(surroundingsOf(spot)),
          start_(solver::stateIn(world_, spot.start)),
          window_(windowTicks),
          goOn_(goOn),
          waitEnd_(press_) {
        while (waitEnd_ > 0 && known_.at(waitEnd_ - 1) != Buttons{}) --waitEnd_;
        waitStart_ = waitEnd_;
        while (waitStart_ > 0 && known_.at(waitStart_ - 1) == Buttons{}) --waitStart_;
    }

    std::optional<Passage> run() {
        const std::int64_t knownWait = waitEnd_ - waitStart_;
        if (std::optional<Passage> passage = tryAfter(stateOn(world_, start_, known_, waitEnd_))) return passage;

        const std::int64_t step = std::max<std::int64_t>(window_, ticksOfWindow(world_, finestWaitStep));
        const std::int64_t extra = ticksOfWindow(world_, extraWait());
        sim::State state = stateOn(world_, start_, known_, waitStart_);
        for (std::int64_t wait = 0; extra > 0 && wait < knownWait + extra && !state.hero.isDead(); ++wait) {
            if (wait % step == 0 && wait + extra >= knownWait) {
                if (!goOn_()) break;
                if (std::optional<Passage> passage = tryAfter(state)) return passage;
            }
            sim::step(world_, state, {});
        }
        return std::nullopt;
    }

private:
    /// In s: how much longer or shorter a wait is worth trying.
    double extraWait() const {
        if (spot_.jump->keepsMoment) return 0;
        double seconds = 0;
        for (const sim::BodyId id : spot_.suspects)
            if (const sim::Body* body = world_.find(id); body != nullptr && (body->canMove() || body->isConditional))
                seconds = std::max({seconds, leastExtraWait, body->mover ? body->mover->period() : 0});
        return std::min(seconds, mostExtraWait);
    }

    Buttons runUpAt(std::int64_t tick) const {
        return press_ > waitEnd_ ? known_.at(std::min(waitEnd_ + tick, press_ - 1)) : Buttons{};
    }

    /// The buttons from the press until the hero is through. None if it does not get through.
    std::optional<Replay> flightFrom(sim::State state) const {
        Replay flight;
        bool hasJumped = false;
        for (std::int64_t tick = press_; world_.secondsAt(tick - known_.ticks()) < mostDelay; ++tick) {
            const Buttons buttons = known_.at(std::min(tick, known_.ticks() - 1));
            sim::step(world_, state, buttons);
            flight.append(buttons);
            hasJumped = hasJumped || state.happened(EventType::jumped);
            if (state.hero.isDead()) break;
            if (solver::meetsAim(world_, state) || spot_.isThrough(state))
                return hasJumped ? std::optional(flight) : std::nullopt;
        }
        return std::nullopt;
    }

    /// Looks for enough ticks in a row of the run-up from that state on which the jump works.
    std::optional<Passage> tryAfter(const sim::State& waited) {
        const std::int64_t most = std::max(window_, ticksOfWindow(world_, mostShift));
        const std::int64_t first = std::max<std::int64_t>(0, press_ - waitEnd_ - most);
        std::vector<sim::State> states;  // of the run-up, from its tick `first` on
        sim::State state = waited;
        for (std::int64_t tick = 0; tick <= press_ - waitEnd_ + most && !state.hero.isDead(); ++tick) {
            if (tick >= first) states.push_back(state);
            sim::step(world_, state, runUpAt(tick));
        }
        const auto works = [&](std::int64_t index) { return flightFrom(states[index]).has_value(); };
        for (std::int64_t tried = window_ - 1; tried < std::ssize(states); tried += window_) {
            if (!works(tried)) continue;
            std::int64_t earliest = tried;
            while (earliest > 0 && works(earliest - 1)) --earliest;
            while (tried + 1 < std::ssize(states) && works(tried + 1)) ++tried;
            const std::int64_t middle = (earliest + tried) / 2;
            if (tried - earliest + 1 >= window_) return passageBy(waited, first + middle, *flightFrom(states[middle]));
        }
        return std::nullopt;
    }

    std::optional<Passage> passageBy(const sim::State& waited, std::int64_t runUp, const Replay& flight) const {
        Replay way = known_;
        way.truncate(waitStart_);
        way.append({}, waited.tick - start_.tick - waitStart_);
        for (std::int64_t tick = 0; tick < runUp; ++tick) way.append(runUpAt(tick));
        const std::int64_t pressed = start_.tick + way.ticks();
        appendWay(way, flight);

        const std::vector<JumpSlack> jumps =
            slackOfJumps(world_, start_, way, goOn_, std::max(mostSlack, world_.secondsAt(window_)));
        const auto jump = std::ranges::upper_bound(jumps, pressed, {}, &JumpSlack::tick);
        if (jump == jumps.end() || jump->window() < window_) return std::nullopt;
        return Passage{way, *jump, footholdsOn(world_, start_, way)};
    }

    const Spot& spot_;
    const Replay& known_;
    std::int64_t press_;
    sim::World world_;
    sim::State start_;
    int window_;  // ticks
    FunctionRef<bool()> goOn_;
    // Ticks of the known way
    std::int64_t waitStart_ = 0;
    std::int64_t waitEnd_;
};

}  // namespace

std::optional<Passage> retimeJump(const Spot& spot, int windowTicks, FunctionRef<bool()> goOn) {
    return spot.jump ? Retimer(spot, std::max(1, windowTicks), goOn).run() : std::nullopt;
}

}  // namespace ledge::tuning
