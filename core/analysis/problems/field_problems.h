#pragma once

#include <map>

#include "analysis/problems/problem.h"
#include "sim/world.h"

namespace ledge {

/// The problems that show in what a level's fields say, which a world does not keep: unknown keys, legs of no length
/// and counters that nothing writes. After an edit only the objects that it changed need be read again.
class FieldProblems {
public:
    FieldProblems() = default;
    explicit FieldProblems(const Level& level) { read(level); }

    /// Takes in a level's settings, in place of those read before, and any of its objects that it does not hold yet.
    void read(const Level& part);
    void forget(const std::string& object);

    /// Adds them to a list, and puts that in order of code. `world` is that of the whole level.
    void addTo(Problems& problems, const sim::World& world) const;

private:
    struct Finding {
        Problem problem;
        std::optional<sim::CounterId> unlessWritten = {};
    };

    std::multimap<std::string, Finding> findings_;  // by object
};

Problems findUnknownKeys(const Level& level);

}  // namespace ledge
