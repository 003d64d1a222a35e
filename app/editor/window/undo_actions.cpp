#include "editor/window/undo_actions.h"

#include <algorithm>

#include "editor/files/messages.h"

namespace ledge {

UndoActions::UndoActions() : undo_(new QAction(this)), redo_(new QAction(this)) {
    undo_->setShortcut(QKeySequence("Ctrl+Z"));
    redo_->setShortcuts({QKeySequence("Ctrl+Shift+Z"), QKeySequence("Ctrl+Y")});
    connect(undo_, &QAction::triggered, this, [this] {
        if (QUndoStack* stack = next(Way::back)) stack->undo();
    });
    connect(redo_, &QAction::triggered, this, [this] {
        if (QUndoStack* stack = next(Way::forward)) stack->redo();
    });
    connect(&group_, &QUndoGroup::activeStackChanged, this, &UndoActions::refresh);
    refresh();
}

UndoActions::~UndoActions() { group_.disconnect(this); }

void UndoActions::follow(QUndoStack& stack) {
    connect(&stack, &QUndoStack::indexChanged, this, [this, &stack] { note(stack); });
    connect(&stack, &QUndoStack::canUndoChanged, this, &UndoActions::refresh);
    connect(&stack, &QUndoStack::canRedoChanged, this, &UndoActions::refresh);
    // A document cuts its stack's connections as it dies, but not those of the stack's children.
    connect(new QObject(&stack), &QObject::destroyed, this, [this, key = &stack] { logs_.erase(key); });
    note(stack);
}

void UndoActions::addShared(QUndoStack& stack) {
    logs_[&stack].isShared = true;
    follow(stack);
}

void UndoActions::note(QUndoStack& stack) {
    Log& log = logs_[&stack];
    log.times.resize(static_cast<std::size_t>(stack.count()));
    const int now = stack.index();
    const int before = std::exchange(log.index, now);
    // With the same index, a new step has merged into the last.
    const int first = now == before ? std::max(now - 1, 0) : std::min(now, before);
    const int end = std::min(std::max(now, before), stack.count());
    std::fill(log.times.begin() + first, log.times.begin() + end, ++time_);
    refresh();
}

QUndoStack* UndoActions::next(Way way) const {
    QUndoStack* latest = nullptr;
    std::uint64_t latestTime = 0;
    for (const auto& [stack, log] : logs_) {
        if (!log.isShared && stack != group_.activeStack()) continue;
        if (!(way == Way::back ? stack->canUndo() : stack->canRedo())) continue;
        const auto step = static_cast<std::size_t>(way == Way::back ? stack->index() - 1 : stack->index());
        const std::uint64_t time = step < log.times.size() ? log.times[step] : time_;
        if (latest && time < latestTime) continue;
        latest = stack;
        latestTime = time;
    }
    return latest;
}

void UndoActions::refresh() {
    const auto present = [](QAction& action, const QString& verb, const QString& step) {
        action.setText(step.isEmpty() ? verb : verb + ' ' + plainMenuText(step));
    };
    const QUndoStack* back = next(Way::back);
    const QUndoStack* forward = next(Way::forward);
    undo_->setEnabled(back != nullptr);
    redo_->setEnabled(forward != nullptr);
    present(*undo_, tr("&Undo"), back ? back->undoText() : QString());
    present(*redo_, tr("&Redo"), forward ? forward->redoText() : QString());
}

}  // namespace ledge
