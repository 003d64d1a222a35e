#include "analysis/problems/project_problems.h"

#include <algorithm>
#include <span>

#include "analysis/problems/field_problems.h"
#include "fields/json.h"
#include "level/projects/level_list.h"
#include "sim/by_id.h"

namespace ledge {
namespace {

struct ListedLevel {
    std::optional<LevelReading> reading = {};  // none if its file is missing, or is an earlier level's
    std::optional<sim::World> world = {};      // none too if it is invalid
};

ListedLevel readListed(const LevelList& list, std::size_t level,
                       FunctionRef<LevelReading(const std::filesystem::path&)> read) {
    const std::filesystem::path& file = list.fileOf(level);
    if (std::error_code unknown; list.find(file) != level || (!std::filesystem::exists(file, unknown) && !unknown))
        return {};
    try {
        LevelReading reading = read(file);
        std::optional<sim::World> world;
        if (reading.errors.empty()) world.emplace(reading.level);
        return {std::move(reading), std::move(world)};
    } catch (const InputError& error) {
        return {LevelReading{{}, {error}}};
    }
}

Problems problemsOfList(const Project& project, const LevelList& list) {
    Problems problems;
    for (const InputError& fault : list.faults()) problems.push_back(invalidField(fault));
    for (const Member& member : project.unknown)
        problems.push_back(
            {ProblemCode::unknownKey, "", "the key " + inQuotes(member.key) + " is unknown, and has no effect"});
    return problems;
}

}  // namespace

std::vector<std::string> countersBrought(const Project& project, MayRaise mayRaise) {
    std::vector<std::string> brought = project.keep;
    std::erase_if(brought, [&](const std::string& counter) {
        for (std::size_t level = 0; level < project.levels.size(); ++level)
            if (mayRaise(level, counter)) return false;
        return true;
    });
    return brought;
}

std::vector<FileProblems> findProblems(const Project& project, const std::filesystem::path& file,
                                       FunctionRef<LevelReading(const std::filesystem::path&)> read,
                                       const LevelImages& images) {
    const LevelList list(project, file);
    std::vector<ListedLevel> levels(list.size());
    std::vector<const sim::World*> worlds(list.size());
    for (std::size_t level = 0; level < list.size(); ++level) {
        levels[level] = readListed(list, level, read);
        if (const std::optional<sim::World>& world = levels[level].world) worlds[level] = &*world;
    }
    const std::vector<std::string> brought = countersBrought(project, [&](std::size_t level, const std::string& name) {
        if (worlds[level] == nullptr) return true;
        const std::span written = worlds[level]->counters();
        const sim::CounterInfo* counter = sim::findById(written, sim::counterIdOf(name));
        return counter != nullptr && counter->isRaised;
    });
    const auto hasObject = [&](std::size_t level, const std::string& id) {
        return worlds[level] == nullptr || worlds[level]->find(id) != nullptr;
    };

    std::vector<FileProblems> found{{file, problemsOfList(project, list)}};
    for (std::size_t level = 0; level < list.size(); ++level) {
        const std::optional<LevelReading>& reading = levels[level].reading;
        if (!reading) continue;
        Problems problems;
        for (const InputError& fault : list.linkFaults(level, reading->level, hasObject))
            problems.push_back(invalidField(fault));
        LevelImages own = images;
        own.folder = list.fileOf(level).parent_path();
        for (Problem& problem : findProblems(*reading, own, brought)) problems.push_back(std::move(problem));
        found.push_back({list.fileOf(level), std::move(problems)});
    }
    return found;
}

}  // namespace ledge
