#include "editor/checking/dead_ends.h"

#include <algorithm>
#include <utility>

#include "analysis/explore/explored_problems.h"
#include "editor/checking/surface_tint.h"
#include "editor/workbench/workspace.h"
#include "view/palette.h"

namespace ledge {

DeadEnds::DeadEnds(Workbench& workbench, const VerdictWatch& verdicts)
    : workbench_(workbench), watch_(workbench.document(), workbench.playback(), verdicts) {
    auto* find = new QAction(tr("Find &Dead Ends"), this);
    workbench.addMenuAction(Menu::level, find);
    connect(find, &QAction::triggered, this, &DeadEnds::exploreAll);

    workbench.addOverlay(*this);
    connect(&watch_, &ExplorationWatch::changed, this, &DeadEnds::followWatch);
    connect(&workbench.workspace(), &Workspace::projectChanged, this, &DeadEnds::followWatch);
    connect(&workbench.playback(), &Playback::frameChanged, this, &DeadEnds::followHero);
    connect(&workbench.playback(), &Playback::runChanged, this, [this] { wayEnd_.reset(); });
    connect(&workbench.playback(), &Playback::pausedChanged, this, [this] { wayEnd_.reset(); });
}

QString DeadEnds::caveat() const {
    if (watch_.isDue()) return tr("Looking for dead ends…");
    const Exploration* found = watch_.exploration();
    if (!found) return tr("Dead ends have not been looked for. Level > Find Dead Ends does that.");
    switch (found->shortfall) {
        case Shortfall::none:
            return {};
        case Shortfall::props:
            return tr("Dead ends that depend on where the props are cannot be found.");
        case Shortfall::undecided:
            return tr("Some places or pickups could not be judged, so there may be more.");
        default:
            return tr("The search for dead ends was cut short. Level > Find Dead Ends searches for longer.");
    }
}

void DeadEnds::exploreAll() {
    workbench_.commitTyping();
    if (!workbench_.document().prefabFaults().empty())
        return workbench_.showMessage(tr("The level cannot be explored while a prefab is broken: see Problems."));
    watch_.exploreAll();
    emit wasAskedFor();
}

void DeadEnds::followWatch() {
    problems_.clear();
    footings_.clear();
    if (const Exploration* found = watch_.exploration()) {
        problems_ = problemsOf(workbench_.document().world(), *found);
        // In a game the hero may arrive elsewhere, or bring a key.
        if (!workbench_.workspace().projectFile().empty())
            for (Problem& problem : problems_) problem.message += ", if the level is played alone";
        for (const Trap& trap : found->traps)
            for (const Footing& footing : trap.footings) footings_.emplace(footing.surface, footing.feet);
    }
    emit changed();
}

void DeadEnds::paint(QPainter& painter, const CanvasView& view) {
    if (footings_.empty() || workbench_.playback().isPlaying()) return;
    const Frame& frame = workbench_.playback().frame();
    painter.setRenderHint(QPainter::Antialiasing);
    forEachSurfaceInSight(view, frame, [&](const sim::Body& surface, const sim::Pose& pose) {
        for (auto [footing, end] = footings_.equal_range(surface.id); footing != end; ++footing)
            tintSurface(painter, view, frame.world, surface, pose, palette::warning,
                        grown(footing->second, frame.world.hero().size.x));
    });
}

void DeadEnds::playWayInto(const Problem& deadEnd) {
    const auto problem = std::ranges::find(problems_, deadEnd);
    if (problem == problems_.end()) return;
    const Replay way = watch_.exploration()->traps[problem - problems_.begin()].deadEnds.front().way;
    Playback& playback = workbench_.playback();
    playback.showRun(way);
    playback.setPaused(false);
    wayEnd_ = way.ticks();
    followHero();
}

void DeadEnds::followHero() {
    if (!wayEnd_) return;
    Playback& playback = workbench_.playback();
    if (playback.state().tick >= *wayEnd_) {
        const std::int64_t end = *std::exchange(wayEnd_, std::nullopt);
        playback.setPaused(true);
        playback.seek(end);
    }
    workbench_.reveal(sim::heroBox(playback.frame().world.hero(), playback.state().hero.feet));
}

}  // namespace ledge
