#include "editor/panels/inspector/name_lists.h"

#include <QPainter>
#include <algorithm>
#include <unordered_set>

#include "editor/canvas/object_icons.h"
#include "editor/document/wires.h"
#include "level/links.h"
#include "view/palette.h"
#include "view/qt_conversions.h"

namespace ledge {
namespace {

/// Tells which objects a link of some others may lead to.
class LinkRule {
public:
    LinkRule(std::string_view field, const Document& document, const Ids& ids)
        : field_(field),
          document_(document),
          first_(ids.empty() ? nullptr : document.find(ids.front())),
          selected_(ids.begin(), ids.end()) {}

    bool allows(const Object& target) const {
        if (!first_ || linkFault(field_, target) || (field_ == "parent" && wouldMakeRing(target))) return false;
        if (field_ != "targets" && selected_.contains(target.id)) return false;
        const Object* rival = field_ == "partner" ? partnerOf(document_, target) : nullptr;
        return !rival || rival == first_;
    }

private:
    bool wouldMakeRing(const Object& target) const {
        const sim::World& world = document_.world();
        for (const sim::Body* each = world.find(target.id); each; each = world.parentOf(*each))
            if (selected_.contains(each->name)) return true;
        return target.isMember() && selected_.contains(target.memberOf);
    }

    std::string_view field_;
    const Document& document_;
    const Object* first_;
    std::unordered_set<std::string_view> selected_;
};

QStringList linkTargets(std::string_view field, const Document& document, const Ids& ids) {
    const Object* first = ids.empty() ? nullptr : document.find(ids.front());
    if (!first) return {};
    const LinkRule rule(field, document, ids);
    const Vec2 from = boundsOf(*first).centre();
    std::vector<std::pair<double, std::string_view>> targets;
    document.forEachObject([&](const Object& target) {
        if (!rule.allows(target)) return;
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

/// A dot in the colour of its wires.
QIcon counterIcon(const QString& name) {
    QPixmap picture(48, 48);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(palette::ofCounter(name.toStdString()));
    painter.drawEllipse(10, 10, 28, 28);
    painter.end();
    return picture;
}

}  // namespace

NameList namesFor(const FieldInfo& field, const Document& document, const Ids& ids) {
    if (field.namesObjects())
        return {.all = [&field, &document, &ids] { return linkTargets(field.key, document, ids); },
                .iconOf =
                    [&document](const QString& id) {
                        const Object* object = document.find(id.toStdString());
                        return object ? objectIcon(*object) : QIcon();
                    }};
    if (field.type != FieldType::counter && field.type != FieldType::condition) return {};
    return {.all = [&field, &document] { return countersFor(field.type, document); },
            .iconOf = counterIcon,
            .freshCounter =
                [&field, &document] {
                    return toQString(document.freshCounterName(field.key == "lock" ? "key" : "counter"));
                }};
}

std::string nameOfTarget(const FieldInfo& field, const Document& document, const Ids& ids, const Object& target) {
    if (field.namesObjects()) return LinkRule(field.key, document, ids).allows(target) ? target.id : "";
    const std::string* raised = raisedCounterOf(target);
    std::string counter = raised ? *raised : "";
    forEachCounterRead(target, [&](const std::string& name, Effect /*effect*/) {
        if (counter.empty() && !document.settings().clocks.contains(name)) counter = name;
    });
    return counter;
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
