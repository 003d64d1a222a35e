#pragma once

#include <vector>

#include "analysis/timing/jump_arcs.h"
#include "editor/commands/arrange.h"
#include "editor/tools/tool.h"

namespace ledge {

/// Shows the standard jumps from the surface under the cursor, at the time shown. A click pins the place, so that the
/// arcs can be watched while the timeline is scrubbed or the hero's settings are changed. A click on a pinned arc lays
/// coins along it.
class JumpTool final : public Tool {
public:
    using Tool::Tool;

    /// None if there is nowhere to stand near the cursor.
    const std::vector<JumpArc>& arcs();

    void click(const Pointer& pointer) override;
    bool isBusy() const override { return pin_.has_value(); }
    void cancel() override { pin_.reset(); }
    void finish() override { pin_.reset(); }
    QString hint() const override;
    void paint(QPainter& painter, const CanvasView& view) override;

private:
    /// A place on a surface, which moves with it.
    struct Pin {
        sim::BodyId surface = sim::BodyId::none;
        Vec2 home;
    };

    /// All that the arcs depend on.
    struct Question {
        std::uint64_t stateHash = 0;
        Vec2 point;

        friend bool operator==(const Question&, const Question&) = default;
    };

    /// Those that the pinned jump whose arc is at the point would collect; none if there is no such arc.
    Objects coinsAlongArcAt(Vec2 point);
    std::optional<Vec2> pointToJumpFrom() const;
    std::optional<sim::State> standingBy(Vec2 point) const;

    std::optional<Pin> pin_;
    std::optional<Question> answered_;
    std::vector<JumpArc> arcs_;
};

}  // namespace ledge
