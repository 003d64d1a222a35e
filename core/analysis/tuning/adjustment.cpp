#include "analysis/tuning/adjustment.h"

#include <algorithm>
#include <cmath>

#include "analysis/tuning/round_values.h"
#include "fields/input_error.h"
#include "fields/json.h"
#include "level/field_access.h"
#include "motion/motion_edits.h"

namespace ledge::tuning {
namespace {

/// The platforms of a group keep their distances in phase. In all else they are alike.
FieldChange changeOf(const Adjustment& adjustment, const Object* object, double value) {
    const TunableField& field = adjustment.field;
    FieldChange change{object != nullptr ? object->id : "", field.path, field.value, value};
    if (field.element) {
        change.field += "." + std::to_string(*field.element);
        change.from = field.value.items()[*field.element];
    } else if (object != nullptr && field.kind == ChangeKind::phase) {
        const double phase = phaseOf(object->placement.motion).value_or(0);
        const double shifted = tidied(phase + value - field.value.number());
        change.from = phase;
        change.to = tidied(shifted - std::floor(shifted));
    }
    return change;
}

Value wholeValueAfter(const TunableField& field, const FieldChange& change) {
    if (!field.element) return change.to;
    Value whole = field.value;
    whole.items()[*field.element] = change.to;
    if (field.kind == ChangeKind::edge && *field.element < 2) {  // the opposite edge stays
        Value& extent = whole.items()[*field.element + 2];
        extent = tidied(extent.number() + change.from.number() - change.to.number());
    }
    return whole;
}

std::string verbFor(const TunableField& field, const FieldChange& change) {
    if (change.from.isNull()) return "Set";
    const bool grows = change.to.number() > change.from.number();
    if (field.kind == ChangeKind::width) return grows ? "Widen" : "Narrow";
    if (field.kind == ChangeKind::phase) return "Shift";
    if (field.unit == " s") return grows ? "Lengthen" : "Shorten";
    return grows ? "Raise" : "Lower";
}

std::string describeChange(const Adjustment& adjustment, const FieldChange& change) {
    const TunableField& field = adjustment.field;
    const std::size_t count = adjustment.objects.size();
    std::string what = count == 0 ? "the hero" : inQuotes(change.object);
    if (count > 1) what += " and " + std::to_string(count - 1) + " more on its track";
    if (!field.name.empty()) what = field.name + " of " + what;

    if (field.kind == ChangeKind::edge || field.path.ends_with(".at")) {
        const double by = tidied(change.to.number() - change.from.number());
        const char* way = field.element != 1 ? (by > 0 ? "right" : "left") : (by > 0 ? "down" : "up");
        return "Move " + what + " " + toText(std::abs(by)) + " px " + way;
    }
    const std::string from = change.from.isNull() ? "" : " from " + toText(tidied(change.from.number()));
    return verbFor(field, change) + " " + what + from + " to " + toText(change.to.number()) + std::string(field.unit);
}

}  // namespace

std::optional<Candidate> candidateOf(const Adjustment& adjustment, std::size_t step, const LevelSettings& settings) {
    const TunableField& field = adjustment.field;
    const auto [value, size] = adjustment.steps[step];
    Candidate candidate{field.kind, size};
    try {
        for (const Object* object : adjustment.objects) {
            const FieldChange& change = candidate.changes.emplace_back(changeOf(adjustment, object, value));
            candidate.objects.push_back(withField(*object, field.path, wholeValueAfter(field, change)));
            candidate.objects.back().memberOf = object->memberOf;
        }
        if (adjustment.objects.empty()) {
            candidate.changes.push_back(changeOf(adjustment, nullptr, value));
            candidate.settings = withField(settings, field.path, value);
        }
    } catch (const InputError&) {
        return std::nullopt;
    }
    candidate.description = describeChange(adjustment, candidate.changes.front());
    return candidate;
}

sim::World withCandidate(const sim::World& world, const Candidate& candidate) {
    std::vector<sim::ObjectChange> changes;
    for (const Object& object : candidate.objects)
        if (const sim::Body* body = world.find(object.id)) changes.push_back({object.id, &object, body->order});
    return world.edited(candidate.settings.value_or(world.settings()), changes);
}

void applyCandidate(Level& level, const Candidate& candidate) {
    for (const Object& object : candidate.objects) *std::ranges::find(level.objects, object.id, &Object::id) = object;
    if (candidate.settings) level.settings = *candidate.settings;
}

}  // namespace ledge::tuning
