#include "editor/panels/inspector/name_lists.h"

#include <algorithm>
#include <unordered_set>

#include "level/links.h"
#include "view/qt_conversions.h"

namespace ledge {
namespace {

QStringList linkTargets(std::string_view field, const Document& document, const Ids& ids) {
    const Object* first = ids.empty() ? nullptr : document.find(ids.front());
    if (!first) return {};
    const std::unordered_set<std::string_view> selected(ids.begin(), ids.end());
    const auto wouldMakeRing = [&](const Object& target) {
        for (const Object* each = &target; each; each = document.find(each->placement.parent))
            if (selected.contains(each->id)) return true;
        return false;
    };
    const Vec2 from = boundsOf(*first).centre();
    std::vector<std::pair<double, std::string_view>> targets;
    document.forEachObject([&](const Object& target) {
        if (linkFault(field, target) || (field == "parent" && wouldMakeRing(target))) return;
        const Rect box = boundsOf(target);
        const Vec2 nearest{std::clamp(from.x, box.left, box.right()), std::clamp(from.y, box.top, box.bottom())};
        targets.emplace_back(distance(from, nearest), target.id);
    });
    std::sort(targets.begin(), targets.end());
    QStringList names;
    for (const auto& target : targets) names.append(toQString(target.second));
    return names;
}

QStringList countersFor(FieldType field, const Document& document) {
    QStringList names;
    for (const std::string& name : counterNamesIn(document))
        if (field == FieldType::condition || !document.settings().clocks.contains(name))  // nothing may write a clock
            names.append(toQString(name));
    return names;
}

}  // namespace

NameList namesFor(const FieldInfo& field, const Document& document, const Ids& ids) {
    if (field.namesObjects()) return [&field, &document, &ids] { return linkTargets(field.key, document, ids); };
    if (field.type != FieldType::counter && field.type != FieldType::condition) return {};
    return [&field, &document] { return countersFor(field.type, document); };
}

std::set<std::string> counterNamesIn(const Document& document) {
    std::set<std::string> names;
    for (const sim::CounterInfo& counter : document.world().counters()) names.insert(counter.name);
    for (const auto& clock : document.settings().clocks) names.insert(clock.first);
    document.forEachObject([&](const Object& object) {
        for (const auto& requirement : object.when.requirements) names.insert(requirement.first);
    });
    return names;
}

}  // namespace ledge
