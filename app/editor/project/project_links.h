#pragma once

#include "editor/project/level_survey.h"
#include "editor/workbench/project_outline.h"

namespace ledge {

/// Where one goal leads.
struct LevelExit {
    GoalSummary goal;
    std::optional<std::size_t> destination;  // none if it ends the game, or if its `to` is broken
    std::optional<InputError> fault;
};

/// Where the goals of a project's levels lead, as far as the survey has read them. It answers for the workspace's
/// `ProjectOutline` for as long as it lives.
class ProjectLinks : public QObject, private ProjectOutline::Source {
    Q_OBJECT

public:
    /// All three must outlive it.
    ProjectLinks(ProjectOutline& outline, const ProjectFile& project, LevelSurvey& survey);
    ~ProjectLinks() override;

    /// In order of id. Valid until the project or a summary changes.
    const std::vector<LevelExit>& exitsOf(std::size_t level) const;
    /// Whether play may begin there otherwise than alone: at an object, or with a kept counter that the level reads.
    bool dependsOnEarlierLevels(std::size_t level) const;
    /// Those that any level writes, and those that are kept, in order.
    std::vector<std::string> countersInUse() const;

private:
    std::vector<std::string> destinationsFrom(const std::filesystem::path& holder) const override;
    std::vector<std::string> arrivalsFrom(const std::filesystem::path& holder, const std::string& to) override;
    std::vector<std::string> keptIn(const std::filesystem::path& level) const override;
    Problems brokenLinksOf(const std::filesystem::path& level) const override;
    void noteVerdict(std::uint64_t fingerprint, const Verdict& verdict) override;

    void forgetExitsOf(std::size_t level);

    ProjectOutline& outline_;
    const ProjectFile& project_;
    LevelSurvey& survey_;
    mutable std::map<std::size_t, std::vector<LevelExit>>
        exits_;  // of the levels asked about; finding them asks the disk
};

}  // namespace ledge
