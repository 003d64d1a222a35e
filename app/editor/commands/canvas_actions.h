#pragma once

#include <functional>

#include "editor/commands/arrange.h"
#include "editor/commands/menu.h"
#include "editor/editing/edit_context.h"

namespace ledge {

/// The actions of the Edit, Arrange and View menus that work on the canvas, and its context menu. Each group of them
/// is in a file of its own.
class CanvasActions : public QObject {
    Q_OBJECT

public:
    explicit CanvasActions(EditContext& context);

    const std::vector<MenuEntry>& entries() const { return entries_; }
    /// It ends with the actions that features have added to the canvas itself.
    void showContextMenu(QPoint globalPosition);
    /// Moves the selected node, or else the selection. The repeats of a held key are one undo step.
    void nudge(Vec2 by, bool repeated);

private:
    using Condition = std::function<bool()>;
    using ObjectTest = std::function<bool(const Object&)>;

    /// `keys` may list several, as in "Del; Backspace". The action is enabled while `when` holds.
    QAction* add(Menu menu, const QString& text, const char* keys, Condition when, std::function<void()> run);
    void addSeparator(Menu menu) { entries_.push_back({menu}); }
    /// An action that replaces the selected objects with those that `edit` gives.
    QAction* addEdit(const QString& text, const char* keys, Condition when, std::function<Objects(const Ids&)> edit);
    /// Holds when at least so many of the selected objects pass the test.
    Condition selected(std::size_t count, ObjectTest test = {}) const;
    void updateEnabled();

    // edit_actions.cpp
    void addClipboardActions();
    void addSelectionActions();
    void copy();
    void paste();
    void duplicate();
    void deleteSelected();
    void selectAll();
    /// Applies it and selects what it puts.
    void insert(Edit edit);

    // arrange_actions.cpp
    void addArrangeActions();
    void addAlignActions();
    void addTimingActions();
    /// Attaches the rest of the selection to that one of it.
    void attachTo(const std::string& parent);
    void askPeriod();
    void askCopies();
    double firstPeriod() const;

    // view_actions.cpp
    void addViewActions();
    void askGridSize();

    Canvas& canvas_;
    EditContext& context_;
    Document& document_;
    Selection& selection_;
    std::vector<MenuEntry> entries_;
    std::vector<std::pair<QAction*, Condition>> conditions_;
    std::vector<QList<QAction*>> contextGroups_;
    std::optional<Vec2> contextPoint_;  // where the context menu was opened, while it is
    Gesture nudging_ = Gesture::none;
};

}  // namespace ledge
