#include "editor/panels/inspector/name_lists.h"

#include <algorithm>
#include <unordered_set>

#include "editor/document/wires.h"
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
        if (field != "targets" && selected.contains(target.id)) return;
        if (const Object* rival = field == "partner" ? partnerOf(document, target) : nullptr; rival && rival != first)
            return;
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

std::vector<std::string> counterNamesIn(const Document& document) {
    std::vector<std::string> names;
    for (const auto& counter : document.counters().all()) names.push_back(counter.first);
    const std::ptrdiff_t used = std::ssize(names);
    for (const auto& clock : document.settings().clocks)
        if (!document.counters().all().contains(clock.first)) names.push_back(clock.first);
    std::inplace_merge(names.begin(), names.begin() + used, names.end());
    return names;
}

}  // namespace ledge
