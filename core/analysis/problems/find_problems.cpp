#include "analysis/problems/find_problems.h"

#include <algorithm>
#include <set>

#include "analysis/problems/field_problems.h"
#include "analysis/problems/spawn_problems.h"
#include "analysis/problems/track_problems.h"
#include "analysis/ranges.h"
#include "sim/pose.h"

namespace ledge {
namespace {

std::set<std::string> imagesOfArt(const Art& art) {
    std::set<std::string> images;
    for (const Tile& tile : art.tiles) images.insert(tile.image);
    for (const ArtLayer& layer : art.layers)
        if (const auto* backdrop = std::get_if<Backdrop>(&layer.content)) images.insert(backdrop->image);
    return images;
}

std::optional<Problem> findOutOfBounds(const sim::World& world, const sim::Body& body) {
    const Rect& bounds = world.settings().bounds;
    const Rect range = rangeOf(world, body);
    const bool isPoint = range.width == 0 && range.height == 0;
    bool inside = isPoint ? touches(range, bounds) : overlaps(range, bounds);
    if (inside && !body.polygon.empty() && body.parent == sim::BodyId::none && !body.canMove() &&
        !contains(bounds, body.polygon.front())) {
        const std::vector<Polygon> pieces = convexPieces(body.polygon);
        inside = std::any_of(pieces.begin(), pieces.end(),
                             [&](const Polygon& piece) { return convexOverlap(piece, cornersOf(bounds), 0); });
    }
    if (inside) return std::nullopt;
    return Problem{ProblemCode::outOfBounds, body.name, "lies wholly outside the level's bounds", body.box};
}

std::vector<const sim::Body*> bodiesInOrder(const sim::World& world) {
    std::vector<const sim::Body*> bodies;
    bodies.reserve(world.bodyCount());
    world.forEachBody([&](const sim::Body& body) { bodies.push_back(&body); });
    std::sort(bodies.begin(), bodies.end(), [](const sim::Body* a, const sim::Body* b) { return a->order < b->order; });
    return bodies;
}

}  // namespace

Problems findProblems(const LevelReading& reading, const LevelImages& images, std::span<const std::string> brought) {
    Problems problems;
    if (reading.errors.empty()) {
        const sim::World world(reading.level);
        problems = *findProblems(world, images, [] { return true; });
        FieldProblems(reading.level).addTo(problems, world, brought);
    } else {
        for (const InputError& error : reading.errors) problems.push_back(invalidField(error));
        for (Problem& unknown : findUnknownKeys(reading.level)) problems.push_back(std::move(unknown));
    }
    return problems;
}

std::optional<Problems> findProblems(const sim::World& world, const LevelImages& images, FunctionRef<bool()> goOn) {
    Problems problems;
    const auto add = [&](std::optional<Problem> problem) {
        if (problem) problems.push_back(std::move(*problem));
    };
    const IdleOutcome idle = runIdle(world, goOn);
    const std::optional<Problem> blocked = findSpawnBlocked(world);
    add(blocked ? blocked : idle.problem);

    ImageFinder finder(images);
    for (const std::string& image : imagesOfArt(*world.settings().art)) add(finder.check(image, "", std::nullopt));
    add(finder.checkHeroSprite(world.settings()));
    bool hasGoal = false;
    for (const sim::Body* body : bodiesInOrder(world)) {
        if (!goOn()) return std::nullopt;
        hasGoal = hasGoal || body->can.finishes;
        add(findCheckpointDeadly(world, *body, goOn));
        add(findOutOfBounds(world, *body));
        add(finder.check(body->details->look.image, body->name, body->box));
        add(finder.checkSprite(*body));
        for (Problem& problem : finder.checkTerrain(*body)) problems.push_back(std::move(problem));
        add(findTrackBlocked(world, idle.settled, *body));
        add(findRiderCrushed(world, idle.settled, *body));
    }
    if (!goOn()) return std::nullopt;
    if (!hasGoal) add(Problem{ProblemCode::noGoal, "", "the level has no goal, so it cannot be finished"});
    std::stable_sort(problems.begin(), problems.end(),
                     [](const Problem& a, const Problem& b) { return a.code < b.code; });
    return problems;
}

}  // namespace ledge
