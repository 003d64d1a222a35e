#include <array>

#include "motion/kinds/kind_fields.h"

namespace ledge {

static void decode(Interval& interval, const Input& input, const FieldInfo& info) {
    if (!input.value().isList() || input.items().size() != 2) input.refuseAsNot("[low, high]");
    const Interval given = {input.item(0).number(info.range), input.item(1).number(info.range)};
    if (given.high - given.low < limits::smallest) input.refuseAsNot("[low, high] with low below high");
    interval = given;
}

static Value encode(Interval interval, const FieldInfo& /*info*/) { return Items{interval.low, interval.high}; }

KindFields<Looping> kindFields(const Looping& /*kind*/) {
    static constexpr std::array<std::string_view, 4> directionNames = {"down", "up", "left", "right"};
    Fields<Looping> fields = {
        tag<Looping>("kind"),
        field(&Looping::direction, "direction", as::choice(directionNames), "Which way it moves."),
        field(&Looping::speed, "speed", as::speed, "How fast it moves."),
        field(&Looping::period, "period", as::duration, "How long a lap takes. The speed is scaled to fit.")
            .whenAbsent("by speed")
            .since(2),
        field(&Looping::span, "span", {FieldType::interval, "px", as::coordinates},
              "Where it wraps, in level coordinates along its direction.")
            .whenAbsent("just outside the bounds"),
        field(&Looping::phase, "phase", as::phase, "The share of a lap on from its position at which it starts."),
    };
    return {makeTable("looping", "Moves one way for ever, and wraps round.", std::move(fields)),
            [](Looping& looping, const Mount& mount) { looping.span = spanOf(looping, mount); }};
}

}  // namespace ledge
