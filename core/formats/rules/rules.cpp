#include "formats/rules/rules.h"

#include <algorithm>

#include "fields/json.h"
#include "formats/map/map_node.h"

namespace ledge {
namespace {

using WordLists = std::map<std::string, Pattern>;

/// Reads alternatives parted by |, where $name stands for a list of words. Fails at `place`.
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

/// `wanted` is true, false, "*" for any value, or a pattern.
RuleCondition propertyCondition(const MapNode& place, const Member& wanted, const WordLists& words) {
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
RuleCondition numberCondition(const MapNode& node) {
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

RuleCondition patternCondition(const MapNode& node, const std::string& key, const WordLists& words) {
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

/// Reads the `when` or `unless` of a rule.
std::vector<RuleCondition> readConditions(const MapNode& node, const WordLists& words) {
    if (node.value().isNull()) return {};
    if (!node.value().isObject()) node.fail("when and unless must be objects");
    std::vector<RuleCondition> conditions;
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

const Members& membersAt(const MapNode& node, std::string_view key) {
    static const Members none;
    if (!node.has(key)) return none;
    if (!node[key].value().isObject()) node.fail(key, "must be an object");
    return node.value().find(key)->members();
}

void checkKeys(const MapNode& node, std::initializer_list<std::string_view> known) {
    if (!node.value().isObject()) node.fail("must be an object");
    for (const Member& member : node.value().members())
        if (std::ranges::count(known, member.key) == 0) node.fail(member.key, "is not a key of a rules file here");
}

MapRole readRole(const MapNode& node, std::string_view key) {
    const auto names = mapRoleNames();
    const auto found = std::ranges::find(names, node.text(key));
    if (found != names.end()) return static_cast<MapRole>(found - names.begin());
    std::string choices;
    for (const std::string_view name : names) choices += (choices.empty() ? "" : ", ") + std::string(name);
    node.fail(key, "must be one of " + choices + ", but is \"" + node.text(key) + '"');
}

Polygon readOutline(const MapNode& rule) {
    Polygon outline;
    for (const MapNode& point : rule.list("outline")) {
        const Value holder = Members{{"outline", point.value()}};
        outline.push_back(rule.within(holder).point("outline"));
    }
    if (rule.has("outline") && !isSimple(outline)) rule.fail("outline", "must be a polygon that does not cross itself");
    return outline;
}

Rule readRule(const MapNode& node, const std::string& unexplained, const WordLists& words) {
    checkKeys(node, {"role", "why", "for", "when", "unless", "fallback", "upTo", "outline", "set", "since"});
    Rule rule{.role = readRole(node, "role"),
              .why = node.text("why", unexplained),
              .when = readConditions(node["when"], words),
              .unless = readConditions(node["unless"], words),
              .fallback = node.whole("fallback"),
              .upTo = node.whole("upTo", lastFallback),
              .outline = readOutline(node),
              .set = membersAt(node, "set"),
              .since = node.whole("since", 1)};
    if (rule.fallback < 0 || rule.fallback > lastFallback) node.fail("fallback", "must be from 0 to 9");

    const std::string target = node.text("for", appliesToTiles(rule.role) ? "" : "objects");
    if (!target.empty() && target != "tiles" && target != "objects") node.fail("for", "must be tiles or objects");
    if (target == "tiles" && !appliesToTiles(rule.role)) node.fail("role", "can be given to objects only");
    if (!target.empty())
        rule.when.insert(rule.when.begin(),
                         [tiles = target == "tiles"](const Traits& traits) { return traits.isTile == tiles; });
    return rule;
}

/// A list may use any other, so each is read once those that it uses are complete.
void addWords(const std::vector<MapNode>& files, const std::string& name, WordLists& words,
              std::set<std::string>& begun) {
    if (!begun.insert(name).second) return;
    for (const MapNode& file : files) {
        if (!file["words"].has(name)) continue;
        const std::string text = file["words"].text(name);
        for (std::size_t at = text.find('$'); at != std::string::npos; at = text.find('$', at + 1))
            addWords(files, text.substr(at + 1, text.find('|', at) - at - 1), words, begun);
        const Pattern pattern = readPattern(file.called("words", name), text, words);
        words[name].add(pattern);
    }
}

}  // namespace

bool Rule::matches(const Traits& traits) const {
    const auto holds = [&](const RuleCondition& condition) { return condition(traits); };
    return std::ranges::all_of(when, holds) && std::ranges::none_of(unless, holds);
}

Rules::Rules(const Value& own, const std::string& file) {
    const std::string defaultFile = "the default rules";
    const Value defaults = parseJson(defaultRulesText(), defaultFile);
    std::vector<MapNode> files{MapNode(defaults, defaultFile)};
    if (!own.isNull()) files.insert(files.begin(), MapNode(own, file));

    std::set<std::string> begun;
    for (const MapNode& root : files) {
        if (root.text("format") != "ledge-rules") root.fail("is not a rules file: its format must be \"ledge-rules\"");
        if (root.whole("version", 1) > 1)
            root.fail("version", root.text("version") + " is newer than this program reads");
        checkKeys(root, {"$schema", "format", "version", "defaults", "words", "rules", "changes"});
        for (const Member& list : membersAt(root, "words")) addWords(files, list.key, words_, begun);
        for (const Member& change : membersAt(root, "changes"))
            changes_[change.key] = readRole(root["changes"], change.key);
    }
    for (const MapNode& root : files) {
        int count = 0;
        for (const MapNode& rule : root.list("rules")) {
            const std::string number = std::to_string(++count);
            rules_.push_back(readRule(rule.called("rule", number), "your rule " + number, words_));
        }
        if (!root.flag("defaults", true)) break;
    }
}

std::optional<MapRole> Rules::changeTo(const std::string& subject) const {
    const auto found = changes_.find(subject);
    return found == changes_.end() ? std::nullopt : std::optional(found->second);
}

std::string_view defaultRulesText() {
    return
#include "import_rules.inc"
        ;
}

Value withChange(Value rules, const std::string& subject, MapRole role) {
    if (rules.isNull()) rules = Members{{"format", "ledge-rules"}, {"version", 1}};
    Value changes = rules.find("changes") ? *rules.find("changes") : Value();
    changes.set(subject, std::string(nameOf(role)));
    rules.set("changes", std::move(changes));
    return rules;
}

}  // namespace ledge
