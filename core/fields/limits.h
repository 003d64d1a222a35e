#pragma once

#include <cstddef>
#include <cstdint>

// What a file may hold. Past one of these it is refused, so nothing that follows need guard against it.
namespace ledge::limits {

constexpr std::size_t fileMegabytes = 256;
constexpr std::size_t fileBytes = fileMegabytes << 20;
constexpr std::size_t nesting = 64;
constexpr std::size_t objects = 1'000'000;
constexpr std::int64_t cells = 16'777'216;  // of one terrain: its rows by its longest row
constexpr std::size_t ancestors = 16;
constexpr double count = 1e9;              // what one object adds to a counter, or asks of it
constexpr double coordinate = 10'000'000;  // px
constexpr double speed = 100'000;          // px/s

/// The least that counts as above 0. Dividing by it cannot overflow.
constexpr double smallest = 1e-9;

}  // namespace ledge::limits
