#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <utility>
#include <vector>

#include "sim/hasher.h"

namespace ledge::solver {

/// A hash of several whole numbers, in order.
class Key {
public:
    template <typename... Whole>
    Key& add(Whole... parts) {
        hasher_.add(parts...);
        return *this;
    }
    /// Adds which interval of that width holds the number.
    Key& addCell(double number, double width) {
        constexpr double limit = 1e18;
        return add(static_cast<std::int64_t>(std::clamp(std::floor(number / width + 0.5), -limit, limit)));
    }

    /// Never 0.
    std::uint64_t value() const { return hasher_.result() | 1; }

private:
    sim::Hasher hasher_;
};

/// A number for each key. Unlike `std::unordered_map` it is one block, so millions of keys are freed at once.
class KeyTable {
public:
    /// Adds the key with `initial` if it is new. The reference lasts until the next call.
    double& at(Key key, double initial) {
        if (4 * ++used_ > 3 * slots_.size()) grow();
        Slot& slot = slotOf(key.value());
        if (slot.key == 0)
            slot = {key.value(), initial};
        else
            --used_;
        return slot.number;
    }

    std::size_t bytesUsed() const { return slots_.size() * sizeof(Slot); }

private:
    struct Slot {
        std::uint64_t key = 0;
        double number = 0;
    };

    Slot& slotOf(std::uint64_t key) {
        for (std::uint64_t probe = key >> 8;; ++probe) {
            Slot& slot = slots_[probe & (slots_.size() - 1)];
            if (slot.key == key || slot.key == 0) return slot;
        }
    }
    void grow() {
        for (const Slot& slot : std::exchange(slots_, std::vector<Slot>(2 * slots_.size())))
            if (slot.key != 0) slotOf(slot.key) = slot;
    }

    std::vector<Slot> slots_ = std::vector<Slot>(1024);  // a power of two
    std::size_t used_ = 0;
};

}  // namespace ledge::solver
