// ledge_random_levels FOLDER COUNT writes that many seeded random levels, each with a replay in which the hero pushes a
// prop or stands on one. It fails unless they have every kind of motion and of object between them.
#include <iostream>
#include <set>
#include <string>

#include "io/qt_io.h"
#include "level/level_file.h"
#include "sim/step.h"
#include "support/random_levels.h"
#include "support/random_parts.h"
#include "support/scenes.h"

using namespace ledge;
using namespace ledge::test;

namespace {

constexpr int partsOfALevel = 14;
constexpr std::int64_t ticksOfAReplay = 900;
constexpr int leastTicksAtProps = 10;
constexpr std::size_t kindsOfMotion = std::variant_size_v<Motion>;
constexpr std::size_t typesInPlay = std::variant_size_v<Role> - 1;  // play sees only the members of a prefab's instance

/// With crates on both sides of the spawn, which fall and tumble, and one more over a pendulum.
Level levelWithCrates(std::uint32_t seed, int version) {
    Level level = randomLevel(seed, partsOfALevel, true, version);
    Dice dice(~seed);
    for (int i = 0; i < 6; ++i) {
        const Vec2 offset{(i % 2 == 0 ? 1 : -1) * dice.between(40, 80), -dice.between(16, 120)};
        const CentredBox box{level.settings.spawn + offset, {randomLength(dice, 12, 40), randomLength(dice, 12, 40)}};
        // Thirds have all 17 digits, so reading numbers is put to the test too.
        level.objects.push_back(
            {"crate" + std::to_string(i), box, Prop{dice.between(1, 9) / 3, dice.between(0, 3) / 3}});
    }
    const Vec2 pivot = level.settings.spawn + randomOffset(dice, 80) - Vec2{0, 120};
    const Pendulum pendulum{dice.between(40, 160), dice.between(5, 180), dice.between(1, 5), dice.between(0, 0.99)};
    level.objects.push_back(platform("swing", pivot, pendulum));
    level.objects.push_back({"swung", CentredBox{pivot}, Prop{}});
    return level;
}

int ticksAtProps(const Level& level, const Replay& replay) {
    const sim::World world(level);
    sim::State state = sim::start(world);
    int ticks = 0;
    while (state.tick < replay.ticks() && !state.finished) {
        sim::step(world, state, replay.at(state.tick));
        const sim::Body* support = world.find(state.hero.on);
        if (state.hero.pushing != sim::BodyId::none || (support != nullptr && support->isProp())) ++ticks;
    }
    return ticks;
}

}  // namespace

int main(int argc, char** argv) {
    if (argc != 3) {
        std::cerr << "Usage: ledge_random_levels FOLDER COUNT\n";
        return 2;
    }
    const std::filesystem::path folder = argv[1];
    const int count = std::stoi(argv[2]);

    std::set<std::size_t> motions;
    std::set<std::size_t> roles;
    int contacts = 0;
    std::uint32_t seed = 0;
    for (int written = 0; written < count;) {
        const Level level = levelWithCrates(++seed, written % 3 == 0 ? 1 : newestLevelVersion);
        const Replay replay = randomReplay(seed, ticksOfAReplay, level.settings.tickRate);
        const int ticks = ticksAtProps(level, replay);
        if (ticks < leastTicksAtProps) continue;

        const std::string name = "random-" + std::to_string(seed);
        writeFile(folder / (name + ".json"), formatLevel(level));
        writeFile(folder / (name + ".replay.json"), formatReplay(replay));
        ++written;
        contacts += ticks;
        for (const Object& object : level.objects) {
            motions.insert(object.placement.motion.index());
            roles.insert(object.role.index());
        }
    }

    std::cout << count << " random levels have " << motions.size() << " of " << kindsOfMotion << " kinds of motion and "
              << roles.size() << " of " << typesInPlay << " types of object. The hero is at a prop on " << contacts
              << " ticks.\n";
    return motions.size() == kindsOfMotion && roles.size() == typesInPlay ? 0 : 1;
}
