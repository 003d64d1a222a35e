#include <cmath>
#include <unordered_map>

#include "fields/json.h"
#include "formats/baked/keys.h"
#include "formats/export.h"
#include "level/shipment.h"
#include "motion/motion_edits.h"
#include "motion/motion_table.h"
#include "sim/loads.h"
#include "sim/pose.h"

namespace ledge {
namespace {

double toThousandths(double px) { return std::round(px * 1000) / 1000 + 0.0; }  // adding 0 turns -0 into 0

/// An engine takes each of `platforms` for a box to stand on.
bool isTopBox(const Object& object) { return object.info().shapes == Shapes::topBox; }

/// Takes every position from the simulation, so that the keys cannot disagree with play.
class LevelBaker {
public:
    explicit LevelBaker(const Level& level) : world_(level) {
        for (const Object& object : level.objects)
            if (const auto phase = phaseOf(object.placement.motion)) phases_[object.id] = *phase;
    }

    /// Puts the object in the list that it belongs to, if it moves.
    void add(const Object& object) {
        const sim::Body& body = *world_.find(object.id);
        if (const std::string_view cause = waitOf(body); !cause.empty()) {
            warn(body, "has settings but no keys, as " + std::string(cause));
            triggered_.push_back(settingsEntry(object, body));
            return;
        }
        const std::vector<MotionPart> parts = partsMoving(body);
        if (parts.empty()) return;
        const std::optional<BakedMotion> motion =
            bakeMotion(parts, world_.settings().tickRate, [&](double seconds) { return topAt(body, seconds); });
        if (!motion)
            return warn(body, "is left out, as it and its parents do not all come round together within " +
                                  toText(mostBakedLaps) + " laps");
        if (hasCondition(body)) warn(body, "is there only while a condition holds, which its keys do not say");
        if (mayBeRemoved(body)) warn(body, "can be removed in play, which its keys do not say");
        (isTopBox(object) ? platforms_ : others_).push_back(keysEntry(object, body, *motion));
    }

    Value file() const {
        Value file = Members{{"format", "ledge-baked"}, {"version", 1}, {"platforms", platforms_}};
        if (!others_.empty()) file.set("objects", others_);
        if (!triggered_.empty()) file.set("triggered", triggered_);
        return file;
    }

    const std::vector<std::string>& warnings() const { return warnings_; }

private:
    /// Why it does not move by the clock alone; empty if it does, or is still.
    std::string_view waitOf(const sim::Body& body) const {
        if (sim::isScale(world_, body)) return "it moves only under a load";
        if (body.runsWhile) return "it moves only while a condition holds";
        if (body.followsWhile) return "a parent of it moves only while a condition holds";
        if (body.isTriggered()) return "it moves only when the hero sets it off";
        if (body.followsTrigger) return "a parent of it moves only when the hero sets that off";
        return {};
    }

    Vec2 topAt(const sim::Body& body, double seconds) const {
        return poseAt(body, seconds).apply(body.box.centre()) - Vec2{0, body.box.height / 2};
    }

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

    /// What the entries of every list have.
    Value entryOf(const Object& object, const sim::Body& body) const {
        Value entry = Members{{"id", body.name}};
        if (!isTopBox(object)) entry.set("type", std::string(object.info().name));
        entry.set("size", Items{body.box.width, body.box.height});
        if (body.isSurface()) {
            entry.set("oneWay", body.oneWay);
            entry.set("harmful", body.harmful);
        }
        if (const double angle = poseAt(body, 0).angle; angle != 0) entry.set("angle", angle);
        if (const double spin = spinOf(body); spin != 0) entry.set("spin", spin);
        if (object.tilemap()) {  // an engine draws its tiles where they lie at home, and moves them by the difference
            const Vec2 home = anchorOf(object.shape);
            entry.set("home", Items{home.x, home.y});
        }
        return entry;
    }

    Value keysEntry(const Object& object, const sim::Body& body, const BakedMotion& motion) const {
        Value entry = entryOf(object, body);
        entry.set("period", motion.period);
        entry.set("loop", motion.loops);
        Items keys;
        for (const auto& [seconds, at] : motion.keys)
            keys.emplace_back(Items{seconds, toThousandths(at.x), toThousandths(at.y)});
        entry.set("keys", std::move(keys));
        return entry;
    }

    Value settingsEntry(const Object& object, const sim::Body& body) const {
        Value entry = entryOf(object, body);
        entry.set("position", Items{body.box.centre().x, body.box.top});
        if (!object.placement.parent.empty()) entry.set("parent", object.placement.parent);
        if (body.mover)
            entry.set("motion", motionTable().write(object.placement.motion, Form::fullIn(world_.settings().version)));
        return entry;
    }

    void warn(const sim::Body& body, const std::string& what) { warnings_.push_back(inQuotes(body.name) + " " + what); }

    sim::World world_;
    sim::State untouched_;
    std::unordered_map<std::string_view, double> phases_;  // by id
    Items platforms_;
    Items others_;
    Items triggered_;
    std::vector<std::string> warnings_;
};

}  // namespace

std::vector<std::string> exportBaked(const Level& level, const std::filesystem::path& /*levelFolder*/,
                                     const std::filesystem::path& output, const Io& io) {
    const Level runtime = runtimeFormOf(level);
    LevelBaker baker(runtime);
    for (const Object& object : runtime.objects)
        if (isTopBox(object) || level.settings.version >= object.info().motionSince) baker.add(object);
    io.writeFile(output, toJsonFile(baker.file()));
    return baker.warnings();
}

}  // namespace ledge
