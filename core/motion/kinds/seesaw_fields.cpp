#include "motion/kinds/kind_fields.h"

namespace ledge {

KindFields<Seesaw> kindFields(const Seesaw& /*kind*/) {
    Fields<Seesaw> fields = {
        tag<Seesaw>("kind").since(2),
        field(&Seesaw::maxAngle, "maxAngle", as::number("deg", {0, 180}), "How far it can turn each way."),
        field(&Seesaw::speed, "speed", as::number("deg/s", {0, limits::speed, true}),
              "How fast it turns with the hero at one end, and back to level with nothing on it."),
    };
    return {
        makeTable("seesaw", "Turns about its centre under the weight of the hero and of props.", std::move(fields))};
}

}  // namespace ledge
