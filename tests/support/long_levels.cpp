#include "support/long_levels.h"

#include <array>
#include <functional>
#include <string>

#include "support/course.h"
#include "support/dice.h"
#include "support/scenes.h"

namespace ledge::test {
namespace {

/// In s. Neighbours' periods differ, so they come near each other sooner or later.
double periodOfPlatform(int index) {
    constexpr std::array periods{4.1, 5.3, 4.7, 6.1, 3.7, 5.9, 4.9};
    return periods[index % periods.size()];
}

Path shuttleOutOfStep(Vec2 to, int index) {
    return with(shuttle(to, 2 * length(to) / periodOfPlatform(index)), &Path::phase, index * 37 % 100 / 100.0);
}

Level withPlatforms(Level level, int count, const std::function<Object(std::string id, int index)>& make) {
    level.objects.reserve(level.objects.size() + count);
    for (int index = 0; index < count; ++index) level.objects.push_back(make("mover-" + std::to_string(index), index));
    return level;
}

Level ferryCourse(Course course, int count, int tickRate) {
    for (int index = 0; index < count; ++index) course.ferry(400 + index * 70 % 300, 2 + periodOfPlatform(index));
    return course.level(tickRate);
}

/// Each round has 20 platforms.
Level mixedCourse(Course course, int count, int tickRate) {
    for (int round = 0; round < count / 20; ++round) {
        const double period = 2 + periodOfPlatform(round);
        course.ferry(420, period).crumblingBridge(4).wheel(period).presses(3).relay(7, 5).gap(110).paternoster();
        course.sinkingRaft().ferry(600, period).lift(true).sinkingRaft().crumblingBridge(3).sling();
    }
    return course.level(tickRate);
}

}  // namespace

std::vector<Puzzle> levelsOfMovingPlatforms(int count, const HeroSettings& hero, int tickRate) {
    const double brink = std::get<Rect>(Course().level().objects.front().shape).right();
    const auto row = [&](double spacing, const std::function<Motion(int index)>& motionOf, Vec2 first) {
        return withPlatforms(Course(hero).gap(spacing * count).level(tickRate), count, [&](std::string id, int index) {
            return platform(std::move(id), first + Vec2{brink + spacing * index, 0}, motionOf(index));
        });
    };
    const auto shuttleAt = [](int index) { return shuttleOutOfStep({300, 0}, index); };
    const auto liftAt = [](int index) { return shuttleOutOfStep({0, 160}, index); };
    const auto wheelAt = [](int index) {
        return Ellipse{.radii = {100, 80}, .period = periodOfPlatform(index), .clockwise = index % 3 == 0};
    };
    const auto storey = [&](std::string id, int index) {
        return platform(std::move(id), {brink - 190 + 140.0 * (index % 2), -180 - 200.0 * index}, liftAt(index));
    };
    Dice dice(1);
    const auto bystander = [&](std::string id, int index) {
        const Vec2 home{dice.between(200, 3000), dice.between(-440, -300)};
        return platform(std::move(id), home, shuttleOutOfStep({dice.between(20, 150), dice.between(-60, 60)}, index));
    };
    return {{"ferries", true, ferryCourse(Course(hero), count, tickRate)},
            {"shuttles", true, row(420, shuttleAt, {60, 0})},
            {"bobbing lifts", true, row(190, liftAt, {95, -80})},
            {"wheels", true, row(330, wheelAt, {165, 0})},
            {"a tower", true, withPlatforms(Course(hero).wall(200.0 * count).level(tickRate), count, storey)},
            {"a mixture", true, mixedCourse(Course(hero), count, tickRate)},
            {"bystanders", true, withPlatforms(ferryCourse(Course(hero), 4, tickRate), count - 4, bystander)}};
}

}  // namespace ledge::test
