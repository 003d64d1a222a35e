#include "editor/commands/timing_edits.h"

#include <algorithm>
#include <iterator>

#include "editor/commands/copies.h"

namespace ledge {
namespace {

Motion& motionToTime(Object& object) { return std::get<Platform>(object.data).motion; }

}  // namespace

double periodOf(const Document& document, const std::string& id) {
    const sim::Body* body = document.world().find(id);
    return body && body->mover ? body->mover->period() : 0;
}

bool hasPhase(const Object& object) {
    const auto* platform = std::get_if<Platform>(&object.data);
    return platform && phaseOf(platform->motion);
}

Objects withPeriod(const Document& document, const Ids& ids, double seconds) {
    Objects objects = objectsOf(document, ids);
    std::erase_if(objects, [&](const Object& object) {
        const double period = periodOf(document, object.id);
        return period == 0 || period == seconds;
    });
    for (Object& object : objects)
        setPeriod(motionToTime(object), mountOf(std::get<Platform>(object.data), document.settings().bounds), seconds);
    return objects;
}

Objects staggered(const Document& document, const Ids& ids) {
    Objects objects = objectsOf(document, ids);
    std::erase_if(objects, [](const Object& object) { return !hasPhase(object); });
    for (std::size_t i = 1; i < objects.size(); ++i) {
        const double share = static_cast<double>(i) / static_cast<double>(objects.size());
        setPhase(motionToTime(objects[i]), *phaseOf(motionToTime(objects.front())) + share);
    }
    return objects;
}

Objects spreadCopies(const Document& document, const Ids& ids, int count) {
    Ids timed;
    std::copy_if(ids.begin(), ids.end(), std::back_inserter(timed),
                 [&](const std::string& id) { return hasPhase(*document.find(id)); });
    const Objects originals = originalsOf(document, timed);
    Objects copies = copiesOf(document, originals, std::max(count - 1, 0));
    for (std::size_t i = 0; i < copies.size(); ++i) {
        if (!hasPhase(copies[i])) continue;
        const std::size_t place = 1 + i / originals.size();
        setPhase(motionToTime(copies[i]), *phaseOf(motionToTime(copies[i])) + static_cast<double>(place) / count);
    }
    return copies;
}

}  // namespace ledge
