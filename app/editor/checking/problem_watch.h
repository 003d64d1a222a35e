#pragma once

#include <QTimer>
#include <map>
#include <set>

#include "analysis/problems/problem.h"
#include "editor/document/document.h"
#include "editor/playback/latest_job.h"

namespace ledge {

/// The open level's problems, found again on another thread whenever the edits pause.
class ProblemWatch : public QObject {
    Q_OBJECT

public:
    explicit ProblemWatch(const Document& document);

    /// As of the last look.
    const Problems& problems() const { return problems_; }

signals:
    void changed();

private:
    void startOver();
    void followEdit(const Change& change);
    void look();
    void noteUnknownKeys(const Level& part);
    void publish(Problems found);

    const Document& document_;
    Problems problems_;
    std::multimap<std::string, Problem> unknownKeys_;  // by object
    std::set<std::string> edited_;                     // objects whose keys have not been looked at since
    QTimer pause_;
    LatestJob<Problems> job_;
};

}  // namespace ledge
