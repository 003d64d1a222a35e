#include <limits>

#include "motion/kinds/path.h"
#include "motion/kinds/path_route.h"
#include "motion/timing.h"

namespace ledge {
namespace {

class PathMover : public Mover {
public:
    explicit PathMover(const Path& path) : route_(path), repeat_(path.repeat) {}

    Rect reach() const override { return route_.bounds(); }
    std::vector<Vec2> track() const override { return route_.polyline(); }
    double period() const override { return route_.duration(); }
    std::vector<Stretch> schedule() const override { return route_.stretches(); }

protected:
    const PathRoute& route() const { return route_; }
    Repeat repeat() const { return repeat_; }

private:
    PathRoute route_;
    Repeat repeat_;
};

/// Starts with the hero, and again with each respawn.
class OncePathMover final : public PathMover {
public:
    explicit OncePathMover(const Path& path) : PathMover(path), headStart_(path.phase * route().duration()) {}

    Vec2 offsetAt(const Clock& clock, const Progress& /*progress*/) const override {
        return route().pointGoing(headStart_ + clock.sinceRespawn);
    }

    bool wrapsBetween(const Clock& from, const Clock& to) const override { return to.sinceRespawn < from.sinceRespawn; }

private:
    double headStart_;  // s
};

class RepeatingPathMover final : public PathMover {
public:
    explicit RepeatingPathMover(const Path& path) : PathMover(path) {
        const bool returns = repeat() == Repeat::pingPong;
        turnsAt_ = route().duration() + (returns ? path.nodes.back() : path.nodes.front()).wait;
        // A period that is given is kept to the last bit, so that paths which share it never drift apart.
        period_ = path.period.value_or(returns ? turnsAt_ + route().duration() + path.nodes.front().wait : turnsAt_);
        if (!returns) turnsAt_ = period_;
        headStart_ = lapsIn(path.phase, 1).rest * period_;
    }

    Vec2 offsetAt(const Clock& clock, const Progress& /*progress*/) const override {
        const double seconds = lapsIn(headStart_ + clock.seconds, period_).rest;
        return seconds <= turnsAt_ ? route().pointGoing(seconds) : route().pointReturning(seconds - turnsAt_);
    }

    std::optional<StraightRun> straightRunAt(double seconds) const {
        const Laps laps = lapsIn(headStart_ + seconds, period_);
        const bool isGoing = laps.rest <= turnsAt_;
        StraightRun run{.headStart = headStart_,
                        .lapStart = laps.whole * period_,
                        .tripStart = isGoing ? 0 : turnsAt_,
                        .origin = isGoing ? 0 : route().duration(),
                        .heading = isGoing ? 1.0 : -1.0};
        if (!route().describeLeg(run.origin + run.heading * (laps.rest - run.tripStart), run)) return std::nullopt;

        const double enters = run.tripStart + (isGoing ? run.legStart : run.origin - run.legStart - run.legSeconds);
        const double leaves = std::min({enters + run.legSeconds, isGoing ? turnsAt_ : period_, period_});
        const double margin = timeRounding * (1 + run.lapStart + period_);
        run.begins = run.lapStart - headStart_ + enters + margin;
        run.ends = run.lapStart - headStart_ + leaves - margin;
        return run.covers(seconds) ? std::optional(run) : std::nullopt;
    }

    double period() const override { return period_; }
    bool repeats() const override { return true; }
    bool retraces() const override { return repeat() == Repeat::pingPong; }

    std::vector<Stretch> schedule() const override {
        const std::vector<Stretch> going = route().stretches();
        std::vector<Stretch> all = going;
        const auto waitBetween = [&all](double from, double to) {
            if (to > from + timeRounding) all.push_back({Stretch::Kind::wait, from, to - from});
        };
        waitBetween(route().duration(), turnsAt_);
        if (!retraces()) return all;

        for (auto out = going.rbegin(); out != going.rend(); ++out)
            all.push_back({out->kind, turnsAt_ + (route().duration() - (out->start + out->duration)), out->duration});
        waitBetween(turnsAt_ + route().duration(), period_);
        return all;
    }

private:
    double turnsAt_ = 0;  // s into the period; a cycle never does, so its is the whole period
    double period_ = 0;
    double headStart_ = 0;
};

/// Goes as far as it would in the time for which its condition has let it run.
class WhilePathMover final : public PathMover {
public:
    explicit WhilePathMover(const Path& path) : PathMover(path), rule_{path.condition, 0, path.turnsBack()} {
        const bool cycles = repeat() == Repeat::cycle;
        period_ = cycles ? path.period.value_or(route().duration() + path.nodes.front().wait) : route().duration();
        if (path.hasPhase()) headStart_ = (cycles ? lapsIn(path.phase, 1).rest : path.phase) * period_;
        rule_.mostSeconds = cycles ? std::numeric_limits<double>::infinity() : std::max(0.0, period_ - headStart_);
    }

    Vec2 offsetAt(const Clock& clock, const Progress& /*progress*/) const override {
        const double seconds = headStart_ + clock.sinceRespawn;
        return route().pointGoing(repeat() == Repeat::cycle ? lapsIn(seconds, period_).rest : seconds);
    }

    std::vector<Stretch> schedule() const override {
        std::vector<Stretch> all = route().stretches();
        const double wait = period_ - route().duration();
        if (wait > timeRounding) all.push_back({Stretch::Kind::wait, route().duration(), wait});
        return all;
    }

    double period() const override { return period_; }
    const RunRule* runRule() const override { return &rule_; }

private:
    RunRule rule_;
    double period_ = 0;
    double headStart_ = 0;  // s
};

/// `Progress::from` is the end that it is at or coming from.
class TriggeredPathMover final : public PathMover {
public:
    explicit TriggeredPathMover(const Path& path)
        : PathMover(path), start_(path.start), delay_(path.delay), returnAfter_(path.returnAfter) {}

    Vec2 offsetAt(const Clock& /*clock*/, const Progress& progress) const override {
        const double seconds = progress.stage == travelling ? progress.seconds : 0;
        return progress.from == home ? route().pointGoing(seconds) : route().pointReturning(seconds);
    }

    bool isTriggered() const override { return true; }

    bool advance(Progress& progress, const Stimulus& stimulus, double dt) const override {
        if (progress.stage == resting && setsOff(progress, stimulus))
            progress = {.stage = delaying, .from = progress.from};
        progress.seconds += dt;
        if (progress.stage == delaying) finishStage(progress, delay_, travelling);
        if (progress.stage == travelling) travel(progress);
        if (progress.stage == resting) rest(progress, stimulus);
        return false;
    }

private:
    enum Stage : std::int32_t { resting, delaying, travelling };
    enum End : std::int32_t { home, farEnd };

    bool setsOff(const Progress& progress, const Stimulus& stimulus) const {
        if (repeat() == Repeat::once && progress.from == farEnd) return false;
        return start_ == Start::onBoard ? stimulus.boarded : stimulus.switched;
    }

    void travel(Progress& progress) const {
        if (!finishStage(progress, route().duration(), resting)) return;
        progress.from = progress.from == home && repeat() != Repeat::cycle ? farEnd : home;
        if (progress.from == home) progress.seconds = 0;
    }

    void rest(Progress& progress, const Stimulus& stimulus) const {
        if (!returnAfter_ || repeat() != Repeat::pingPong || progress.from == home || stimulus.ridden)
            progress.seconds = 0;
        else if (finishStage(progress, *returnAfter_, travelling))
            travel(progress);
    }

    Start start_;
    double delay_;
    std::optional<double> returnAfter_;
};

}  // namespace

std::optional<StraightRun> straightRunOf(std::string_view kind, const Mover& mover, double seconds) {
    if (kind != "path" || !mover.repeats()) return std::nullopt;
    return static_cast<const RepeatingPathMover&>(mover).straightRunAt(seconds);
}

std::unique_ptr<Mover> makeMover(const Path& path, const Mount& /*mount*/) {
    if (path.nodes.size() < 2) return nullptr;
    if (path.start == Start::whileTrue) return std::make_unique<WhilePathMover>(path);
    if (path.start != Start::always) return std::make_unique<TriggeredPathMover>(path);
    if (path.repeat == Repeat::once) return std::make_unique<OncePathMover>(path);
    return std::make_unique<RepeatingPathMover>(path);
}

}  // namespace ledge
