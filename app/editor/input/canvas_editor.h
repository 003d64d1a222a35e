#pragma once

#include "editor/commands/canvas_actions.h"
#include "editor/input/canvas_input.h"

namespace ledge {

/// Makes a canvas edit its level: it owns the tools and the commands, and routes the mouse and the keys to them.
class CanvasEditor : public QObject {
    Q_OBJECT

public:
    /// The canvas must show that session, and both must outlive this.
    CanvasEditor(LevelSession& session, Canvas& canvas);

    EditContext& context() { return context_; }
    Toolbox& toolbox() { return toolbox_; }
    /// The commands, in order: editing (but for undo and redo), arranging, timing and the view.
    const std::vector<MenuEntry>& menuEntries() const { return actions_.entries(); }

    /// What the mouse and the keys do just now, as plain text.
    QString hint() const { return toolbox_.tool().hint(); }
    /// px; 0 while snapping is off.
    double snapStep() const { return context_.isSnapping() ? context_.gridSize() : 0; }

signals:
    void hintChanged(const QString& hint);
    void snapChanged(double step);
    /// Plain text to show for a moment, such as why an edit was refused.
    void message(const QString& text);

private:
    /// Brings the canvas up to date with the tool, and emits what has changed.
    void refresh();

    EditContext context_;
    Toolbox toolbox_{context_};
    CanvasInput input_{context_, toolbox_};
    CanvasActions actions_{context_};
    QString lastHint_;
    double lastSnapStep_ = 0;
};

}  // namespace ledge
