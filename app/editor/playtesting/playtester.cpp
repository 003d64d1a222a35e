#include "editor/playtesting/playtester.h"

#include <algorithm>
#include <ledge/error.h>
#include <utility>

#include "editor/checking/quick_verdict.h"

namespace ledge {
namespace {

constexpr std::size_t mostResultsKept = 1000;
constexpr std::int64_t runsPerReport = 10;

}  // namespace

Playtester& Playtester::of(Workspace& workspace) {
    auto* made = workspace.findChild<Playtester*>({}, Qt::FindDirectChildrenOnly);
    return made ? *made : *new Playtester(workspace);
}

Playtester::Playtester(Workspace& workspace)
    : QObject(&workspace), workspace_(workspace), job_([this](Ended ended) { end(std::move(ended)); }) {
    soon_.setSingleShot(true);
    connect(&soon_, &QTimer::timeout, this, &Playtester::goOn);
}

const PlaytestResult* Playtester::find(std::uint64_t fingerprint, int jitter) const {
    const auto found = results_.find({fingerprint, jitter});
    return found != results_.end() ? &found->second : nullptr;
}

void Playtester::ask(const QObject& asker, std::optional<PlaytestRequest> request) {
    requests_.erase(&asker);
    if (request) requests_.emplace(&asker, std::move(*request));
    soon_.start();
}

void Playtester::setPaused(bool paused) {
    isPaused_ = paused;
    soon_.start();
}

void Playtester::goOn() {
    if (std::exchange(checksEdits_, checksAfterEdits()) != checksEdits_) emit changed();
    const PlaytestRequest* first = nullptr;
    Task task;
    for (const auto& entry : requests_) {
        const PlaytestRequest& request = entry.second;
        if (first && first->priority <= request.priority) continue;
        if (!checksEdits_ && request.priority != PlaytestRequest::Priority::askedFor) continue;
        const auto jitter = std::ranges::find_if(request.jitters, [&](int each) {
            const PlaytestResult* result = find(request.fingerprint, each);
            return !result || !result->isDone;
        });
        if (jitter == request.jitters.end()) continue;
        first = &request;
        task = {request.fingerprint, *jitter};
    }
    if (!first || isPaused_ || workspace_.current().playback().isPlaying()) return job_.cancel();
    if (!job_.isRunning() || task != running_) start(*first, task);
}

void Playtester::start(const PlaytestRequest& request, Task task) {
    running_ = task;
    std::optional<Replay> knownWay;
    for (const int jitter : offeredJitters)
        if (const PlaytestResult* other = find(task.fingerprint, jitter)) knownWay = other->way;
    const auto report = [this, task](const PlaytestResult& soFar) {
        QMetaObject::invokeMethod(
            this, [this, task, soFar] { keep(task, soFar); }, Qt::QueuedConnection);
    };

    job_.start([request, task, knownWay, report](FunctionRef<bool()> cancelled) -> Ended {
        try {
            const sim::World world = request.world();
            if (world.fingerprint() != task.fingerprint) return {task};
            const Replay way = knownWay ? *knownWay : quickNaturalWay(world, cancelled).value_or(request.solution);
            if (cancelled()) return {task};
            std::int64_t reported = 0;
            const auto goOn = [&](const Playtest& soFar) {
                if (soFar.runs >= reported + runsPerReport) {
                    reported = soFar.runs;
                    report({way, soFar});
                }
                return !cancelled();
            };
            return {task, PlaytestResult{way, playtest(world, way, {.jitter = task.jitter / 1000.0}, goOn), true}};
        } catch (const Error&) {
            return {task};
        }
    });
}

void Playtester::end(Ended ended) {
    if (ended.result)
        keep(ended.task, std::move(*ended.result));
    else
        std::erase_if(requests_, [&](const auto& entry) { return entry.second.fingerprint == ended.task.fingerprint; });
    soon_.start();
}

void Playtester::keep(Task task, PlaytestResult result) {
    const auto [kept, isNew] = results_.try_emplace(task);
    // A playtest that was interrupted begins again, and its first runs are no news.
    if (!result.isDone && result.playtest.runs <= kept->second.playtest.runs) return;
    kept->second = std::move(result);
    if (isNew) oldestFirst_.push_back(task);
    if (oldestFirst_.size() > mostResultsKept) {
        results_.erase(oldestFirst_.front());
        oldestFirst_.pop_front();
    }
    emit changed();
}

}  // namespace ledge
