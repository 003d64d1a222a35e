#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace ledge {

/// A name cut into lower-case words at spaces, punctuation, capitals and digits: "isSpike_2" is "is spike 2".
class Phrase {
public:
    explicit Phrase(std::string_view text);

    /// The words run together.
    const std::string& letters() const { return letters_; }
    /// Whether some of its words in a row spell `letters`, or their plural.
    bool holds(std::string_view letters) const;
    /// Whether it spells `letters` or their plural, give or take a number and words such as "is" and "layer".
    bool is(std::string_view letters) const;
    /// The words joined by hyphens.
    std::string slug() const;

private:
    std::string letters_;
    std::string core_;
    std::vector<std::size_t> breaks_;  // where each word starts, and where the last ends
};

/// Alternatives that a phrase may hold, such as "one way". One that starts with = must be the whole phrase.
class Pattern {
public:
    void add(std::string_view alternative);
    void add(const Pattern& other);

    bool matches(const Phrase& phrase) const;
    bool matchesAny(std::span<const Phrase> phrases) const;

private:
    std::vector<std::string> parts_;
    std::vector<std::string> wholes_;
};

}  // namespace ledge
