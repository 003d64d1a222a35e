#include "editor/project/arrival_mender.h"

#include <algorithm>

#include "view/qt_conversions.h"

namespace ledge {

ArrivalMender::ArrivalMender(Workspace& workspace, const ProjectFile& project, LevelSurvey& survey)
    : workspace_(workspace), project_(project), survey_(survey) {
    for (Workbench* tab : workspace.tabs()) follow(*tab);
    connect(&workspace, &Workspace::tabOpened, this, &ArrivalMender::follow);
}

void ArrivalMender::follow(Workbench& tab) {
    connect(&tab.document(), &Document::changed, this, [this, &tab](const Change& change) {
        if (!change.renamed || !project_.levels().find(tab.levelFile())) return;
        const auto& [from, to] = *change.renamed;
        Renamed renamed{tab.levelFile(), {{from, to}}};
        for (const std::string& member : tab.document().membersOf(to))
            renamed.newIds[from + member.substr(to.size())] = member;
        waiting_.push_back(std::move(renamed));
        // Queued, since the document is in the middle of a step.
        if (waiting_.size() == 1) QMetaObject::invokeMethod(this, &ArrivalMender::mendWaiting, Qt::QueuedConnection);
    });
}

void ArrivalMender::mendWaiting() {
    for (; !waiting_.empty(); waiting_.pop_front()) {
        const LevelList levels = project_.levels();  // it may be reloaded while a level is being read
        QStringList names;
        for (std::size_t level = 0; level < levels.size(); ++level)
            if (mend(levels.fileOf(level), waiting_.front())) names.append(fromPath(levels.fileOf(level).filename()));
        if (!names.isEmpty())
            workspace_.current().showMessage(
                tr("The goals that arrive there have followed, in %1. Save All keeps that.").arg(names.join(", ")));
    }
}

bool ArrivalMender::mend(const std::filesystem::path& holder, const Renamed& renamed) {
    Workbench* tab = workspace_.tabOf(holder);
    if (!tab && needsMending(holder, renamed)) tab = workspace_.open(holder, Workspace::Show::behind);
    if (!tab) return false;
    const auto mendGoal = [&](Object& object) {
        auto* goal = std::get_if<Goal>(&object.role);
        if (const std::string* id = goal ? newArrival(holder, *goal, renamed) : nullptr) goal->arrive = *id;
    };
    Edit edit{tr("Follow Renamed Object")};
    tab->document().forEachObject([&](const Object& object) {
        const auto* goal = std::get_if<Goal>(&object.role);
        if (goal && newArrival(holder, *goal, renamed)) mendGoal(edit.put.emplace_back(object));
    });
    if (edit.put.empty()) return false;
    if (tab != workspace_.tabOf(renamed.level)) return !tab->document().apply(std::move(edit));
    tab->document().rewriteObjects(mendGoal);  // a step of its own, made after an undo, would leave nothing to redo
    return false;
}

bool ArrivalMender::needsMending(const std::filesystem::path& holder, const Renamed& renamed) {
    const std::optional<std::size_t> level = project_.levels().find(holder);
    const LevelSummary* summary = level ? survey_.awaitSummary(*level) : nullptr;
    return summary && std::ranges::any_of(summary->goals, [&](const GoalSummary& each) {
               return newArrival(holder, each.goal, renamed) != nullptr;
           });
}

const std::string* ArrivalMender::newArrival(const std::filesystem::path& holder, const Goal& goal,
                                             const Renamed& renamed) const {
    const auto id = renamed.newIds.find(goal.arrive);
    if (id == renamed.newIds.end()) return nullptr;
    const LevelList& levels = project_.levels();
    const std::optional<std::size_t> from = levels.find(holder);
    const std::optional<std::size_t> there = from ? levels.destinationOf(*from, goal) : std::nullopt;
    return there && there == levels.find(renamed.level) ? &id->second : nullptr;
}

}  // namespace ledge
