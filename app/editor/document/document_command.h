#pragma once

#include <QUndoCommand>

#include "editor/document/document.h"

namespace ledge {

/// The one kind of undo command. It holds whichever side of the step the document does not.
class Document::Command final : public QUndoCommand {
public:
    Command(Document& document, const QString& text, Patch patch, Gesture gesture)
        : QUndoCommand(text), document_(document), other_(std::move(patch)), gesture_(gesture) {}

    /// The stack lends its commands only as constants, but cancelling and Save As must change them.
    static Command& at(const QUndoStack& stack, int index) {
        return *static_cast<Command*>(const_cast<QUndoCommand*>(stack.command(index)));
    }

    void redo() override { document_.exchange(other_); }
    void undo() override { redo(); }
    int id() const override { return gesture_ == Gesture::none ? -1 : static_cast<int>(gesture_); }

    bool mergeWith(const QUndoCommand* command) override {
        const Patch& later = static_cast<const Command*>(command)->other_;
        for (const auto& [id, record] : later.records) other_.records.try_emplace(id, record);
        if (!other_.settings) other_.settings = later.settings;
        setObsolete(document_.holds(other_));  // the gesture ended where it began
        return true;
    }

    Gesture gesture() const { return gesture_; }
    Patch& patch() { return other_; }

private:
    Document& document_;
    Patch other_;
    Gesture gesture_;
};

}  // namespace ledge
