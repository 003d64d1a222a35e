#pragma once

#include <map>
#include <span>

#include "analysis/problems/problem.h"
#include "fields/input_error.h"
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

    /// Adds them to a list, and puts that in order of code. `world` is that of the whole level, and `brought` are
    /// the counters that other levels of its project may have raised.
    void addTo(Problems& problems, const sim::World& world, std::span<const std::string> brought = {}) const;
    /// Those that do not depend on what else a level holds.
    Problems inAnyLevel() const;

private:
    struct Finding {
        Problem problem;
        std::optional<sim::CounterId> unlessWritten = {};
    };

    std::multimap<std::string, Finding> findings_;  // by object
};

Problems findUnknownKeys(const Level& level);

Problem invalidField(const InputError& error);

}  // namespace ledge
