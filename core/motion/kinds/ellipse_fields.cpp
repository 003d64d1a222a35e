#include "motion/kinds/kind_fields.h"

namespace ledge {

KindFields<Ellipse> kindFields(const Ellipse& /*kind*/) {
    Fields<Ellipse> fields = {
        tag<Ellipse>("kind"),
        field(&Ellipse::radii, "radii", as::size, "Half its width and height, around the platform's position.")
            .required(),
        field(&Ellipse::period, "period", as::duration, "How long a lap takes."),
        field(&Ellipse::speed, "speed", as::speed, "The speed along the curve.")
            .insteadOf("period")
            .whenAbsent("by period"),
        field(&Ellipse::clockwise, "clockwise", as::flag, "Which way it goes round on screen."),
        field(&Ellipse::phase, "phase", as::phase, "Where it starts: 0 is the top and 0.5 the bottom."),
    };
    return {makeTable("ellipse", "Goes round at a constant speed, and stays level.", std::move(fields))};
}

}  // namespace ledge
