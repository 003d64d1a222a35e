#pragma once

#include <QUndoGroup>

#include "editor/document/selection.h"
#include "editor/playback/playback.h"

namespace ledge {

/// One level being edited: its document, what is selected in it, and its clock. Sessions share nothing but their undo
/// group, whose Undo and Redo go to the active one.
class LevelSession {
public:
    /// The first session of a group becomes its active one.
    explicit LevelSession(QUndoGroup& undoGroup) {
        undoGroup.addStack(&document_.undoStack());
        if (!undoGroup.activeStack()) activate();
    }

    Document& document() { return document_; }
    Selection& selection() { return selection_; }
    Playback& playback() { return playback_; }

    void activate() { document_.undoStack().setActive(); }

private:
    Document document_;
    Selection selection_{document_};
    Playback playback_{document_};
};

}  // namespace ledge
