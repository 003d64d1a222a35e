#include "motion/kinds/kind_fields.h"

namespace ledge {

KindFields<Pendulum> kindFields(const Pendulum& /*kind*/) {
    Fields<Pendulum> fields = {
        tag<Pendulum>("kind"),
        field(&Pendulum::length, "length", as::number("px", as::extents), "How far below its position it hangs."),
        field(&Pendulum::swing, "swing", as::number("deg", {0, 180}), "How far it swings to each side."),
        field(&Pendulum::period, "period", as::duration, "How long a swing there and back takes."),
        field(&Pendulum::phase, "phase", as::phase, "Where it starts: 0 is the left end and 0.5 the right."),
    };
    return {makeTable("pendulum", "Swings from the platform's position, and stays level.", std::move(fields))};
}

}  // namespace ledge
