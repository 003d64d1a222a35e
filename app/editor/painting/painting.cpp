#include "editor/painting/painting.h"

#include "editor/materials/material_editing.h"
#include "editor/painting/paint_palette.h"
#include "editor/painting/paint_tool.h"
#include "editor/painting/tile_menu.h"
#include "editor/pictures/picture_list.h"
#include "view/qt_conversions.h"

namespace ledge {

Painting::Painting(Workbench& workbench) : workbench_(workbench), mode_(workbench.editContext(), workbench.images()) {
    auto* create = new QAction(tr("New &Material…"), this);
    create->setToolTip(tr("Make one from a sheet. You can also drop a PNG on the window while painting."));
    connect(create, &QAction::triggered, this, [this] { paintGroundWith(newMaterial(workbench_)); });
    auto* edit = new QAction(tr("&Edit Material…"), this);
    connect(edit, &QAction::triggered, this, [this] {
        const std::string name = mode_.state.choices().brush.material;
        paintWith(editMaterial(workbench_, name));
    });
    addMenus({create, edit});

    tool_ = &workbench.addMode(PaintTool::entryFor(mode_), new PaintPalette(workbench, mode_, {create, edit}));
    connect(tool_, &QAction::toggled, this, [this](bool isOn) {
        if (!isOn) return;
        if (!mode_.state.choices().paints() && mode_.context.cells().empty())
            mode_.state.change([](PaintChoices& choices) { choices.method = PaintMethod::brush; });
        mode_.state.chooseTerrain({});
        followSelection();
        if (!mode_.context.isSelectionChosen()) workbench_.selection().set({});  // or its ghosts would cover the art
        mode_.context.canvas().setFocus();
    });
    connect(&workbench.selection(), &Selection::changed, this, &Painting::followSelection);
    connect(&mode_.state, &PaintState::tileClicked, this, [this](const std::string& terrain, CellPlace place) {
        const Canvas& canvas = mode_.context.canvas();
        const QPoint pixel = canvas.toPixel(mode_.context.pointer()->at).toPoint();
        (new TileMenu(workbench_, mode_, terrain, place))->popup(canvas.viewport()->mapToGlobal(pixel));
    });
    workbench.addDropHandler([this](const std::filesystem::path& file, std::optional<Vec2>) {
        if (!tool_->isChecked() || !isImageFile(file)) return false;
        paintGroundWith(newMaterial(workbench_, fromPath(file)));
        return true;
    });
}

void Painting::addMenus(const QList<QAction*>& materialActions) {
    auto* menu = new QMenu(tr("While &Painting"), &workbench_.window());
    const PaintActions& actions = mode_.actions;
    for (const auto* group :
         {&actions.methods(), &actions.shapes(), &actions.layers(), &actions.flips(), &actions.edits()}) {
        menu->addSeparator();
        menu->addActions(*group);
    }
    workbench_.addMenuAction(Menu::tools, menu->menuAction());
    for (QAction* action : materialActions) workbench_.addMenuAction(Menu::tools, action);
    workbench_.addMenuSeparator(Menu::tools);
}

void Painting::followSelection() {
    const Object* selected = workbench_.selection().single();
    if (tool_->isChecked() && selected && selected->tilemap() && mode_.context.isSelectionChosen())
        mode_.state.chooseTerrain(selected->id);
}

void Painting::paintGroundWith(const std::optional<std::string>& material) {
    paintWith(material);
    if (material) mode_.state.chooseShape(BrushShape::solid);
}

void Painting::paintWith(const std::optional<std::string>& material) {
    if (!material) return;
    tool_->trigger();
    mode_.state.chooseMaterial(*material);
}

}  // namespace ledge
