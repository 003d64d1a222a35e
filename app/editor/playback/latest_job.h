#pragma once

#include <QObject>
#include <QThreadPool>
#include <atomic>
#include <functional>
#include <memory>
#include <optional>
#include <utility>

#include "geometry/function_ref.h"

namespace ledge {

/// Work on another thread of which only the latest counts: starting more cancels what came before.
template <typename Result>
class LatestJob {
public:
    /// It must own all that it uses, and should give up with no result once `cancelled` says so.
    using Work = std::function<std::optional<Result>(FunctionRef<bool()> cancelled)>;

    /// `deliver` is called on this thread, and never for work that was cancelled.
    explicit LatestJob(std::function<void(Result)> deliver) : deliver_(std::move(deliver)) {
        pool_.setMaxThreadCount(1);
    }
    ~LatestJob() { cancel(); }

    void start(Work work) {
        cancel();
        ticket_ = std::make_shared<Ticket>();
        pool_.start([this, ticket = ticket_, work = std::move(work)] {
            if (ticket->cancelled) return;
            ticket->result = work([&ticket] { return ticket->cancelled.load(); });
            QMetaObject::invokeMethod(
                &inbox_, [this, ticket] { finish(*ticket); }, Qt::QueuedConnection);
        });
    }

    void cancel() {
        if (ticket_) ticket_->cancelled = true;
        ticket_.reset();
    }

    bool isRunning() const { return ticket_ != nullptr; }

private:
    struct Ticket {
        std::atomic<bool> cancelled = false;
        std::optional<Result> result;
    };

    void finish(Ticket& ticket) {
        if (ticket.cancelled) return;
        ticket_.reset();
        if (ticket.result) deliver_(std::move(*ticket.result));
    }

    std::function<void(Result)> deliver_;
    std::shared_ptr<Ticket> ticket_;
    QObject inbox_;
    QThreadPool pool_;  // last, so that it waits for its thread before the rest goes
};

}  // namespace ledge
