#include "motion/motion_edits.h"

#include <cstddef>
#include <utility>

#include "motion/timing.h"

namespace ledge {
namespace {

template <std::size_t... Index>
std::optional<Motion> defaultMotionOf(std::string_view kind, std::index_sequence<Index...> /*kinds*/) {
    for (const Motion& motion : {Motion(std::in_place_index<Index>)...})
        if (kindOf(motion) == kind) return motion;
    return std::nullopt;
}

Gist gistOf(const Motion& motion, const Mount& mount) {
    return std::visit(
        [&](const auto& kind) {
            if constexpr (requires { kind.gist(mount); }) return kind.gist(mount);
            return Gist();
        },
        motion);
}

}  // namespace

void translate(Motion& motion, Vec2 by) {
    std::visit(
        [&](auto& kind) {
            if constexpr (requires { kind.translate(by); }) kind.translate(by);
        },
        motion);
}

void mirror(Motion& motion, Axis axis, double about) {
    std::visit(
        [&](auto& kind) {
            if constexpr (requires { kind.mirror(axis, about); }) kind.mirror(axis, about);
        },
        motion);
}

void reverse(Motion& motion) {
    std::visit(
        [](auto& kind) {
            if constexpr (requires { kind.reverse(); }) kind.reverse();
        },
        motion);
}

void setPeriod(Motion& motion, const Mount& mount, double seconds) {
    if (!(seconds > 0)) return;
    std::visit(
        [&](auto& kind) {
            if constexpr (requires { kind.setPeriod(mount, seconds); }) kind.setPeriod(mount, seconds);
        },
        motion);
}

void fixPeriod(Motion& motion, const Mount& mount) {
    std::visit(
        [&](auto& kind) {
            if constexpr (requires { kind.fixPeriod(mount); }) kind.fixPeriod(mount);
        },
        motion);
}

std::optional<double> phaseOf(const Motion& motion) {
    return std::visit(
        [](const auto& kind) {
            std::optional<double> phase;
            if constexpr (requires { kind.phase; }) phase = kind.phase;
            if constexpr (requires { kind.hasPhase(); }) phase = kind.hasPhase() ? phase : std::nullopt;
            return phase;
        },
        motion);
}

void setPhase(Motion& motion, double phase) {
    if (!phaseOf(motion)) return;
    std::visit(
        [&](auto& kind) {
            if constexpr (requires { kind.phase; }) kind.phase = lapsIn(phase, 1).rest;
        },
        motion);
}

bool dependsOnBounds(const Motion& motion) {
    return std::visit(
        [](const auto& kind) {
            if constexpr (requires { kind.dependsOnBounds(); }) return kind.dependsOnBounds();
            return false;
        },
        motion);
}

Motion converted(const Motion& motion, std::string_view kind, const Mount& mount) {
    std::optional<Motion> result = defaultMotionOf(kind, std::make_index_sequence<std::variant_size_v<Motion>>());
    if (!result || result->index() == motion.index()) return motion;
    const Gist gist = gistOf(motion, mount);
    std::visit(
        [&](auto& other) {
            if constexpr (requires { other.adopt(gist); }) other.adopt(gist);
        },
        *result);
    return *result;
}

}  // namespace ledge
