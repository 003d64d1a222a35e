#pragma once

#include <QLabel>
#include <vector>

#include "editor/playtesting/playtest_watch.h"

namespace ledge {

/// The Playtest panel's clear rates. A click on one chooses its jitter.
class RatesColumn : public QWidget {
    Q_OBJECT

public:
    explicit RatesColumn(PlaytestWatch& watch);

    void refresh();

private:
    class Bar;

    const PlaytestWatch& watch_;
    std::vector<Bar*> bars_;
    QLabel* summary_;
};

}  // namespace ledge
