#include "analysis/problems/field_problems.h"

#include <algorithm>
#include <set>

#include "fields/json.h"
#include "level/level_file.h"
#include "level/versions.h"
#include "sim/by_id.h"

namespace ledge {
namespace {

/// The first leg that has no length and no wait at either end, as in "nodes 1 and 2". Empty if there is none.
std::string pointlessLegOf(const Motion& motion) {
    const auto named = [](const char* stops, std::size_t from, std::size_t to) {
        return stops + (" " + std::to_string(from + 1)) + " and " + std::to_string(to + 1);
    };
    if (const auto* path = std::get_if<Path>(&motion)) {
        const std::size_t count = path->nodes.size();
        for (std::size_t leg = 0; leg + (path->repeat == Repeat::cycle ? 0 : 1) < count; ++leg) {
            const PathNode& from = path->nodes[leg];
            const PathNode& to = path->nodes[(leg + 1) % count];
            if (from.at == to.at && from.out == Vec2{} && to.in == Vec2{} && from.wait == 0 && to.wait == 0)
                return named("nodes", leg, (leg + 1) % count);
        }
    }
    if (const auto* elevator = std::get_if<Elevator>(&motion))
        for (std::size_t leg = 0; leg + 1 < elevator->floors.size(); ++leg)
            if (elevator->floors[leg].at == elevator->floors[leg + 1].at) return named("floors", leg, leg + 1);
    return {};
}

/// Those that its conditions ask about, and the one that its lock takes.
std::set<std::string> countersReadBy(const Object& object) {
    std::set<std::string> names;
    const auto add = [&](const Condition& condition) {
        for (const auto& requirement : condition.requirements) names.insert(requirement.first);
    };
    add(object.when);
    if (const auto* path = std::get_if<Path>(&object.placement.motion); path && path->start == Start::whileTrue)
        add(path->condition);
    if (object.can().holdsHero)
        forEachCounterWritten(object.role, [&](std::string_view, const std::string& lock) { names.insert(lock); });
    return names;
}

bool isEverRaised(const sim::World& world, sim::CounterId id) {
    const std::span clocks = world.clocks();
    const std::span counters = world.counters();
    const sim::CounterInfo* counter = sim::findById(counters, id);
    return (counter != nullptr && counter->isRaised) || sim::findById(clocks, id) != nullptr;
}

}  // namespace

void FieldProblems::read(const Level& part) {
    forget("");
    for (const Problem& problem : findUnknownKeys(part)) findings_.emplace(problem.object, Finding{problem});
    for (const Object& object : part.objects) {
        if (const std::string leg = pointlessLegOf(object.placement.motion); !leg.empty())
            findings_.emplace(object.id, Finding{{ProblemCode::goesNowhere, object.id,
                                                  "its " + leg + " are in one place, so that leg goes nowhere"}});
        if (const Instance* instance = object.instance())
            for (const std::string& id : instance->unusedPatches)
                findings_.emplace(object.id, Finding{{ProblemCode::unknownKey, object.id,
                                                      "its set patches " + inQuotes(id) + ", which " +
                                                          inQuotes(instance->source) + " does not have"}});
        for (const std::string& name : countersReadBy(object))
            findings_.emplace(object.id, Finding{{ProblemCode::unknownCounter, object.id,
                                                  "reads the counter " + inQuotes(name) +
                                                      ", which no pickup, switch or clock writes"},
                                                 sim::counterIdOf(name)});
    }
}

void FieldProblems::forget(const std::string& object) { findings_.erase(object); }

void FieldProblems::addTo(Problems& problems, const sim::World& world, std::span<const std::string> brought) const {
    const auto isKnown = [&](sim::CounterId id) {
        return isEverRaised(world, id) || std::ranges::count(brought, id, sim::counterIdOf) > 0;
    };
    std::vector<std::pair<const sim::Body*, const Problem*>> found;
    for (const auto& [object, finding] : findings_)
        if (!finding.unlessWritten || !isKnown(*finding.unlessWritten))
            found.emplace_back(world.find(object), &finding.problem);
    std::ranges::stable_sort(found, {}, [](const auto& each) { return each.first ? each.first->order : INT64_MIN; });
    for (const auto& [body, problem] : found) {
        problems.push_back(*problem);
        if (body) problems.back().area = body->box;
    }
    std::ranges::stable_sort(problems, {}, &Problem::code);
}

Problems FieldProblems::inAnyLevel() const {
    Problems problems;
    for (const auto& [object, finding] : findings_)
        if (!finding.unlessWritten) problems.push_back(finding.problem);
    return problems;
}

Problems findUnknownKeys(const Level& level) {
    Problems problems;
    for (const auto& [place, since] : unknownKeys(level)) {
        const std::string fault = since > 0 ? needsVersion(since) : "is unknown";
        problems.push_back({ProblemCode::unknownKey, place.object,
                            "the key " + inQuotes(place.field) + " " + fault + ", and has no effect"});
    }
    return problems;
}

Problem invalidField(const InputError& error) {
    const Place& place = error.place();
    std::string message = place.field.empty() ? error.cause() : "field " + place.field + ": " + error.cause();
    if (place.line > 0) message += " (line " + std::to_string(place.line) + ")";
    return {ProblemCode::invalid, place.object, message};
}

}  // namespace ledge
