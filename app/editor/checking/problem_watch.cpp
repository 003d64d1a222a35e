#include "editor/checking/problem_watch.h"

#include <QGuiApplication>
#include <algorithm>
#include <utility>

#include "analysis/problems/find_problems.h"

namespace ledge {

ProblemWatch::ProblemWatch(const Document& document)
    : document_(document), job_([this](Problems found) { publish(std::move(found)); }) {
    pause_.setSingleShot(true);
    pause_.setInterval(200);
    connect(&pause_, &QTimer::timeout, this, &ProblemWatch::look);
    connect(&document, &Document::changed, this, &ProblemWatch::followEdit);
    connect(&document, &Document::wasReset, this, &ProblemWatch::startOver);
    // The user may have been away to fetch a missing image.
    connect(qGuiApp, &QGuiApplication::applicationStateChanged, this, [this](Qt::ApplicationState state) {
        const auto isMissingImage = [](const Problem& problem) { return problem.code == ProblemCode::missingImage; };
        if (state == Qt::ApplicationActive && std::any_of(problems_.begin(), problems_.end(), isMissingImage))
            pause_.start();
    });
    startOver();
}

void ProblemWatch::startOver() {
    edited_.clear();
    unknownKeys_.clear();
    problems_.clear();
    noteUnknownKeys(document_.level());
    emit changed();
    followEdit({});
}

void ProblemWatch::followEdit(const Change& change) {
    for (const Ids* ids : {&change.added, &change.modified, &change.removed}) edited_.insert(ids->begin(), ids->end());
    job_.cancel();
    pause_.start();
}

void ProblemWatch::look() {
    Level part{document_.settings()};
    unknownKeys_.erase("");
    for (const std::string& id : std::exchange(edited_, {})) {
        unknownKeys_.erase(id);
        if (const Object* object = document_.find(id)) part.objects.push_back(*object);
    }
    noteUnknownKeys(part);
    job_.start([world = document_.world(), folder = document_.folder()](FunctionRef<bool()> cancelled) {
        return findProblems(world, folder, [&] { return !cancelled(); });
    });
}

void ProblemWatch::noteUnknownKeys(const Level& part) {
    for (const Problem& problem : findUnknownKeys(part)) unknownKeys_.emplace(problem.object, problem);
}

void ProblemWatch::publish(Problems found) {
    for (const auto& [id, problem] : unknownKeys_) {
        found.push_back(problem);
        if (const sim::Body* body = document_.world().find(id)) found.back().area = body->box;
    }
    if (found == problems_) return;
    problems_ = std::move(found);
    emit changed();
}

}  // namespace ledge
