#include "sim/saved_state.h"

#include <bit>
#include <ledge/error.h>

#include "geometry/hasher.h"
#include "sim/state_members.h"

// The bytes are a signature, the world's fingerprint, the scalars of each state, and a checksum of all those. Each
// scalar is written low byte first.
namespace ledge::sim {
namespace {

/// Differs between releases whose states differ. Count the number up when a member is added or changes its meaning.
std::uint64_t signature() { return Hasher().add(std::string_view("ledge-state"), 3).result(); }

template <Scalar T>
void appendScalar(std::vector<std::byte>& bytes, T scalar) {
    std::uint64_t bits = 0;
    if constexpr (std::is_floating_point_v<T>)
        bits = std::bit_cast<std::uint64_t>(scalar);
    else if constexpr (sizeof(T) == 1)
        bits = std::bit_cast<std::uint8_t>(scalar);
    else
        bits = static_cast<std::uint64_t>(scalar);
    for (std::size_t i = 0; i < sizeof(T); ++i) bytes.push_back(static_cast<std::byte>(bits >> (8 * i)));
}

[[noreturn]] void refuseState(const std::string& cause) { throw Error("the saved state " + cause); }

/// Takes it from the front of the bytes.
template <Scalar T>
T takeScalar(std::span<const std::byte>& bytes) {
    if (bytes.size() < sizeof(T)) refuseState("is cut short");
    std::uint64_t bits = 0;
    for (std::size_t i = 0; i < sizeof(T); ++i) bits |= std::to_integer<std::uint64_t>(bytes[i]) << (8 * i);
    bytes = bytes.subspan(sizeof(T));
    if constexpr (std::is_floating_point_v<T>)
        return std::bit_cast<T>(bits);
    else
        return static_cast<T>(bits);
}

std::uint64_t checksumOf(std::span<const std::byte> bytes) {
    return Hasher().add(std::string_view(reinterpret_cast<const char*>(bytes.data()), bytes.size())).result();
}

}  // namespace

std::vector<std::byte> saveState(const World& world, const LastStep& step) {
    std::vector<std::byte> bytes;
    appendScalar(bytes, signature());
    appendScalar(bytes, world.fingerprint());
    for (const State* state : {&step.before, &step.after})
        forEachScalar(*state, [&](auto scalar) { appendScalar(bytes, scalar); });
    appendScalar(bytes, checksumOf(bytes));
    return bytes;
}

LastStep restoreState(const World& world, std::span<const std::byte> bytes) {
    std::span<const std::byte> checksum = bytes.last(std::min(bytes.size(), sizeof(std::uint64_t)));
    std::span<const std::byte> rest = bytes.first(bytes.size() - checksum.size());
    if (takeScalar<std::uint64_t>(checksum) != checksumOf(rest)) refuseState("is damaged");
    if (takeScalar<std::uint64_t>(rest) != signature()) refuseState("is from another release of Ledge");
    if (takeScalar<std::uint64_t>(rest) != world.fingerprint())
        refuseState("is of another level, or of this one before it was changed");

    LastStep step;
    for (State* state : {&step.before, &step.after})
        fillFromScalars(*state, [&]<typename T>(T& scalar) { scalar = takeScalar<T>(rest); });
    if (!rest.empty()) refuseState("is from another release of Ledge");
    return step;
}

}  // namespace ledge::sim
