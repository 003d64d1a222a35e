#include "motion/kinds/kind_fields.h"

namespace ledge {

KindFields<Falling> kindFields(const Falling& /*kind*/) {
    Fields<Falling> fields = {
        tag<Falling>("kind"),
        field(&Falling::speed, "speed", as::speed, "How fast it sinks."),
        field(&Falling::depth, "depth", as::distance, "How far it can sink.").whenAbsent("no limit"),
        field(&Falling::riseSpeed, "riseSpeed", as::speed, "How fast it rises.").whenAbsent("same as speed"),
        field(&Falling::partner, "partner", as::id,
              "Another falling surface, with which it makes a pulley: the heavier sinks, and the other rises.")
            .whenAbsent("none")
            .since(2),
    };
    return {makeTable("falling", "Sinks while the hero is on it, and otherwise rises home.", std::move(fields)),
            [](Falling& falling, const Mount&) { falling.riseSpeed = falling.riseSpeed.value_or(falling.speed); }};
}

}  // namespace ledge
