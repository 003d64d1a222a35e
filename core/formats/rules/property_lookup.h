#pragma once

#include "formats/map/map_node.h"
#include "formats/rules/rules.h"

namespace ledge {

/// The properties of an object, asked for by the lists of words in the rules.
class PropertyLookup {
public:
    PropertyLookup(const Rules& rules, const Traits& traits) : rules_(rules), traits_(traits) {}

    /// The first such property that is a number.
    std::optional<double> number(const std::string& key) const {
        for (const PropertyTrait& property : traits_.properties)
            if (numberIn(*property.value) && rules_.words(key).matches(property.key)) return numberIn(*property.value);
        return std::nullopt;
    }

    /// Whether such a property holds one of those words.
    bool says(const std::string& key, const std::string& words) const {
        for (const PropertyTrait& property : traits_.properties)
            if (rules_.words(key).matches(property.key) && rules_.words(words).matches(Phrase(textIn(*property.value))))
                return true;
        return false;
    }

    bool isFlagged(const std::string& key) const { return rules_.words(key).matchesAny(traits_.flags); }

    /// Whether it, or its layer, is named with one of those words.
    bool isCalled(const std::string& words) const {
        return rules_.words(words).matchesAny(traits_.names) || rules_.words(words).matchesAny(traits_.layer->names);
    }

    /// The way that it first moves, as a unit vector; to the right unless it says otherwise.
    Vec2 heading() const {
        const bool isVertical = says("direction", "vertical") || isFlagged("vertical") || isCalled("vertical");
        return (isVertical ? Vec2{0, 1} : Vec2{1, 0}) * (says("direction", "backward") ? -1 : 1);
    }

private:
    const Rules& rules_;
    const Traits& traits_;
};

}  // namespace ledge
