#include "editor/checking/problem_watch.h"

#include <QGuiApplication>
#include <algorithm>
#include <utility>

#include "analysis/problems/find_problems.h"
#include "editor/editing/instance_shapes.h"
#include "level/prefabs/members.h"
#include "view/paint/image_file.h"

namespace ledge {
namespace {

void addPrefabFaults(Problems& problems, const Document& document) {
    for (const InputError& fault : document.prefabFaults()) {
        // A fault may be in a member, which a broken instance does not have.
        const std::string& id = fault.place().object;
        const Object* object = document.find(id);
        if (!object)
            object = document.find(
                instanceNamedIn(id, [&](const std::string& name) { return document.find(name) != nullptr; }));
        const bool isOfSource = object && object->id == id && fault.place().field == "source";
        problems.push_back({ProblemCode::invalid, object ? object->id : id,
                            isOfSource ? "its prefab cannot be used: " + fault.cause() : fault.what()});
        if (object) problems.back().area = wholeBoundsOf(document, *object);
    }
}

}  // namespace

ProblemWatch::ProblemWatch(const Document& document)
    : document_(document),
      images_(std::make_shared<ImageChecker>()),
      job_([this](Problems found) { publish(std::move(found)); }) {
    pause_.setSingleShot(true);
    pause_.setInterval(200);
    connect(&pause_, &QTimer::timeout, this, &ProblemWatch::look);
    connect(&document, &Document::changed, this, &ProblemWatch::followEdit);
    connect(&document, &Document::wasReset, this, &ProblemWatch::startOver);
    // The user may have been away to fetch or mend an image.
    connect(qGuiApp, &QGuiApplication::applicationStateChanged, this, [this](Qt::ApplicationState state) {
        const auto isOfImage = [](const Problem& problem) {
            return problem.code == ProblemCode::missingImage || problem.code == ProblemCode::unreadableImage ||
                   problem.code == ProblemCode::resizedSheet || problem.code == ProblemCode::badMaterial ||
                   problem.code == ProblemCode::badSprite;
        };
        if (state == Qt::ApplicationActive && std::any_of(problems_.begin(), problems_.end(), isOfImage))
            pause_.start();
    });
    startOver();
}

void ProblemWatch::setFromProject(std::vector<std::string> brought, Problems brokenLinks) {
    if (brought == brought_ && brokenLinks == brokenLinks_) return;
    brought_ = std::move(brought);
    brokenLinks_ = std::move(brokenLinks);
    lookAgain();
}

void ProblemWatch::setExplored(Problems explored) {
    if (explored == explored_) return;
    problems_.resize(problems_.size() - explored_.size());
    explored_ = std::move(explored);
    problems_.insert(problems_.end(), explored_.begin(), explored_.end());
    emit changed();
}

void ProblemWatch::startOver() {
    edited_.clear();
    problems_ = explored_;
    fields_ = FieldProblems(document_.level());
    emit changed();
    followEdit({});
}

void ProblemWatch::followEdit(const Change& change) {
    for (const Ids* ids : {&change.added, &change.modified, &change.removed}) edited_.insert(ids->begin(), ids->end());
    job_.cancel();
    pause_.start();
}

void ProblemWatch::setResting(bool resting) {
    isResting_ = resting;
    if (!resting && owesLook_) pause_.start();
}

void ProblemWatch::look() {
    owesLook_ = isResting_;
    if (isResting_) return;
    Level part{document_.settings()};
    for (const std::string& id : std::exchange(edited_, {})) {
        fields_.forget(id);
        if (const Object* object = document_.find(id)) part.objects.push_back(*object);
    }
    fields_.read(part);
    job_.start(
        [world = document_.world(), folder = document_.folder(), images = images_](FunctionRef<bool()> cancelled) {
            const auto faultOf = [&](const std::filesystem::path& file) { return images->faultOf(file); };
            const auto sizeOf = [&](const std::filesystem::path& file) { return images->sizeOf(file); };
            return findProblems(world, {folder, faultOf, sizeOf}, [&] { return !cancelled(); });
        });
}

void ProblemWatch::publish(Problems found) {
    addPrefabFaults(found, document_);
    found.insert(found.end(), brokenLinks_.begin(), brokenLinks_.end());
    fields_.addTo(found, document_.world(), brought_);
    found.insert(found.end(), explored_.begin(), explored_.end());
    if (found == problems_) return;
    problems_ = std::move(found);
    emit changed();
}

}  // namespace ledge
