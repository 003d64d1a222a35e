#pragma once

#include <QUndoGroup>

#include "editor/document/selection.h"
#include "editor/playback/playback.h"

namespace ledge {

/// A prefab is edited as a level that holds its objects.
enum class TabKind : std::uint8_t { level, prefab };

/// One level being edited: its document, what is selected in it, and its clock. Sessions share nothing but their undo
/// group, whose Undo and Redo go to the active one.
class LevelSession {
public:
    /// The first session of a group becomes its active one.
    explicit LevelSession(QUndoGroup& undoGroup, TabKind kind = TabKind::level) : kind_(kind) {
        undoGroup.addStack(&document_.undoStack());
        if (!undoGroup.activeStack()) activate();
    }

    TabKind kind() const { return kind_; }
    bool editsPrefab() const { return kind_ == TabKind::prefab; }
    Document& document() { return document_; }
    Selection& selection() { return selection_; }
    Playback& playback() { return playback_; }

    void activate() { document_.undoStack().setActive(); }

private:
    TabKind kind_;
    Document document_;
    Selection selection_{document_};
    Playback playback_{document_};
};

}  // namespace ledge
