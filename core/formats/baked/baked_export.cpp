#include <cmath>
#include <unordered_map>

#include "fields/json.h"
#include "formats/baked/keys.h"
#include "formats/export.h"
#include "level/prefabs/members.h"
#include "motion/motion_edits.h"
#include "sim/loads.h"
#include "sim/pose.h"

namespace ledge {
namespace {

double toThousandths(double px) { return std::round(px * 1000) / 1000 + 0.0; }  // adding 0 turns -0 into 0

/// Takes every position from the simulation, so that the keys cannot disagree with play.
class LevelBaker {
public:
    explicit LevelBaker(const Level& level) : world_(level) {
        for (const Object& object : level.objects)
            if (const auto phase = phaseOf(object.placement.motion)) phases_[object.id] = *phase;
    }

    /// Null, perhaps with a warning, unless it always moves.
    Value bake(const Object& object) {
        const sim::Body& body = *world_.find(object.id);
        if (sim::isScale(world_, body)) return leaveOut(body, "it moves only under a load");
        if (body.runsWhile) return leaveOut(body, "it moves only while a condition holds");
        if (body.followsWhile) return leaveOut(body, "a parent of it moves only while a condition holds");
        if (body.isTriggered()) return leaveOut(body, "it moves only when the hero sets it off");
        if (body.followsTrigger) return leaveOut(body, "a parent of it moves only when the hero sets that off");
        const std::vector<MotionPart> parts = partsMoving(body);
        if (parts.empty()) return {};
        const auto topAt = [&](double seconds) {
            return poseAt(body, seconds).apply(body.box.centre()) - Vec2{0, body.box.height / 2};
        };
        const std::optional<BakedMotion> motion = bakeMotion(parts, topAt);
        if (!motion)
            return leaveOut(
                body, "it and its parents do not all come round together within " + toText(mostBakedLaps) + " laps");
        if (hasCondition(body))
            warnings_.push_back(inQuotes(body.name) +
                                " is there only while a condition holds, which its keys do not say");
        if (mayBeRemoved(body))
            warnings_.push_back(inQuotes(body.name) + " can be removed in play, which its keys do not say");
        return entryOf(body, *motion);
    }

    const std::vector<std::string>& warnings() const { return warnings_; }

private:
    sim::Pose poseAt(const sim::Body& body, double seconds) const {
        return sim::poseOf(world_, untouched_, body, {seconds, seconds});
    }

    /// Its own spin is not among them, as that leaves its centre where it is.
    std::vector<MotionPart> partsMoving(const sim::Body& body) const {
        std::vector<MotionPart> parts;
        for (const sim::Body* each = &body; each; each = world_.parentOf(*each)) {
            if (each != &body && each->spin != 0) parts.push_back({360 / std::abs(each->spin)});
            if (!each->mover) continue;
            const auto phase = phases_.find(each->name);
            parts.push_back({each->mover->period(), each->mover->repeats(), each->mover.get(),
                             phase == phases_.end() ? 0 : phase->second});
        }
        return parts;
    }

    bool hasCondition(const sim::Body& body) const {
        const sim::Body* parent = world_.parentOf(body);
        return body.when || (parent && hasCondition(*parent));
    }

    /// By a lock, a blow or the loss of an ancestor. That a pickup or an enemy can go is told by its type.
    bool mayBeRemoved(const sim::Body& body) const {
        for (const sim::Body* each = &body; each; each = world_.parentOf(*each))
            if (each->can.canBeGone && (each != &body || body.isSurface())) return true;
        return false;
    }

    /// Degrees a second, of its own and from its ancestors.
    double spinOf(const sim::Body& body) const {
        const sim::Body* parent = world_.parentOf(body);
        return body.spin + (parent && !body.upright ? spinOf(*parent) : 0);
    }

    Value entryOf(const sim::Body& body, const BakedMotion& motion) const {
        Value entry = Members{{"id", body.name},
                              {"size", Items{body.box.width, body.box.height}},
                              {"period", motion.period},
                              {"loop", motion.loops}};
        if (const double angle = poseAt(body, 0).angle; angle != 0) entry.set("angle", angle);
        if (const double spin = spinOf(body); spin != 0) entry.set("spin", spin);
        Items keys;
        for (const auto& [seconds, at] : motion.keys)
            keys.emplace_back(Items{seconds, toThousandths(at.x), toThousandths(at.y)});
        entry.set("keys", std::move(keys));
        return entry;
    }

    Value leaveOut(const sim::Body& body, const std::string& why) {
        warnings_.push_back(inQuotes(body.name) + " is left out, as " + why);
        return {};
    }

    sim::World world_;
    sim::State untouched_;
    std::unordered_map<std::string_view, double> phases_;  // by id
    std::vector<std::string> warnings_;
};

}  // namespace

std::vector<std::string> exportBaked(const Level& level, const std::filesystem::path& /*levelFolder*/,
                                     const std::filesystem::path& output, const Io& io) {
    Level unpacked = level;
    unpackInstances(unpacked.objects);
    LevelBaker baker(unpacked);
    Items platforms;
    Items others;
    for (const Object& object : unpacked.objects) {
        // An engine takes each of `platforms` for a box to stand on.
        const bool isPlatform = object.info().shapes == Shapes::topBox;
        if (!isPlatform && level.settings.version < object.info().motionSince) continue;
        Value entry = baker.bake(object);
        if (entry.isNull()) continue;
        if (!isPlatform) entry.members().insert(entry.members().begin() + 1, {"type", std::string(object.info().name)});
        if (object.tilemap()) {  // an engine draws its tiles where they lie at home, and moves them by the difference
            const Vec2 home = anchorOf(object.shape);
            entry.members().insert(entry.members().end() - 1, {"home", Items{home.x, home.y}});
        }
        (isPlatform ? platforms : others).push_back(std::move(entry));
    }
    Value file = Members{{"format", "ledge-baked"}, {"version", 1}, {"platforms", std::move(platforms)}};
    if (!others.empty()) file.set("objects", std::move(others));
    io.writeFile(output, toJsonFile(file));
    return baker.warnings();
}

}  // namespace ledge
