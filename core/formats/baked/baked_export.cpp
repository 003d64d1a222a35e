#include <cmath>

#include "fields/json.h"
#include "formats/baked/keys.h"
#include "formats/export.h"
#include "motion/motion_edits.h"

namespace ledge {
namespace {

double toThousandths(double px) { return std::round(px * 1000) / 1000 + 0.0; }  // adding 0 turns -0 into 0

Value bakedPlatform(const Object& object, const Platform& platform, const Mover& mover) {
    const Vec2 size = boundsOf(object).size();
    Items keys;
    for (const BakedKey& key : bakeKeys(mover, phaseOf(object.placement.motion).value_or(0))) {
        const Vec2 at = anchorOf(object.shape) + key.offset;
        keys.emplace_back(Items{key.seconds, toThousandths(at.x), toThousandths(at.y)});
    }
    Value baked = Members{
        {"id", object.id}, {"size", Items{size.x, size.y}}, {"period", mover.period()}, {"loop", mover.repeats()}};
    if (platform.angle != 0) baked.set("angle", platform.angle);
    if (platform.spin != 0) baked.set("spin", platform.spin);
    baked.set("keys", std::move(keys));
    return baked;
}

}  // namespace

std::vector<std::string> exportBaked(const Level& level, const std::filesystem::path& /*levelFolder*/,
                                     const std::filesystem::path& output, const Io& io) {
    Items platforms;
    std::vector<std::string> warnings;
    for (const Object& object : level.objects) {
        const auto* platform = std::get_if<Platform>(&object.role);
        const auto mover = platform ? makeMover(object, level.settings.bounds) : nullptr;
        if (!mover) continue;
        if (mover->isTriggered()) {
            warnings.push_back(inQuotes(object.id) + " is left out, as it moves only when the hero sets it off");
        } else {
            platforms.push_back(bakedPlatform(object, *platform, *mover));
        }
    }
    io.writeFile(output,
                 toJsonFile(Members{{"format", "ledge-baked"}, {"version", 1}, {"platforms", std::move(platforms)}}));
    return warnings;
}

}  // namespace ledge
