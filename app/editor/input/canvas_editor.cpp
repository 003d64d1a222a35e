#include "editor/input/canvas_editor.h"

#include <utility>

namespace ledge {

CanvasEditor::CanvasEditor(LevelSession& session, Canvas& canvas) : context_(session, canvas) {
    canvas.addOverlay(toolbox_, Canvas::Depth::tool);

    connect(&input_, &CanvasInput::handled, this, &CanvasEditor::refresh);
    connect(&context_, &EditContext::snappingChanged, this, &CanvasEditor::refresh);
    connect(&context_, &EditContext::cellsChanged, this, &CanvasEditor::refresh);
    connect(&context_, &EditContext::toolChanged, this, &CanvasEditor::refresh);
    connect(&toolbox_, &Toolbox::changed, this, &CanvasEditor::refresh);
    connect(&session.document(), &Document::changed, this, &CanvasEditor::refresh);
    connect(&session.document(), &Document::wasReset, this, &CanvasEditor::refresh);
    connect(&session.selection(), &Selection::changed, this, &CanvasEditor::refresh);

    connect(&context_, &EditContext::message, this, &CanvasEditor::message);
    connect(&input_, &CanvasInput::contextMenuRequested, &actions_, &CanvasActions::showContextMenu);
    connect(&input_, &CanvasInput::nudgeRequested, &actions_, &CanvasActions::nudge);
    refresh();
}

void CanvasEditor::refresh() {
    context_.canvas().setFollowsHero(!input_.isMouseBusy());
    QWidget& viewport = *context_.canvas().viewport();
    viewport.update();
    if (const QCursor wanted = input_.cursor(); wanted != viewport.cursor()) viewport.setCursor(wanted);
    if (const QString now = hint(); std::exchange(lastHint_, now) != now) emit hintChanged(now);
    if (const double now = snapStep(); std::exchange(lastSnapStep_, now) != now) emit snapChanged(now);
}

}  // namespace ledge
