#include "sim/saved_state.h"

#include <bit>
#include <ledge/error.h>

#include "geometry/hasher.h"
#include "sim/game_members.h"

// The bytes are a signature, the fingerprint of the world or game, the scalars of each part, and a checksum of all
// those. Each scalar is written low byte first.
namespace ledge::sim {
namespace {

/// Differs between releases whose states differ. Count the number up when a member is added or changes its meaning.
std::uint64_t signature() { return Hasher().add(std::string_view("ledge-state"), 4).result(); }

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

template <typename... Parts>
std::vector<std::byte> bytesOfParts(std::uint64_t fingerprint, const Parts&... parts) {
    std::vector<std::byte> bytes;
    appendScalar(bytes, signature());
    appendScalar(bytes, fingerprint);
    const auto append = [&](auto scalar) { appendScalar(bytes, scalar); };
    (forEachScalar(parts, append), ...);
    appendScalar(bytes, checksumOf(bytes));
    return bytes;
}

/// `subject` is what the fingerprint is of.
template <typename... Parts>
void fillParts(std::span<const std::byte> bytes, const std::string& subject, std::uint64_t fingerprint,
               Parts&... parts) {
    std::span<const std::byte> checksum = bytes.last(std::min(bytes.size(), sizeof(std::uint64_t)));
    std::span<const std::byte> rest = bytes.first(bytes.size() - checksum.size());
    if (takeScalar<std::uint64_t>(checksum) != checksumOf(rest)) refuseState("is damaged");
    if (takeScalar<std::uint64_t>(rest) != signature()) refuseState("is from another release of Ledge");
    if (takeScalar<std::uint64_t>(rest) != fingerprint)
        refuseState("is of another " + subject + ", or of this one before it was changed");

    const auto take = [&]<typename T>(T& scalar) { scalar = takeScalar<T>(rest); };
    (fillFromScalars(parts, take), ...);
    if (!rest.empty()) refuseState("is from another release of Ledge");
}

/// Not that of its world even for a lone level, since the bytes hold more.
std::uint64_t savedFingerprintOf(const Game& game) { return Hasher().add(game.fingerprint()).result(); }

}  // namespace

std::vector<std::byte> saveState(const World& world, const LastStep& step) {
    return bytesOfParts(world.fingerprint(), step.before, step.after);
}

LastStep restoreState(const World& world, std::span<const std::byte> bytes) {
    LastStep step;
    fillParts(bytes, "level", world.fingerprint(), step.before, step.after);
    return step;
}

std::vector<std::byte> saveState(const Game& game, const LastGameStep& last) {
    return bytesOfParts(savedFingerprintOf(game), last.visit, last.step.before, last.step.after);
}

LastGameStep restoreState(const Game& game, std::span<const std::byte> bytes) {
    LastGameStep last;
    fillParts(bytes, "game", savedFingerprintOf(game), last.visit, last.step.before, last.step.after);
    return last;
}

}  // namespace ledge::sim
