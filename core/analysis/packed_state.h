#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "sim/state.h"

namespace ledge {

/// A whole state in a fraction of the room. It follows the state's list of members, so it cannot leave one out.
class PackedState {
public:
    PackedState() = default;
    explicit PackedState(const sim::State& state);

    sim::State unpacked() const;
    /// What it holds on the heap, roughly. What states share is counted for each of them.
    std::size_t extraBytes() const { return extraBytes_; }

private:
    using Shared = std::vector<std::shared_ptr<const void>>;
    class Writer;
    class Reader;

    /// The scalars in groups of eight. A group starts with a bit for each, and only those that are not 0 follow.
    std::unique_ptr<std::uint8_t[]> bytes_;
    std::unique_ptr<Shared> shared_;  // what the state points to, which is not copied; null if there is none
    std::size_t extraBytes_ = 0;
};

}  // namespace ledge
