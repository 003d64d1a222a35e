#include "motion/motion.h"

namespace ledge {

std::unique_ptr<Mover> makeMover(const Motion& motion, const Mount& mount) {
    return std::visit(
        [&]<typename Kind>(const Kind& kind) -> std::unique_ptr<Mover> {
            if constexpr (std::is_same_v<Kind, Still>) {
                return nullptr;
            } else {
                // Picked by its exact type: a kind with no overload would otherwise convert to Motion and come back
                // here.
                std::unique_ptr<Mover> (*const make)(const Kind&, const Mount&) = makeMover;
                return make(kind, mount);
            }
        },
        motion);
}

bool waitsForRider(const Motion& motion) {
    return std::visit(
        [](const auto& kind) {
            if constexpr (requires { kind.waitsForRider(); }) return kind.waitsForRider();
            return false;
        },
        motion);
}

}  // namespace ledge
