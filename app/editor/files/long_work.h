#pragma once

#include <QString>
#include <QWidget>
#include <atomic>
#include <functional>
#include <memory>
#include <optional>

namespace ledge {

/// How work on another thread and the window that waits for it talk to each other.
class WorkProgress {
public:
    /// From 0 to 1. Work that never reports shows a busy bar.
    void report(double share) { share_ = share; }
    std::optional<double> share() const;

    void cancel() { cancelled_ = true; }
    bool isCancelled() const { return cancelled_; }
    /// For work that takes back what it has done when an `Error` passes through it.
    void throwIfCancelled() const;

private:
    std::atomic<double> share_ = -1;
    std::atomic<bool> cancelled_ = false;
};

/// Runs `work` on another thread and waits for it. The window goes on painting but takes no input, and after 0.3 s
/// shows `label` with a progress bar and Cancel. What `work` throws is thrown here.
///
/// Returns false as soon as the user cancels. `work` may then still be running, so it must own all that it uses.
bool runLongWork(QWidget& parent, const QString& label, std::function<void(WorkProgress&)> work);

/// The same for work with a result, which is empty if the user cancelled.
template <class Work, class Result = std::invoke_result_t<Work, WorkProgress&>>
std::optional<Result> awaitResult(QWidget& parent, const QString& label, Work work) {
    const auto result = std::make_shared<std::optional<Result>>();
    auto keep = [result, work = std::move(work)](WorkProgress& progress) mutable { *result = work(progress); };
    if (!runLongWork(parent, label, std::move(keep))) return std::nullopt;
    return std::move(*result);
}

}  // namespace ledge
