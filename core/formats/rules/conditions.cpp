#include "formats/rules/conditions.h"

#include <algorithm>

namespace ledge {
namespace {

/// `wanted` is true, false, "*" for any value, or a pattern.
Condition propertyCondition(const MapNode& place, const Member& wanted, const WordLists& words) {
    std::function<bool(const Value&)> fits = [](const Value& value) { return value != Value(""); };
    if (wanted.value.isBool()) {
        fits = [flag = wanted.value.flag()](const Value& value) { return flagIn(value) == flag; };
    } else if (wanted.value != Value("*")) {
        fits = [pattern = readPattern(place, textIn(wanted.value), words)](const Value& value) {
            return pattern.matches(Phrase(textIn(value)));
        };
    }
    return [key = readPattern(place, wanted.key, words), fits](const Traits& traits) {
        return std::ranges::any_of(traits.properties,
                                   [&](const PropertyTrait& one) { return key.matches(one.key) && fits(*one.value); });
    };
}

/// Each item is a tile's number, or [first, last].
Condition numberCondition(const MapNode& node) {
    std::vector<std::pair<double, double>> ranges;
    for (const MapNode& item : node.list("tiles")) {
        const Items ends = item.value().isList() ? item.value().items() : Items{item.value(), item.value()};
        if (ends.size() != 2 || !ends[0].isNumber() || !ends[1].isNumber())
            node.fail("tiles", "must list numbers and [first, last] pairs");
        ranges.emplace_back(ends[0].number(), ends[1].number());
    }
    return [ranges](const Traits& traits) {
        return traits.tile && std::ranges::any_of(ranges, [&](const auto& range) {
                   return traits.tile->number >= range.first && traits.tile->number <= range.second;
               });
    };
}

Condition patternCondition(const MapNode& node, const std::string& key, const WordLists& words) {
    const Pattern pattern = readPattern(node, node.text(key), words);
    if (key == "layer") return [=](const Traits& traits) { return pattern.matchesAny(traits.layer->names); };
    if (key == "layerIs") return [=](const Traits& traits) { return pattern.matchesAny(traits.layer->facts); };
    if (key == "name") return [=](const Traits& traits) { return pattern.matchesAny(traits.names); };
    if (key == "shape") return [=](const Traits& traits) { return pattern.matchesAny(traits.shapes); };
    if (key == "mark")
        return
            [=](const Traits& traits) { return pattern.matchesAny(traits.names) || pattern.matchesAny(traits.flags); };
    if (key == "tileset")
        return [=](const Traits& traits) { return traits.tile && pattern.matches(Phrase(traits.tile->tileset)); };
    node.fail(key, "is not one of layer, layerIs, name, mark, property, shape, tileset and tiles");
}

}  // namespace

Pattern readPattern(const MapNode& place, std::string_view text, const WordLists& words) {
    if (text.empty()) place.fail("a pattern must be text, such as \"ground|terrain\"");
    Pattern pattern;
    for (std::size_t start = 0; start < text.size();) {
        const std::size_t end = std::min(text.find('|', start), text.size());
        const std::string alternative(text.substr(start, end - start));
        start = end + 1;
        if (!alternative.starts_with('$')) {
            pattern.add(alternative);
            continue;
        }
        const auto list = words.find(alternative.substr(1));
        if (list == words.end()) place.fail("no list of words is called " + alternative);
        pattern.add(list->second);
    }
    return pattern;
}

std::vector<Condition> readConditions(const MapNode& node, const WordLists& words) {
    if (node.value().isNull()) return {};
    if (!node.value().isObject()) node.fail("when and unless must be objects");
    std::vector<Condition> conditions;
    for (const Member& member : node.value().members()) {
        if (member.key == "property") {
            if (!member.value.isObject()) node.fail("property", "must be an object, such as {\"solid\": true}");
            for (const Member& wanted : member.value.members())
                conditions.push_back(propertyCondition(node, wanted, words));
        } else {
            conditions.push_back(member.key == "tiles" ? numberCondition(node)
                                                       : patternCondition(node, member.key, words));
        }
    }
    return conditions;
}

}  // namespace ledge
