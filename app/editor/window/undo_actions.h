#pragma once

#include <QAction>
#include <QUndoGroup>
#include <cstdint>
#include <map>
#include <vector>

namespace ledge {

/// Undo and Redo, over the current tab's stack and those of the whole window as if they were one.
class UndoActions : public QObject {
    Q_OBJECT

public:
    UndoActions();
    ~UndoActions() override;

    /// Of the tabs. Its active stack is the current tab's.
    QUndoGroup& group() { return group_; }
    QList<QAction*> actions() const { return {undo_, redo_}; }

    /// For a stack of the group.
    void follow(QUndoStack& stack);
    /// For a stack that takes part whatever tab is current.
    void addShared(QUndoStack& stack);

private:
    enum class Way : std::uint8_t { back, forward };

    struct Log {
        int index = 0;
        std::vector<std::uint64_t> times = {};  // at which each step was last done or undone
        bool isShared = false;
    };

    void note(QUndoStack& stack);
    /// The stack whose next step that way was touched last; null if none has one.
    QUndoStack* next(Way way) const;
    void refresh();

    QUndoGroup group_;
    QAction* undo_;
    QAction* redo_;
    std::map<QUndoStack*, Log> logs_;
    std::uint64_t time_ = 0;  // counts the steps
};

}  // namespace ledge
