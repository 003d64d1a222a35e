#pragma once

#include <algorithm>
#include <boost/unordered/unordered_flat_map.hpp>
#include <cmath>
#include <cstdint>

#include "geometry/hasher.h"
#include "sim/members.h"

namespace ledge::solver {

/// A hash of several values, in order.
class Key {
public:
    template <typename... Whole>
    Key& add(Whole... parts) {
        hasher_.add(parts...);
        return *this;
    }
    /// Adds all that is in a part of the state.
    template <typename Value>
    Key& addWhole(const Value& value) {
        sim::forEachScalar(value, [this](auto scalar) { hasher_.add(scalar); });
        return *this;
    }
    /// Adds each member of a struct that is not in `listed`, a tuple of pointers to members. So one that is new counts.
    template <const auto& listed, typename Struct, std::size_t index = 0>
    Key& addAllBut(const Struct& value) {
        if constexpr (index == sim::countMembers<Struct>()) {
            return *this;
        } else {
            constexpr auto member = std::get<index>(sim::membersOf<Struct>);
            constexpr auto isListed = [](auto... list) {
                return sim::timesListed(std::get<index>(sim::membersOf<Struct>), list...) > 0;
            };
            if constexpr (!std::apply(isListed, listed)) addWhole(value.*member);
            return addAllBut<listed, Struct, index + 1>(value);
        }
    }
    /// Adds which interval of that width holds the number.
    Key& addCell(double number, double width) {
        constexpr double limit = 1e18;
        return add(static_cast<std::int64_t>(std::clamp(std::floor(number / width + 0.5), -limit, limit)));
    }

    std::uint64_t value() const { return hasher_.result(); }

    friend bool operator==(const Key& a, const Key& b) { return a.value() == b.value(); }

private:
    Hasher hasher_;
};

/// A key is a hash already.
struct KeyHash {
    using is_avalanching = void;
    std::size_t operator()(const Key& key) const { return static_cast<std::size_t>(key.value()); }
};

/// Unlike `std::unordered_map` it is one block, so millions of keys are freed at once.
template <typename Mapped>
using KeyMap = boost::unordered_flat_map<Key, Mapped, KeyHash>;

template <typename Mapped>
std::size_t bytesOf(const KeyMap<Mapped>& map) {
    return map.bucket_count() * (sizeof(typename KeyMap<Mapped>::value_type) + 1);
}

}  // namespace ledge::solver
