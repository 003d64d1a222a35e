#include <QInputDialog>

#include "editor/canvas/everywhere.h"
#include "editor/canvas/membership.h"
#include "editor/commands/canvas_actions.h"
#include "editor/document/editor_data.h"

namespace ledge {

void CanvasActions::addViewActions() {
    const auto fitSelection = [this] {
        Ids ids = withHeld(document_, selection_.ids());
        std::erase_if(ids, [this](const std::string& id) {
            return !selection_.contains(id) && actsEverywhere(document_, *document_.find(id));
        });
        if (const std::optional<Rect> extent = context_.shown().extents().extentOf(ids)) canvas_.fit(*extent, 2);
    };
    add(Menu::view, tr("Zoom &In"), "Ctrl+=; Ctrl++", {}, [this] { canvas_.stepZoom(1); });
    add(Menu::view, tr("Zoom &Out"), "Ctrl+-", {}, [this] { canvas_.stepZoom(-1); });
    add(Menu::view, tr("&Actual Size"), "Ctrl+0", {}, [this] { canvas_.setZoom(1); });
    add(Menu::view, tr("Fit &Level"), "Ctrl+/", {}, [this] { canvas_.fitLevel(); });
    add(Menu::view, tr("Fit S&election"), "Ctrl+.", selected(1), fitSelection);
    addSeparator(Menu::view);

    const auto addToggle = [this](const QString& text, const char* keys, bool isOn = true) {
        QAction* action = add(Menu::view, text, keys, {}, [] {});
        action->setCheckable(true);
        action->setChecked(isOn);
        return action;
    };
    connect(addToggle(tr("Show &Grid"), "Ctrl+'"), &QAction::toggled, &canvas_, &Canvas::setGridShown);
    connect(addToggle(tr("Show &Wires"), nullptr), &QAction::toggled, &canvas_, [this](bool shown) {
        canvas_.wireLayer().setShown(shown);
        canvas_.viewport()->update();
    });
    connect(addToggle(tr("Show &Collision"), "Ctrl+Shift+C", false), &QAction::toggled, &canvas_,
            &Canvas::setCollisionShown);
    connect(addToggle(tr("&Dim Art"), "Ctrl+Shift+T", false), &QAction::toggled, &canvas_, &Canvas::setArtDimmed);
    connect(addToggle(tr("&Snap"), "Ctrl+;"), &QAction::toggled, &context_, &EditContext::setSnapping);
    add(Menu::view, tr("Grid Si&ze…"), nullptr, {}, [this] { askGridSize(); });
}

void CanvasActions::askGridSize() {
    bool accepted = false;
    const int size = QInputDialog::getInt(&canvas_, tr("Grid Size"), tr("Pixels between the lines of the grid:"),
                                          qRound(context_.gridSize()), 1, 4096, 1, &accepted);
    if (!accepted) return;
    context_.apply({.text = tr("Grid Size"), .settings = withGridSize(document_, size)});
}

}  // namespace ledge
