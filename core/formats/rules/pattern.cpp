#include "formats/rules/pattern.h"

#include <algorithm>
#include <array>

namespace ledge {
namespace {

enum class Glyph : std::uint8_t { gap, lower, upper, digit };

constexpr Glyph glyphOf(char c) {
    if (c >= 'A' && c <= 'Z') return Glyph::upper;
    if (c >= '0' && c <= '9') return Glyph::digit;
    const bool isBeyondAscii = static_cast<unsigned char>(c) >= 0x80;
    return (c >= 'a' && c <= 'z') || isBeyondAscii ? Glyph::lower : Glyph::gap;
}

bool startsWord(Glyph before, Glyph here, Glyph after) {
    if (before == Glyph::upper && here == Glyph::upper) return after == Glyph::lower;  // the P of "NPCPath"
    return before != here && !(before == Glyph::upper && here == Glyph::lower);
}

bool isFiller(std::string_view word) {
    constexpr std::array<std::string_view, 8> fillers{"is",   "has",   "the",    "layer",
                                                      "tile", "tiles", "object", "objects"};
    return glyphOf(word.front()) == Glyph::digit || std::ranges::count(fillers, word) > 0;
}

constexpr std::array<std::string_view, 3> pluralEndings{"", "s", "es"};

}  // namespace

Phrase::Phrase(std::string_view text) {
    Glyph before = Glyph::gap;
    for (std::size_t i = 0; i < text.size(); ++i) {
        const Glyph here = glyphOf(text[i]);
        if (here != Glyph::gap) {
            if (startsWord(before, here, glyphOf(i + 1 < text.size() ? text[i + 1] : ' ')))
                breaks_.push_back(letters_.size());
            letters_ += here == Glyph::upper ? static_cast<char>(text[i] - 'A' + 'a') : text[i];
        }
        before = here;
    }
    breaks_.push_back(letters_.size());
    for (std::size_t i = 1; i < breaks_.size(); ++i) {
        const std::string_view word = std::string_view(letters_).substr(breaks_[i - 1], breaks_[i] - breaks_[i - 1]);
        if (!isFiller(word)) core_ += word;
    }
}

bool Phrase::holds(std::string_view letters) const {
    for (const std::size_t start : breaks_) {
        if (letters_.compare(start, letters.size(), letters) != 0) continue;
        const std::size_t end = start + letters.size();
        for (const std::string_view ending : pluralEndings)
            if (letters_.compare(end, ending.size(), ending) == 0 &&
                std::ranges::binary_search(breaks_, end + ending.size()))
                return true;
    }
    return false;
}

bool Phrase::is(std::string_view letters) const {
    const auto spells = [&](std::string_view text) {
        return text.starts_with(letters) && std::ranges::count(pluralEndings, text.substr(letters.size())) > 0;
    };
    return spells(letters_) || spells(core_);
}

std::string Phrase::slug() const {
    std::string slug;
    for (std::size_t i = 1; i < breaks_.size(); ++i)
        slug += (i > 1 ? "-" : "") + letters_.substr(breaks_[i - 1], breaks_[i] - breaks_[i - 1]);
    return slug;
}

void Pattern::add(std::string_view alternative) {
    const Phrase phrase(alternative);
    if (!phrase.letters().empty()) (alternative.starts_with('=') ? wholes_ : parts_).push_back(phrase.letters());
}

void Pattern::add(const Pattern& other) {
    for (const auto& [mine, theirs] : {std::pair{&parts_, &other.parts_}, {&wholes_, &other.wholes_}})
        for (const std::string& letters : *theirs)
            if (std::ranges::count(*mine, letters) == 0) mine->push_back(letters);
}

bool Pattern::matches(const Phrase& phrase) const {
    return std::ranges::any_of(parts_, [&](const std::string& part) { return phrase.holds(part); }) ||
           std::ranges::any_of(wholes_, [&](const std::string& whole) { return phrase.is(whole); });
}

bool Pattern::matchesAny(std::span<const Phrase> phrases) const {
    return std::ranges::any_of(phrases, [&](const Phrase& phrase) { return matches(phrase); });
}

}  // namespace ledge
