#include "motion/kinds/kind_fields.h"

namespace ledge {

static void decode(Call& call, const Input& input, const FieldInfo& info) {
    if (input.value() == Value(false))
        call.enabled = false;
    else if (input.value().isList())
        decode(call.zone, input, info);
    else
        input.refuseAsNot("[left, top, width, height] or false");
}

static Value encode(const Call& call, const FieldInfo& info) { return call.enabled ? encode(call.zone, info) : false; }

namespace {

Table<Floor> floorTable() {
    Fields<Floor> fields = {
        field(&Floor::at, "at", as::point, "Where it is, from the platform's position.").required(),
        field(&Floor::call, "call", {FieldType::zone, "px", as::coordinates},
              "Where a standing hero calls the elevator, from the floor's point.")
            .whenAbsent("64 px to each side"),
    };
    return makeTable("floor", "A stop of an elevator.", std::move(fields));
}

void checkStartFloor(const Elevator& elevator, const Input& input) {
    if (!elevator.floors.empty() && elevator.startFloor >= std::ssize(elevator.floors))
        input.member("startFloor")
            .report("must be a floor from 0 to " + std::to_string(elevator.floors.size() - 1) + ", but is " +
                    std::to_string(elevator.startFloor));
}

void fillCallZones(Elevator& elevator, const Mount& mount) {
    for (Floor& floor : elevator.floors) floor.call.zone = callZoneOf(floor, mount.size);
}

}  // namespace

KindFields<Elevator> kindFields(const Elevator& /*kind*/) {
    Fields<Elevator> fields = {
        tag<Elevator>("kind"),
        field(&Elevator::speed, "speed", as::speed, "How fast it travels."),
        field(&Elevator::easing, "easing", as::choice(easingNames()), "How a trip speeds up and slows down."),
        field(&Elevator::delay, "delay", as::pause, "From being boarded to setting off."),
        field(&Elevator::startFloor, "startFloor", as::whole("", {0, 1e9}), "Where it starts, counted from 0."),
        listField(&Elevator::floors, "floors", floorTable(), 2, "Its stops, in order along its track.").required(),
    };
    return {makeTable("elevator", "Goes to the next floor when boarded, and comes when called.", std::move(fields),
                      checkStartFloor),
            fillCallZones};
}

}  // namespace ledge
