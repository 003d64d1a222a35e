#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "analysis/tuning/field_change.h"
#include "sim/world.h"

namespace ledge::tuning {

enum class ChangeKind : std::uint8_t { width, trackEnd, pace, wait, phase, edge, runSpeed, jumpHeight, airJumps };

/// A number that tuning may change.
struct TunableField {
    ChangeKind kind = ChangeKind::width;
    std::string path;                 // as `withField` takes it
    Value value;                      // as it stands, for the first of a group; null if it is absent
    std::string name;                 // for people, such as "the wait at node 1"
    std::string_view unit = {};       // with a space before it
    std::optional<int> element = {};  // which of a pair; of a `rect`, its left, top or right edge
};

/// One field changed in one direction, by ever more.
struct Adjustment {
    struct Step {
        double value = 0;
        double size = 0;  // 1 is about a jump's length, twice or half the pace, or a wait of 2 s
    };

    std::vector<const Object*> objects;  // a group of platforms, or one solid or hazard; none for the hero
    TunableField field;
    std::vector<Step> steps;  // never empty

    bool changesTiming() const {
        return field.kind == ChangeKind::pace || field.kind == ChangeKind::wait || field.kind == ChangeKind::phase;
    }
};

/// What one step of an adjustment does to a level.
struct Candidate {
    ChangeKind kind = ChangeKind::width;
    double size = 0;
    std::vector<Object> objects = {};            // as they become
    std::optional<LevelSettings> settings = {};  // the same
    std::vector<FieldChange> changes = {};
    std::string description = {};
};

/// None if the level would not be valid, as when waits no longer fit in a period.
std::optional<Candidate> candidateOf(const Adjustment& adjustment, std::size_t step, const LevelSettings& settings);

sim::World withCandidate(const sim::World& world, const Candidate& candidate);
void applyCandidate(Level& level, const Candidate& candidate);

}  // namespace ledge::tuning
