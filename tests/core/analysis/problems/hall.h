#pragma once

#include <QStringList>

#include "analysis/problems/find_problems.h"
#include "support/scenes.h"

namespace ledge::test {

/// A floor, a goal and these.
inline Level hallWith(std::vector<Object> objects) {
    objects.push_back(solid("floor", Rect{-100, 0, 200, 50}));
    objects.push_back({"goal", Rect{60, -40, 20, 40}, Goal{}});
    return sceneOf(std::move(objects));
}

inline Problems problemsIn(const Level& level, const LevelImages& images = {}) {
    return findProblems(LevelReading{level, {}}, images);
}

/// As in "track-blocked lift, no-goal ".
inline QString summaryOf(const Problems& problems) {
    QStringList parts;
    for (const Problem& problem : problems)
        parts << QString::fromStdString(std::string(nameOf(problem.code)) + " " + problem.object);
    return parts.join(", ");
}

/// From home to `to` while the counter is above 0, and back while it is not.
inline Path whileRaised(const std::string& counter, Vec2 to) {
    return with(shuttle(to, 100, Start::whileTrue), &Path::condition, Condition{{{counter, true}}});
}

}  // namespace ledge::test
