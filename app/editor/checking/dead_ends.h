#pragma once

#include <optional>
#include <unordered_map>

#include "analysis/problems/problem.h"
#include "editor/checking/exploration_watch.h"
#include "editor/workbench/workbench.h"

namespace ledge {

/// Turns what exploring finds into problems, tints the dead ends on the canvas, and plays the way into one.
class DeadEnds : public QObject, private Overlay {
    Q_OBJECT

public:
    DeadEnds(Workbench& workbench, const VerdictWatch& verdicts);

    const Problems& problems() const { return problems_; }
    /// Says why those may not be all. Empty if they are.
    QString caveat() const;

    /// Plays the way into one of its dead ends, keeps the hero in view, and pauses there.
    void playWayInto(const Problem& deadEnd);

signals:
    void changed();
    /// By Level > Find Dead Ends.
    void wasAskedFor();

private:
    void paint(QPainter& painter, const CanvasView& view) override;
    void exploreAll();
    void followWatch();
    void followHero();

    Workbench& workbench_;
    ExplorationWatch watch_;
    Problems problems_;                                    // those of the traps come first, in their order
    std::unordered_multimap<sim::BodyId, Rect> footings_;  // of the traps, by surface
    std::optional<std::int64_t> wayEnd_;                   // tick, while a way in is playing
};

}  // namespace ledge
