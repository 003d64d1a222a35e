#pragma once

#include <QTimer>
#include <memory>
#include <set>

#include "analysis/problems/field_problems.h"
#include "editor/document/document.h"
#include "editor/playback/latest_job.h"

namespace ledge {

class ImageChecker;

/// The open level's problems, found again on another thread whenever the edits pause.
class ProblemWatch : public QObject {
    Q_OBJECT

public:
    explicit ProblemWatch(const Document& document);

    /// As of the last look.
    const Problems& problems() const { return problems_; }

    /// For when a file that the level names has changed.
    void lookAgain() { followEdit({}); }
    /// What the level's project adds: the counters that the hero may bring, and the goals whose links are broken.
    void setFromProject(std::vector<std::string> brought, Problems brokenLinks);
    /// What exploring has found, which goes after the rest.
    void setExplored(Problems explored);
    /// While it rests, edits are only noted.
    void setResting(bool resting);

signals:
    void changed();

private:
    void startOver();
    void followEdit(const Change& change);
    void look();
    void publish(Problems found);

    const Document& document_;
    Problems problems_;
    FieldProblems fields_;
    std::vector<std::string> brought_;
    Problems brokenLinks_;
    Problems explored_;                     // the end of `problems_`
    std::shared_ptr<ImageChecker> images_;  // a job may outlive this
    std::set<std::string> edited_;          // objects whose fields have not been looked at since
    bool isResting_ = false;
    bool owesLook_ = false;
    QTimer pause_;
    LatestJob<Problems> job_;
};

}  // namespace ledge
