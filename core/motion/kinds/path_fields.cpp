#include <array>

#include "fields/json.h"
#include "motion/kinds/kind_fields.h"

namespace ledge {
namespace {

constexpr std::array<std::string_view, 3> repeatNames = {"pingPong", "cycle", "once"};
constexpr std::array<std::string_view, 4> startNames = {"always", "onBoard", "onSwitch", "while"};
constexpr std::array<int, 4> startsSince = {1, 1, 1, 2};

Table<PathNode> nodeTable() {
    Fields<PathNode> fields = {
        field(&PathNode::at, "at", as::point, "Where it is, from the platform's position.").required(),
        field(&PathNode::wait, "wait", as::pause, "How long the platform stops each time that it arrives."),
        field(&PathNode::in, "in", as::point, "The Bézier handle of the leg that arrives, from the node."),
        field(&PathNode::out, "out", as::point, "The Bézier handle of the leg that leaves, from the node."),
        field(&PathNode::speed, "speed", as::speed, "The speed on the leg to the next node.").whenAbsent("the path's"),
        field(&PathNode::time, "time", as::duration, "How long the leg to the next node takes.")
            .insteadOf("speed")
            .whenAbsent("by speed"),
        field(&PathNode::easing, "easing", as::choice(easingNames()), "The easing of the leg to the next node.")
            .whenAbsent("the path's"),
    };
    return makeTable("node", "A point of a path, and the leg that leaves it.", std::move(fields));
}

void checkWaits(const Path& path, const Input& input) {
    if (path.period && path.waitsInPeriod() > *path.period - limits::smallest)
        input.member("period").report("must be longer than its waits, which take " + toText(path.waitsInPeriod()) +
                                      " s, but is " + toText(*path.period));
}

}  // namespace

KindFields<Path> kindFields(const Path& /*kind*/) {
    Fields<Path> fields = {
        tag<Path>("kind"),
        field(&Path::speed, "speed", as::speed, "The speed on a leg that has no speed or time of its own."),
        field(&Path::period, "period", as::duration,
              "How long a lap, a trip there and back, or a once path takes. The legs are scaled to fit; waits stay.")
            .whenAbsent("by speed")
            .since(2),
        field(&Path::easing, "easing", as::choice(easingNames()), "How a leg speeds up and slows down."),
        field(&Path::repeat, "repeat", as::choice(repeatNames), "To and fro, round by a closing leg, or just once."),
        field(&Path::phase, "phase", as::phase, "The share of a period already gone at tick 0."),
        field(&Path::start, "start", as::choice(startNames),
              "Runs by itself, makes a trip when boarded or switched, or runs while a condition holds.")
            .choicesSince(startsSince),
        field(&Path::condition, "while", as::condition,
              "It travels on while this holds. Otherwise a pingPong path goes back, and any other pauses.")
            .whenAbsent("always")
            .onlyWith("start", "while")
            .since(2),
        field(&Path::delay, "delay", as::pause, "From being boarded or switched to setting off."),
        field(&Path::returnAfter, "returnAfter", as::pause,
              "How long a triggered pingPong platform rests empty at its far end before it goes home.")
            .whenAbsent("never"),
        listField(&Path::nodes, "nodes", nodeTable(), 2, "The points that it travels through.").required(),
    };
    return {makeTable("path", "Travels along straight or curved legs.", std::move(fields), checkWaits)};
}

}  // namespace ledge
