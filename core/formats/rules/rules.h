#pragma once

#include <functional>
#include <map>
#include <string>
#include <vector>

#include "formats/rules/map_role.h"
#include "formats/rules/traits.h"

namespace ledge {

/// The last round of looking for ground.
constexpr int lastFallback = 9;

using RuleCondition = std::function<bool(const Traits&)>;

struct Rule {
    MapRole role = MapRole::art;
    std::string why = {};
    std::vector<RuleCondition> when = {};    // all must hold
    std::vector<RuleCondition> unless = {};  // none may hold
    int fallback = 0;                        // the first round in which it counts
    int upTo = lastFallback;                 // and the last
    Polygon outline = {};                    // what collides, in shares of the tile or the object's box
    Members set = {};                        // fields of what it makes
    int since = 1;                           // the oldest version of level for which it counts

    bool matches(const Traits& traits) const;
};

/// How the marks in a map are understood: a user's rules, then the default ones.
class Rules {
public:
    /// `own` is the content of a rules file, or null. Throws an `InputError` that names `file`.
    explicit Rules(const Value& own = {}, const std::string& file = {});

    /// The first that matches decides.
    const std::vector<Rule>& list() const { return rules_; }
    /// A list of words that the default rules define.
    const Pattern& words(const std::string& name) const { return words_.at(name); }
    /// The role that the user gave to a subject of the report.
    std::optional<MapRole> changeTo(const std::string& subject) const;

private:
    std::vector<Rule> rules_;
    std::map<std::string, Pattern> words_;
    std::map<std::string, MapRole> changes_;
};

/// The default rules file.
std::string_view defaultRulesText();

/// The content of a rules file, or null, with one guess changed.
Value withChange(Value rules, const std::string& subject, MapRole role);

}  // namespace ledge
