#include "editor/document/links.h"

#include <utility>

namespace ledge {

Ids linksOf(const Object& object) {
    const auto* trigger = std::get_if<Switch>(&object.data);
    Ids links = trigger ? trigger->targets : Ids{};
    if (const std::string* parent = parentOf(object); parent && !parent->empty()) links.push_back(*parent);
    return links;
}

void relink(Object& object, FunctionRef<std::string(const std::string&)> replacement) {
    if (std::string* parent = parentOf(object); parent && !parent->empty()) *parent = replacement(*parent);
    if (auto* trigger = std::get_if<Switch>(&object.data)) {
        for (std::string& target : trigger->targets) target = replacement(target);
        std::erase(trigger->targets, std::string());
    }
}

bool startsOnSwitch(const Object& object) {
    const auto* platform = std::get_if<Platform>(&object.data);
    const Path* path = platform ? std::get_if<Path>(&platform->motion) : nullptr;
    return path && path->start == Start::onSwitch;
}

Ids dropBrokenLinks(Object& object, FunctionRef<const Object*(const std::string&)> find) {
    Ids dropped;
    if (std::string* parent = parentOf(object); parent && !parent->empty()) {
        const Object* carrier = find(*parent);
        if (!carrier || typeOf(*carrier) != ObjectType::platform) dropped.push_back(std::exchange(*parent, {}));
    }
    if (auto* trigger = std::get_if<Switch>(&object.data)) {
        std::erase_if(trigger->targets, [&](const std::string& id) {
            const Object* target = find(id);
            const bool broken = !target || !startsOnSwitch(*target);
            if (broken) dropped.push_back(id);
            return broken;
        });
    }
    return dropped;
}

}  // namespace ledge
