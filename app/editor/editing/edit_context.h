#pragma once

#include <QObject>

#include "editor/canvas/canvas.h"
#include "editor/editing/snapper.h"

namespace ledge {

/// The mouse, in level coordinates.
struct Pointer {
    Vec2 at;
    bool shift = false;
    bool ctrl = false;
    bool alt = false;
};

/// The selected cells of one terrain. They float over the rest, so moving them twice loses nothing that they passed.
struct SelectedCells {
    std::string terrain;  // its id
    Tilemap cells;        // where they now lie in the level, with the terrain at home
    Tilemap rest;         // the terrain without them
};

/// Of a terrain, and then of the others that lie on its grid, such as its decoration. No part is empty.
using CellSelection = std::vector<SelectedCells>;

/// What tools and commands work with: the level, the canvas that shows it, the mouse and snapping.
class EditContext : public QObject {
    Q_OBJECT

public:
    EditContext(LevelSession& session, Canvas& canvas);

    Document& document() const { return session_.document(); }
    Selection& selection() const { return session_.selection(); }
    Playback& playback() const { return session_.playback(); }
    Canvas& canvas() const { return canvas_; }
    ShownLevel& shown() const { return canvas_.shownLevel(); }

    /// The length in the level of so many px on the screen.
    double pixels(double count) const { return count / canvas_.zoom(); }
    /// Empty while the mouse is elsewhere.
    const std::optional<Pointer>& pointer() const { return pointer_; }
    void setPointer(const std::optional<Pointer>& pointer);

    /// Tells the user why if the edit is refused.
    bool apply(Edit edit, Gesture gesture = Gesture::none);

    /// Selects what a tool has just drawn. It counts as not chosen until the user selects something.
    void selectDrawn(Ids ids);
    void markSelectionChosen() { isSelectionChosen_ = true; }
    bool isSelectionChosen() const { return isSelectionChosen_; }

    /// Either objects or cells are selected. Cells cease to be when one of their terrains changes.
    const CellSelection& cells() const { return cells_; }
    void selectCells(CellSelection cells);

    double gridSize() const { return shown().gridSize(); }
    bool isSnapping() const { return snapping_; }
    void setSnapping(bool snapping);
    /// Ctrl inverts the setting.
    bool snapsWith(const Pointer& pointer) const { return snapping_ != pointer.ctrl; }
    /// How far to move the subject. With snapping off, its first point goes onto a whole px.
    Vec2 snapOffset(const SnapSubject& subject, const Pointer& pointer);
    /// Where the pointer is, snapped.
    Vec2 snapped(const Pointer& pointer);
    Snapper& snapper() { return snapper_; }

signals:
    /// A tool or a command may emit these.
    void message(const QString& text);
    void toolRequested(const QString& name);

    /// The current tool has a new hint or picture, though it was not called.
    void toolChanged();

    void snappingChanged();
    void cellsChanged();

private:
    LevelSession& session_;
    Canvas& canvas_;
    std::optional<Pointer> pointer_;
    Snapper snapper_;
    CellSelection cells_;
    bool snapping_ = true;
    bool isSelectionChosen_ = true;
};

}  // namespace ledge
