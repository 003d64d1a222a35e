#include "editor/project/project_links.h"

#include <algorithm>

#include "analysis/problems/project_problems.h"
#include "fields/files.h"

namespace ledge {

ProjectLinks::ProjectLinks(ProjectOutline& outline, const ProjectFile& project, LevelSurvey& survey)
    : outline_(outline), project_(project), survey_(survey) {
    connect(&project, &ProjectFile::changed, this, [this] {
        exits_.clear();
        emit outline_.changed();
    });
    connect(&survey, &LevelSurvey::summaryChanged, this, &ProjectLinks::forgetExitsOf);
    outline.setSource(this);
}

ProjectLinks::~ProjectLinks() {
    if (outline_.source() == this) outline_.setSource(nullptr);
}

/// And of the levels that lead there, whose `arrive` may have been broken or mended.
void ProjectLinks::forgetExitsOf(std::size_t level) {
    std::erase_if(exits_, [level](const auto& entry) {
        return entry.first == level ||
               std::ranges::count(entry.second, std::optional(level), &LevelExit::destination) > 0;
    });
    emit outline_.changed();
}

const std::vector<LevelExit>& ProjectLinks::exitsOf(std::size_t level) const {
    const auto [known, isNew] = exits_.try_emplace(level);
    const LevelSummary* summary = survey_.summaryOf(level);
    if (!isNew || !summary) return known->second;
    const auto hasObject = [this](std::size_t there, const std::string& id) {
        const LevelSummary* other = survey_.summaryOf(there);
        return !other || !other->fault.isEmpty() || other->ids.contains(id);
    };
    const LevelList& levels = project_.levels();
    for (const GoalSummary& each : summary->goals)
        known->second.push_back(
            {each, levels.destinationOf(level, each.goal), levels.linkFault(level, each.id, each.goal, hasObject)});
    return known->second;
}

bool ProjectLinks::dependsOnEarlierLevels(std::size_t level) const {
    const LevelSummary* summary = survey_.summaryOf(level);
    const auto isRead = [summary](const std::string& counter) {
        return summary->hasWhilePaths || summary->countersRead.contains(sim::counterIdOf(counter));
    };
    if (summary && std::ranges::any_of(project_.project().keep, isRead)) return true;
    for (std::size_t from = 0; from < project_.levels().size(); ++from) {
        const LevelSummary* other = survey_.summaryOf(from);
        if (!other) return true;  // it has yet to be read, and may hold such a goal
        if (std::ranges::all_of(other->goals, [](const GoalSummary& each) { return each.goal.arrive.empty(); }))
            continue;
        for (const LevelExit& exit : exitsOf(from))
            if (exit.destination == level && !exit.goal.goal.arrive.empty()) return true;
    }
    return false;
}

std::vector<std::string> ProjectLinks::countersInUse() const {
    std::set<std::string> names(project_.project().keep.begin(), project_.project().keep.end());
    for (std::size_t level = 0; level < project_.levels().size(); ++level)
        if (const LevelSummary* summary = survey_.summaryOf(level))
            names.insert(summary->countersWritten.begin(), summary->countersWritten.end());
    return {names.begin(), names.end()};
}

std::vector<std::string> ProjectLinks::destinationsFrom(const std::filesystem::path& holder) const {
    std::vector<std::string> paths;
    for (std::size_t level = 0; level < project_.levels().size() && !holder.empty(); ++level)
        paths.push_back(relativePath(holder.parent_path(), project_.levels().fileOf(level)));
    return paths;
}

std::vector<std::string> ProjectLinks::arrivalsFrom(const std::filesystem::path& holder, const std::string& to) {
    const LevelList& levels = project_.levels();
    const std::optional<std::size_t> from = levels.find(holder);
    const std::optional<std::size_t> there =
        from ? levels.destinationOf(*from, {.to = to}) : levels.find(resolvePath(holder.parent_path(), to));
    const LevelSummary* summary = there ? survey_.awaitSummary(*there) : nullptr;
    if (!summary) return {};
    std::vector<std::string> ids(summary->landmarks.begin(), summary->landmarks.end());
    std::ranges::set_difference(summary->ids, summary->landmarks, std::back_inserter(ids));
    return ids;
}

std::vector<std::string> ProjectLinks::keptIn(const std::filesystem::path& level) const {
    if (!project_.levels().find(level)) return {};
    return countersBrought(project_.project(), [this](std::size_t each, const std::string& counter) {
        const LevelSummary* summary = survey_.summaryOf(each);
        return !summary || !summary->fault.isEmpty() || summary->countersRaised.contains(counter);
    });
}

Problems ProjectLinks::brokenLinksOf(const std::filesystem::path& level) const {
    Problems problems;
    if (const std::optional<std::size_t> place = project_.levels().find(level))
        for (const LevelExit& exit : exitsOf(*place))
            if (exit.fault)
                problems.push_back(
                    {ProblemCode::invalid, exit.goal.id, "its link is broken: " + exit.fault->cause(), exit.goal.box});
    return problems;
}

void ProjectLinks::noteVerdict(std::uint64_t fingerprint, const Verdict& verdict) {
    survey_.noteVerdict(fingerprint, verdict);
}

}  // namespace ledge
