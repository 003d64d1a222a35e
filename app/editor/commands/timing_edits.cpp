#include "editor/commands/timing_edits.h"

#include <algorithm>
#include <iterator>
#include <unordered_set>

#include "editor/commands/copies.h"

namespace ledge {

double periodOf(const Document& document, const std::string& id) {
    const sim::Body* body = document.world().find(id);
    return body && body->mover ? body->mover->period() : 0;
}

bool hasPhase(const Object& object) { return phaseOf(object.placement.motion).has_value(); }

Objects withPeriod(const Document& document, const Ids& ids, double seconds) {
    Objects objects = objectsOf(document, ids);
    std::erase_if(objects, [&](const Object& object) {
        const double period = periodOf(document, object.id);
        return period == 0 || period == seconds;
    });
    for (Object& object : objects)
        setPeriod(object.placement.motion, mountOf(object, document.settings().bounds), seconds);
    return objects;
}

Objects withFixedPeriod(const Document& document, const Ids& ids, double seconds) {
    Objects objects = objectsOf(document, ids);
    std::erase_if(objects, [&](const Object& object) { return periodOf(document, object.id) == 0; });
    for (Object& object : objects) {
        const Mount mount = mountOf(object, document.settings().bounds);
        fixPeriod(object.placement.motion, mount);
        setPeriod(object.placement.motion, mount, seconds);
    }
    return objects;
}

Objects staggered(const Document& document, const Ids& ids) {
    Objects objects = objectsOf(document, ids);
    std::erase_if(objects, [](const Object& object) { return !hasPhase(object); });
    for (std::size_t i = 1; i < objects.size(); ++i) {
        const double share = static_cast<double>(i) / static_cast<double>(objects.size());
        setPhase(objects[i].placement.motion, *phaseOf(objects.front().placement.motion) + share);
    }
    return objects;
}

Objects spreadCopies(const Document& document, const Ids& ids, int count) {
    Ids timed;
    std::copy_if(ids.begin(), ids.end(), std::back_inserter(timed),
                 [&](const std::string& id) { return hasPhase(*document.find(id)); });
    const Ids leaders = idsOf(leadersOf(document, timed));
    const std::unordered_set<std::string> spread(leaders.begin(), leaders.end());
    const Objects originals = originalsOf(document, leaders);
    Objects copies = copiesOf(document, originals, std::max(count - 1, 0));
    for (std::size_t i = 0; i < copies.size(); ++i) {
        if (!spread.contains(originals[i % originals.size()].id)) continue;  // what rides keeps its own phase
        const std::size_t place = 1 + i / originals.size();
        setPhase(copies[i].placement.motion, *phaseOf(copies[i].placement.motion) + static_cast<double>(place) / count);
    }
    return copies;
}

}  // namespace ledge
