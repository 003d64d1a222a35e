#include "level/projects/level_list.h"

#include <utility>

#include "fields/json.h"

namespace ledge {

LevelList::LevelList(const Project& project, const std::filesystem::path& projectFile, SharedFiles source)
    : source_(std::move(source)), projectFile_(projectFile.string()), listed_(project.levels) {
    for (const std::string& listed : listed_) {
        files_.push_back(source_->resolve(projectFile.parent_path(), listed));
        placeOfRealPath_.try_emplace(source_->real(files_.back()), files_.size() - 1);
    }
}

std::optional<std::size_t> LevelList::find(const std::filesystem::path& file) const {
    const auto found = placeOfRealPath_.find(source_->real(file));
    return found != placeOfRealPath_.end() ? std::optional(found->second) : std::nullopt;
}

std::vector<InputError> LevelList::faults() const {
    std::vector<InputError> errors;
    for (std::size_t level = 0; level < size(); ++level) {
        const Place place{.file = projectFile_, .field = "levels[" + std::to_string(level) + "]"};
        const std::size_t first = find(files_[level]).value_or(level);
        if (!source_->has(files_[level]))
            errors.emplace_back(place, "there is no file " + inQuotes(listed_[level]));
        else if (first != level)
            errors.emplace_back(place, inQuotes(listed_[level]) + " is the same file as " + inQuotes(listed_[first]));
    }
    return errors;
}

std::optional<std::size_t> LevelList::destinationOf(std::size_t from, const Goal& goal) const {
    if (!goal.to.empty()) return find(source_->resolve(fileOf(from).parent_path(), goal.to));
    return from + 1 < size() ? std::optional(from + 1) : std::nullopt;
}

std::optional<InputError> LevelList::linkFault(std::size_t from, const std::string& id, const Goal& goal,
                                               HasObject hasObject) const {
    const auto fault = [&](const char* field, const std::string& cause) {
        return InputError({.file = fileOf(from).string(), .object = id, .field = field}, cause);
    };
    const std::optional<std::size_t> there = destinationOf(from, goal);
    if (!there && !goal.to.empty()) return fault("to", inQuotes(goal.to) + " is not a level of the project");
    if (goal.arrive.empty()) return std::nullopt;
    if (!there) return fault("arrive", "names " + inQuotes(goal.arrive) + ", but the goal leads to no level");
    if (hasObject(*there, goal.arrive)) return std::nullopt;
    return fault("arrive", "there is no object " + inQuotes(goal.arrive) + " in " + inQuotes(listed_[*there]));
}

std::vector<InputError> LevelList::linkFaults(std::size_t from, const Level& level, HasObject hasObject) const {
    std::vector<InputError> errors;
    for (const Object& object : level.objects)
        if (const auto* goal = std::get_if<Goal>(&object.role))
            if (std::optional<InputError> fault = linkFault(from, object.id, *goal, hasObject))
                errors.push_back(std::move(*fault));
    return errors;
}

}  // namespace ledge
