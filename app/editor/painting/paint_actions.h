#pragma once

#include <QAction>
#include <QKeyEvent>
#include <functional>

#include "editor/painting/cell_commands.h"

namespace ledge {

/// The actions of paint mode. Their keys are no shortcuts, since the tools have the same ones: the mode asks for them.
class PaintActions : public QObject {
    Q_OBJECT

public:
    PaintActions(EditContext& context, PaintState& state, CellCommands& cells);

    // Each group is in the order of its enumeration, but for the layers, which go from back to front.
    const QList<QAction*>& methods() const { return methods_; }
    const QList<QAction*>& shapes() const { return shapes_; }
    const QList<QAction*>& layers() const { return layers_; }
    /// These act on the selected cells, or else on the stamp.
    const QList<QAction*>& flips() const { return flips_; }
    const QList<QAction*>& edits() const { return edits_; }

    /// Null unless the key does something just now.
    QAction* actionFor(const QKeyEvent& event) const;

private:
    /// `keys` may list several, as in "Del; Backspace". The action enters paint mode first.
    QAction* add(const QString& name, const QString& text, const char* keys, const std::function<void()>& run);
    void addChoices();
    void addFlips();
    void addEdits();
    void flip(const std::vector<CellFlip>& flips);
    void refresh();

    EditContext& context_;
    PaintState& state_;
    CellCommands& cells_;
    QList<QAction*> methods_;
    QList<QAction*> shapes_;
    QList<QAction*> layers_;
    QList<QAction*> flips_;
    QList<QAction*> edits_;
    QList<QAction*> needingCells_;
    QAction* paste_ = nullptr;
    std::vector<std::pair<QKeySequence, QAction*>> keys_;
};

}  // namespace ledge
