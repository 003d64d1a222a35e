#pragma once

#include <algorithm>
#include <cstddef>
#include <cstring>
#include <memory>
#include <type_traits>

namespace ledge::sim {

/// A vector of plain values that allocates only past `Room` of them, so that a tick and a copy of a state do not.
template <typename T, std::size_t Room>
class InlineVector {
    static_assert(std::is_trivially_copyable_v<T>);

public:
    using value_type = T;

    InlineVector() noexcept {}  // NOLINT(modernize-use-equals-default): `= default` would let {} zero the storage
    InlineVector(const InlineVector& other) { copyIntoEmpty(other); }
    // NOLINTNEXTLINE(bugprone-unhandled-self-assignment): .ci/tidy does not parse the body where it is unused
    InlineVector& operator=(const InlineVector& other) {
        if (this == &other) return *this;
        size_ = 0;
        copyIntoEmpty(other);
        return *this;
    }
    ~InlineVector() { release(); }

    T* begin() { return data_; }
    T* end() { return data_ + size_; }
    const T* begin() const { return data_; }
    const T* end() const { return data_ + size_; }
    T& operator[](std::size_t index) { return data_[index]; }
    const T& operator[](std::size_t index) const { return data_[index]; }
    std::size_t size() const { return size_; }
    bool empty() const { return size_ == 0; }
    bool contains(const T& value) const { return std::find(begin(), end(), value) != end(); }

    void clear() { size_ = 0; }
    void truncate(std::size_t size) { size_ = std::min(size_, size); }
    T& append(T value) {
        reserve(size_ + 1);
        return *std::construct_at(data_ + size_++, value);
    }
    T& insert(const T* before, T value) {
        const std::ptrdiff_t index = before - data_;
        append(value);
        std::rotate(data_ + index, end() - 1, end());
        return data_[index];
    }
    template <typename Predicate>
    void eraseIf(Predicate unwanted) {
        size_ = static_cast<std::size_t>(std::remove_if(begin(), end(), unwanted) - begin());
    }

    friend bool operator==(const InlineVector& a, const InlineVector& b) {
        return std::equal(a.begin(), a.end(), b.begin(), b.end());
    }

private:
    static constexpr std::size_t itemBytes = sizeof(T);  // NOLINT(bugprone-sizeof-expression): T may be a pointer

    void copyIntoEmpty(const InlineVector& other) {
        if (other.size_ == 0) return;
        reserve(other.size_);
        size_ = other.size_;
        std::memcpy(static_cast<void*>(data_), other.data_, size_ * itemBytes);
    }
    void reserve(std::size_t wanted) {
        if (wanted <= capacity_) return;
        const std::size_t capacity = std::max(wanted, 2 * capacity_);
        T* larger = std::allocator<T>().allocate(capacity);
        std::memcpy(static_cast<void*>(larger), data_, size_ * itemBytes);
        release();
        data_ = larger;
        capacity_ = capacity;
    }
    void release() {
        if (capacity_ > Room) std::allocator<T>().deallocate(data_, capacity_);
    }

    T* data_ = reinterpret_cast<T*>(storage_);
    std::size_t size_ = 0;
    std::size_t capacity_ = Room;
    alignas(T) std::byte storage_[Room * itemBytes];
};

}  // namespace ledge::sim
