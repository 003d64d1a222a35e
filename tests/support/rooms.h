#pragma once

#include "level/level_file.h"
#include "sim/game.h"
#include "support/scenes.h"
#include "support/scratch.h"

// Small games, whose levels are "a.json", "b.json" and so on.
namespace ledge::test {

/// Running right from a room's spawn reaches its goal on this tick.
constexpr std::int64_t ticksToExit = 60;

/// Ground along y = 0, and a goal called "exit".
inline Level room(std::vector<Object> objects = {}, Goal exit = {}) {
    objects.push_back(ground());
    objects.push_back({"exit", Rect{209, -64, 32, 64}, std::move(exit)});
    return sceneOf(std::move(objects), instantHero());
}

inline Project projectOfRooms(std::size_t count, std::vector<std::string> keep) {
    Project project{.name = "Rooms", .keep = std::move(keep)};
    for (std::size_t i = 0; i < count; ++i) project.levels.push_back(static_cast<char>('a' + i) + std::string(".json"));
    return project;
}

inline sim::Game gameOfRooms(const std::vector<Level>& levels, std::vector<std::string> keep = {}) {
    return {projectOfRooms(levels.size(), std::move(keep)), "nowhere/project.json", {levels.begin(), levels.end()}};
}

/// Returns the project's file.
inline std::filesystem::path writeRooms(const Scratch& scratch, const std::vector<Level>& levels,
                                        std::vector<std::string> keep = {}) {
    const Project project = projectOfRooms(levels.size(), std::move(keep));
    for (std::size_t i = 0; i < levels.size(); ++i) scratch.write(project.levels[i], formatLevel(levels[i]));
    return scratch.write("project.json", formatProject(project));
}

}  // namespace ledge::test
