#pragma once

#include "analysis/tuning/fixes.h"
#include "editor/playtesting/jump_choice.h"

namespace ledge {

struct OfferedFix {
    Fix fix;
    sim::World world;  // the level with it
};

/// The fixes for the chosen jump, or for the place where the hero is stopped. They are found on another thread, and go
/// with an edit, with play, and with the choice.
class FixOffer : public QObject {
    Q_OBJECT

public:
    enum class Status : std::uint8_t { none, searching, found };

    FixOffer(Workbench& workbench, const PlaytestWatch& watch, const JumpChoice& choice);

    Status status() const;
    /// The hero's feet at the place that is to be fixed; none if there is no such place.
    std::optional<Vec2> place() const;
    std::span<const OfferedFix> fixes() const { return found_ ? found_->fixes : std::span<const OfferedFix>(); }
    /// Such as "needs a jump 8 px higher"; empty unless the hero falls short.
    std::string shortfall() const { return found_ ? found_->shortfall : std::string(); }

    /// The fix that the mouse is on.
    std::optional<std::size_t> pointedAt() const { return pointedAt_; }
    void pointAt(std::optional<std::size_t> fix);

    void search();
    void clear();
    /// As one undo step.
    void apply(std::size_t fix);

signals:
    void changed();

private:
    struct Found {
        std::vector<OfferedFix> fixes;
        std::string shortfall;
    };

    Workbench& workbench_;
    const PlaytestWatch& watch_;
    const JumpChoice& choice_;
    std::optional<Found> found_;
    std::optional<std::size_t> pointedAt_;
    LatestJob<Found> job_;
};

}  // namespace ledge
