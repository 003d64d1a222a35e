#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <iterator>
#include <ledge/game.h>
#include <ledge/ledge_c.h>
#include <string_view>

// Turns the arguments of C functions into C++ values. Each of these throws for one that is bad, with a message that
// calls it `name`, as the header does.
namespace ledge::c {

void requirePointer(const void* pointer, const char* name);

template <typename T>
T& pointee(T* pointer, const char* name) {
    requirePointer(pointer, name);
    return *pointer;
}

std::string_view stringArgument(const char* utf8, const char* name);
std::filesystem::path pathArgument(const char* utf8, const char* name);
std::string_view bytesArgument(const void* bytes, std::uint32_t size, const char* name);
Buttons buttonsArgument(std::uint32_t bits);
double shareArgument(double share);
Vec2 pointArgument(const ledge_vec2* point, const char* name);
Rect areaArgument(const ledge_rect* area, const char* name);
std::size_t levelArgument(const Game& game, std::uint32_t index);
/// The object of that id in the level that the hero is in.
ObjectView objectArgument(const Game& game, const char* id);

/// Says how many elements a list has, and whether they fit.
ledge_status reportCount(std::size_t elements, std::uint32_t capacity, std::uint32_t& count);

/// The caller's room for a list.
template <typename Element>
class ListArgument {
public:
    ListArgument(Element* out, std::uint32_t capacity, std::uint32_t* count)
        : out_(out), capacity_(capacity), count_(pointee(count, "The place for the count or size")) {
        if (capacity > 0) requirePointer(out, "A buffer with a capacity above 0");
    }

    ledge_status report(std::size_t elements) const { return reportCount(elements, capacity_, count_); }

    /// Converts nothing unless all fit.
    template <typename Items, typename Convert>
    ledge_status fill(const Items& items, Convert convert) const {
        if (const ledge_status status = report(std::size(items))) return status;
        Element* next = out_;
        for (const auto& item : items) *next++ = convert(item);
        return LEDGE_OK;
    }

    template <typename Items>
    ledge_status fill(const Items& items) const {
        return fill(items, [](auto item) { return static_cast<Element>(item); });
    }

private:
    Element* out_;
    std::uint32_t capacity_;
    std::uint32_t& count_;
};

}  // namespace ledge::c
