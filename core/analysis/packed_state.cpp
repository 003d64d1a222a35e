#include "analysis/packed_state.h"

#include <cstring>

#include "sim/state_members.h"

namespace ledge {
namespace {

constexpr std::size_t allocatorBytes = 16;  // that each block on the heap costs besides its content
constexpr std::size_t usualBytes = 512;
constexpr unsigned scalarsInGroup = 8;

template <typename T>
std::size_t heapBytesOf(const T& value) {
    std::size_t bytes = 0;
    if constexpr (std::is_trivially_copyable_v<T>) {
        return 0;
    } else if constexpr (sim::Pointer<T>) {
        if (value) bytes = allocatorBytes + sizeof(*value) + heapBytesOf(*value);
    } else if constexpr (sim::HasMembers<T>) {
        sim::forEachMember(value, [&](const auto& member) { bytes += heapBytesOf(member); });
    } else {
        bytes = allocatorBytes;
        for (const auto& item : value) bytes += sizeof(item) + heapBytesOf(item);
    }
    return bytes;
}

}  // namespace

class PackedState::Writer {
public:
    explicit Writer(PackedState& packed) : packed_(packed) {}

    template <typename T>
    void write(const T& value) {
        if constexpr (sim::Scalar<T>) {
            writeScalar(value);
        } else if constexpr (sim::HasMembers<T>) {
            sim::forEachMember(value, [this](const auto& member) { this->write(member); });
        } else if constexpr (sim::Pointer<T>) {
            write(value != nullptr);
            if (value) share(value, heapBytesOf(value));
        } else {
            if constexpr (!sim::FixedList<T>) write(static_cast<std::uint32_t>(value.size()));
            for (const auto& item : value) write(item);
        }
    }

    void finish() {
        packed_.bytes_ = std::make_unique<std::uint8_t[]>(size_);
        std::memcpy(packed_.bytes_.get(), bytes_.data(), size_);
        packed_.extraBytes_ += allocatorBytes + size_;
    }

private:
    template <typename T>
    void writeScalar(T value) {
        if (size_ + 1 + sizeof(T) > bytes_.size()) bytes_.resize(2 * bytes_.size());
        const unsigned bit = scalars_++ % scalarsInGroup;
        if (bit == 0) group_ = size_++;
        std::uint64_t bits = 0;  // so that -0 is not taken for 0
        std::memcpy(&bits, &value, sizeof(T));
        if (bits == 0) return;
        bytes_[group_] |= static_cast<std::uint8_t>(1U << bit);
        std::memcpy(&bytes_[size_], &value, sizeof(T));
        size_ += sizeof(T);
    }

    void share(std::shared_ptr<const void> pointer, std::size_t bytes) {
        if (!packed_.shared_) packed_.shared_ = std::make_unique<Shared>();
        packed_.shared_->push_back(std::move(pointer));
        packed_.extraBytes_ += sizeof(Shared) + 3 * allocatorBytes + bytes;
    }

    PackedState& packed_;
    std::vector<std::uint8_t> bytes_ = std::vector<std::uint8_t>(usualBytes);
    std::size_t size_ = 0;   // of what has been written
    std::size_t group_ = 0;  // where the present one starts
    unsigned scalars_ = 0;
};

class PackedState::Reader {
public:
    explicit Reader(const PackedState& packed) : packed_(packed), next_(packed.bytes_.get()) {}

    /// A list must be empty before it is read.
    template <typename T>
    void read(T& value) {
        if constexpr (sim::Scalar<T>) {
            readScalar(value);
        } else if constexpr (sim::HasMembers<T>) {
            sim::forEachMember(value, [this](auto& member) { this->read(member); });
        } else if constexpr (sim::Pointer<T>) {
            if (next<bool>())
                value = std::static_pointer_cast<typename T::element_type>((*packed_.shared_)[pointers_++]);
        } else if constexpr (sim::FixedList<T>) {
            for (auto& item : value) read(item);
        } else {
            for (auto left = next<std::uint32_t>(); left > 0; --left) value.append(next<typename T::value_type>());
        }
    }

private:
    template <typename T>
    T next() {
        T value{};
        read(value);
        return value;
    }

    template <typename T>
    void readScalar(T& value) {
        const unsigned bit = scalars_++ % scalarsInGroup;
        if (bit == 0) group_ = *next_++;
        value = {};
        if ((group_ >> bit & 1) == 0) return;
        std::memcpy(&value, next_, sizeof(T));
        next_ += sizeof(T);
    }

    const PackedState& packed_;
    const std::uint8_t* next_;
    std::uint8_t group_ = 0;  // the bits of the present one
    unsigned scalars_ = 0;
    std::size_t pointers_ = 0;
};

PackedState::PackedState(const sim::State& state) {
    Writer writer(*this);
    writer.write(state);
    writer.finish();
}

sim::State PackedState::unpacked() const {
    sim::State state;
    Reader(*this).read(state);
    return state;
}

}  // namespace ledge
