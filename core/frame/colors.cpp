#include "frame/colors.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <cstdint>

#include "sim/counters.h"

namespace ledge::colors {
namespace {

struct NamedColor {
    std::string_view name;
    Color color;
};

constexpr std::array kindColors{
    NamedColor{"path", {0x4f, 0xa8, 0xf5}},     NamedColor{"ellipse", {0xb3, 0x8c, 0xf5}},
    NamedColor{"looping", {0x3f, 0xd0, 0xc0}},  NamedColor{"vanishing", {0xf5, 0x8f, 0xbd}},
    NamedColor{"falling", {0xf5, 0x9e, 0x4c}},  NamedColor{"elevator", {0xb5, 0xd9, 0x5a}},
    NamedColor{"pendulum", {0xe6, 0xd2, 0x7a}}, NamedColor{"seesaw", {0xf0, 0x8a, 0x78}},
};

/// Neighbours are far apart in hue. A name with no colour in it gets one of the first `sharedCounterColors`.
constexpr std::array counterColors{
    NamedColor{"orange", {0xff, 0x94, 0x3d}}, NamedColor{"cyan", {0x3f, 0xd6, 0xe0}},
    NamedColor{"pink", {0xff, 0x7f, 0xc4}},   NamedColor{"green", {0x5c, 0xd6, 0x62}},
    NamedColor{"purple", {0xb4, 0x7c, 0xff}}, NamedColor{"red", {0xf5, 0x52, 0x52}},
    NamedColor{"blue", {0x4f, 0x90, 0xff}},   NamedColor{"yellow", {0xf5, 0xe6, 0x4a}},
    NamedColor{"violet", {0xb4, 0x7c, 0xff}}, NamedColor{"gold", gold},
    NamedColor{"silver", {0xc4, 0xcc, 0xda}}, NamedColor{"white", {0xf4, 0xf4, 0xf4}},
};
constexpr std::size_t sharedCounterColors = 7;

bool isSmallLetter(char c) { return c >= 'a' && c <= 'z'; }
bool isCapital(char c) { return c >= 'A' && c <= 'Z'; }

/// Takes the first word off a name such as "big_redKey". It is empty if the name starts with no letter.
std::string_view takeWord(std::string_view& name) {
    std::size_t end = 0;
    while (end < name.size() && isCapital(name[end])) ++end;
    while (end < name.size() && isSmallLetter(name[end])) ++end;
    const std::string_view word = name.substr(0, end);
    name.remove_prefix(std::max<std::size_t>(end, 1));
    return word;
}

const Color* colorNamedIn(std::string_view name) {
    const auto isSameLetter = [](char any, char small) { return any == small || any - 'A' == small - 'a'; };
    while (!name.empty()) {
        const std::string_view word = takeWord(name);
        for (const NamedColor& entry : counterColors)
            if (std::ranges::equal(word, entry.name, isSameLetter)) return &entry.color;
    }
    return nullptr;
}

std::uint8_t nearestChannel(double value) { return static_cast<std::uint8_t>(std::clamp(value + 0.5, 0.0, 255.0)); }

}  // namespace

Color ofKind(std::string_view kind) {
    for (const NamedColor& entry : kindColors)
        if (entry.name == kind) return entry.color;
    return stillPlatform;
}

Color ofCounter(std::string_view name) {
    if (name == "coin" || name == "coins") return gold;
    if (const Color* named = colorNamedIn(name)) return *named;

    const std::string_view digits = name.substr(name.find_last_not_of("0123456789") + 1);
    std::uint32_t number = 1;
    std::from_chars(digits.data(), digits.data() + digits.size(), number);
    const std::string_view stem = name.substr(0, name.find_last_not_of("0123456789-_ ") + 1);
    const std::uint64_t first = static_cast<std::uint64_t>(sim::counterIdOf(stem)) % sharedCounterColors;
    return counterColors[(first + number) % sharedCounterColors].color;
}

std::optional<Color> parse(std::string_view written) {
    if (!written.starts_with('#')) return std::nullopt;
    const char* end = written.data() + written.size();
    std::uint32_t bits = 0;
    if (std::from_chars(written.data() + 1, end, bits, 16).ptr != end) return std::nullopt;
    const auto byte = [bits](int place) { return static_cast<std::uint8_t>(bits >> (8 * place)); };
    const auto digit = [bits](int place) { return static_cast<std::uint8_t>((bits >> (4 * place) & 0xfU) * 0x11); };
    switch (written.size() - 1) {
        case 3:
            return Color{digit(2), digit(1), digit(0)};
        case 6:
            return Color{byte(2), byte(1), byte(0)};
        case 8:
            return Color{byte(2), byte(1), byte(0), byte(3)};
        default:
            return std::nullopt;
    }
}

Color backgroundOf(const Art& art) { return parse(art.background, background); }

Color faded(Color color, double opacity) {
    color.alpha = nearestChannel(color.alpha * opacity);
    return color;
}

Color mixed(Color from, Color to, double share) {
    const auto mix = [share](double a, double b) { return nearestChannel(a + (b - a) * share); };
    return {mix(from.red, to.red), mix(from.green, to.green), mix(from.blue, to.blue), mix(from.alpha, to.alpha)};
}

Color lit(Color color, double share) { return mixed(color, {255, 255, 255, color.alpha}, share); }

Color shaded(Color color, double share) { return mixed(color, {12, 14, 24, color.alpha}, share); }

}  // namespace ledge::colors
