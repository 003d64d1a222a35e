#include "motion/kinds/kind_fields.h"

namespace ledge {

KindFields<Vanishing> kindFields(const Vanishing& /*kind*/) {
    Fields<Vanishing> fields = {
        tag<Vanishing>("kind"),
        field(&Vanishing::delay, "delay", as::pause, "From being boarded to giving way."),
        field(&Vanishing::speed, "speed", as::number("px/s", {0, limits::speed}),
              "How fast it drops; at 0 it disappears in place."),
        field(&Vanishing::returnAfter, "returnAfter", as::pause, "From giving way to being home again."),
    };
    return {makeTable("vanishing", "Gives way soon after it is boarded, and comes back.", std::move(fields))};
}

}  // namespace ledge
