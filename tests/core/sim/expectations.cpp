#include "core/sim/expectations.h"

#include <algorithm>
#include <limits>

#include "sim/pose.h"
#include "sim/presence.h"
#include "sim/trace.h"
#include "support/near.h"

namespace ledge::test {
namespace {

QString inQuotes(std::string_view name) { return '"' + QString::fromUtf8(name) + '"'; }

QString about(const QString& subject, const QString& fault) { return fault.isEmpty() ? fault : subject + fault; }

}  // namespace

Expectation during(double from, double to, const std::vector<Check>& checks) {
    return [=](const Run& run) {
        QString fault = "no tick lies between " + textOf(from) + " s and " + textOf(to) + " s";
        for (const Moment& moment : run) {
            if (moment.seconds() < from - 1e-9 || moment.seconds() > to + 1e-9) continue;
            for (const Check& check : checks)
                if (fault = check(moment); !fault.isEmpty()) return moment.report(fault);
        }
        return fault;
    };
}

Expectation at(double seconds, const std::vector<Check>& checks) { return during(seconds, seconds, checks); }

Expectation after(double seconds, const std::vector<Check>& checks) {
    return during(seconds, std::numeric_limits<double>::infinity(), checks);
}

Expectation throughout(const std::vector<Check>& checks) { return after(0, checks); }

Expectation atTheEnd(const std::vector<Check>& checks) {
    return [=](const Run& run) { return at(run.back().seconds(), checks)(run); };
}

Expectation happens(EventType type, const std::vector<double>& times) {
    return [=](const Run& run) {
        auto due = times.begin();
        for (const Moment& moment : run) {
            const double slack = 2 * moment.tickLength() + 1e-9;
            for (const sim::Event& event : moment.state.events) {
                if (event.type != type) continue;
                if (due == times.end() || moment.seconds() < *due - slack)
                    return moment.report(inQuotes(sim::nameOf(type)) + " should not happen");
                ++due;
            }
            if (due != times.end() && (moment.seconds() + moment.tickLength() > *due + slack || &moment == &run.back()))
                return moment.report(inQuotes(sim::nameOf(type)) + " was due at " + textOf(*due) + " s");
        }
        return QString();
    };
}

Expectation never(EventType type) { return happens(type, {}); }

Expectation diesOf(DeathCause cause, double seconds) {
    const Check hasThatCause = [cause](const Moment& moment) {
        for (const sim::Event& event : moment.state.events)
            if (event.type == EventType::died && event.cause != cause)
                return "the cause of death should be " + inQuotes(sim::nameOf(cause));
        return QString();
    };
    return [=](const Run& run) { return happens(EventType::died, {seconds})(run) + throughout({hasThatCause})(run); };
}

Expectation peaksAt(double y, double from, double within) {
    return [=](const Run& run) {
        const Moment* top = &run.back();
        for (const Moment& moment : run)
            if (moment.seconds() >= from && moment.feet().y < top->feet().y) top = &moment;
        const double unseen = top->world.hero().gravity * top->tickLength() * top->tickLength() / 8;
        const QString fault = misfit(top->feet().y, y + unseen / 2, unseen / 2 + within);
        return fault.isEmpty() ? fault : top->report("the apex" + fault);
    };
}

Check standsOn(const std::string& id) {
    return [=](const Moment& moment) {
        return moment.state.hero.on == moment.body(id).id ? QString() : "the hero should be on " + inQuotes(id);
    };
}

Check isStanding() {
    return holds("the hero stands", [](const Moment& moment) { return moment.state.hero.isStanding(); });
}

Check isInTheAir() {
    return holds("the hero is in the air", [](const Moment& moment) { return !moment.state.hero.isStanding(); });
}

Check stateIs(HeroState state) {
    return [=](const Moment& moment) {
        return moment.heroState() == state ? QString() : "the hero should be " + inQuotes(sim::nameOf(state));
    };
}

Check xIs(double x, double within) {
    return [=](const Moment& moment) { return about("x", misfit(moment.feet().x, x, within)); };
}

Check yIs(double y, double within) {
    return [=](const Moment& moment) { return about("y", misfit(moment.feet().y, y, within)); };
}

Check paceIs(double speed, double within) {
    return [=](const Moment& moment) { return about("the pace", misfit(moment.pace().x, speed, within)); };
}

Check speedFollows(const std::function<double(double)>& curve) {
    return [=](const Moment& moment) {
        const double early = curve(moment.seconds() - moment.tickLength());
        const double late = curve(moment.seconds() + moment.tickLength());
        return about("the speed",
                     misfit(moment.velocity().x, (early + late) / 2, std::abs(late - early) / 2 + exactly));
    };
}

Check rides(const std::string& id, Vec2 seat, double within) {
    return [=, isOn = standsOn(id), isIdle = stateIs(HeroState::idle)](const Moment& moment) {
        for (const Check* check : {&isOn, &isIdle})
            if (QString fault = (*check)(moment); !fault.isEmpty()) return fault;
        return about("the rider's seat", misfit(moment.feet() - moment.positionOf(id), seat, within));
    };
}

Check objectIsAt(const std::string& id, Vec2 position, double within) {
    return [=](const Moment& moment) { return about(inQuotes(id), misfit(moment.positionOf(id), position, within)); };
}

Check objectIsPresent(const std::string& id, bool present) {
    return [=](const Moment& moment) {
        if (sim::poseOf(moment.world, moment.state, moment.body(id)).present == present) return QString();
        return inQuotes(id) + (present ? " should be there" : " should be gone");
    };
}

Check counterIs(const std::string& name, std::int64_t value) {
    return [=](const Moment& moment) {
        if (sim::counterValue(moment.world, moment.state, sim::counterIdOf(name)) == value) return QString();
        return inQuotes(name) + " should be " + QString::number(value);
    };
}

Check isClearOf(const std::string& id) {
    return [=](const Moment& moment) {
        const sim::Body& body = moment.body(id);
        const sim::Pose pose = sim::poseOf(moment.world, moment.state, body);
        const Polygon box = cornersOf(sim::heroBox(moment.world.hero(), moment.state.hero.feet));
        const bool isInside = !moment.state.hero.isDead() && convexOverlap(box, sim::outlineOf(body, pose), 1e-3);
        return isInside ? "the hero is inside " + inQuotes(id) : QString();
    };
}

Check holds(const char* claim, const std::function<bool(const Moment&)>& test) {
    return [=](const Moment& moment) { return test(moment) ? QString() : QString("it should be that ") + claim; };
}

}  // namespace ledge::test
