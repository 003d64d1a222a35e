#pragma once

#include <QObject>
#include <array>
#include <optional>
#include <string>

#include "analysis/timing/timing_windows.h"
#include "editor/document/selection.h"
#include "editor/playback/latest_job.h"
#include "editor/timeline/time_axis.h"

namespace ledge {

/// One way between two surfaces.
struct Passage {
    std::string from;
    std::string to;
    std::optional<TimingWindows> timing = {};  // none until the first answer
};

/// Keeps the timing windows between the two selected surfaces up to date, on another thread. A rough answer comes
/// first, so that they follow a drag, and then the full one. Windows that never repeat follow the time in view.
class WindowSearch : public QObject {
    Q_OBJECT

public:
    WindowSearch(const Document& document, const Selection& selection, const Playback& playback, const TimeAxis& axis,
                 QObject* parent = nullptr);

    /// There and back; empty unless just two surfaces are selected.
    const std::vector<Passage>& passages() const { return passages_; }
    /// Whether what it has is rough or out of date.
    bool isSearching() const { return job_.isRunning(); }

signals:
    void changed();

private:
    using BothWays = std::array<TimingWindows, 2>;

    void followSelection();
    void followEdit();
    void followTime();
    TimingWindow ticksWanted() const;
    bool lifeHasChanged() const;
    void search(Thoroughness thoroughness);
    void take(const BothWays& found);

    const Document& document_;
    const Selection& selection_;
    const Playback& playback_;
    const TimeAxis& axis_;
    std::vector<Passage> passages_;
    std::optional<BothWays> known_;  // from the last full search, while that holds

    // Of the last search begun
    std::uint64_t searched_ = 0;  // the fingerprint of the world
    TimingWindow searchedTicks_;
    std::int64_t searchedLife_ = 0;  // its respawn tick
    Thoroughness thoroughness_ = Thoroughness::rough;
    LatestJob<BothWays> job_;
};

}  // namespace ledge
