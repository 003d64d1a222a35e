#include <charconv>
#include <cstdio>
#include <cstdlib>

// Takes the place of libc++'s, whose tables are 10 kB that gzip cannot shrink. It is slow, but the module writes
// numbers only in messages and descriptions. Its one caller, `toText`, asks for the scientific format and gives it
// room.
std::to_chars_result std::to_chars(char* first, char* last, double number, std::chars_format /*format*/) {
    constexpr int alwaysEnough = 16;  // digits after the point
    for (int precision = 0;; ++precision) {
        const int length = std::snprintf(first, last - first, "%.*e", precision, number);
        if (precision == alwaysEnough || std::strtod(first, nullptr) == number) return {first + length, {}};
    }
}
