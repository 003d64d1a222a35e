#pragma once

#include "editor/playtesting/playtest_watch.h"

namespace ledge {

/// The jump that the user has picked, which the timeline plays over and over. An edit or play ends the choice.
class JumpChoice : public QObject {
    Q_OBJECT

public:
    JumpChoice(Workbench& workbench, const PlaytestWatch& watch);

    /// Null for none. Valid until the watch changes.
    const JumpChance* jump() const;
    void choose(std::int64_t tick);
    void clear();
    /// Brings the place into view, large enough to be read.
    void reveal(Vec2 feet);

signals:
    void changed();

private:
    /// False once the user has made another run or loop.
    bool ownsPlayback() const;
    void restoreRun();

    Workbench& workbench_;
    const PlaytestWatch& watch_;
    std::optional<std::int64_t> tick_;
    std::optional<TickRange> loop_;     // that it has set
    std::optional<Replay> earlierRun_;  // that the model's has replaced meanwhile
};

}  // namespace ledge
