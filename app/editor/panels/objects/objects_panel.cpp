#include "editor/panels/objects/objects_panel.h"

#include <QLineEdit>

#include "editor/panels/form/controls.h"
#include "editor/panels/objects/object_rows.h"

namespace ledge {

ObjectsPanel::ObjectsPanel(Workbench& workbench) {
    setObjectName("objects");
    auto* model = new ObjectModel(workbench.document(), this);
    auto* view = new ObjectRows(workbench, *model);
    connect(model, &ObjectModel::refused, this, [&workbench](const QString& why) { workbench.showMessage(why); });

    auto* filter = new QLineEdit;
    filter->setObjectName("filter");
    filter->setPlaceholderText(tr("Filter"));
    filter->setToolTip(tr("By id, type or kind of motion. Enter selects all that match."));
    filter->setClearButtonEnabled(true);
    filter->setAcceptDrops(false);
    filter->addAction(QIcon(":/icons/search.svg"), QLineEdit::LeadingPosition);
    connect(filter, &QLineEdit::textChanged, model, &ObjectModel::setFilter);
    connect(filter, &QLineEdit::returnPressed, view, &ObjectRows::selectListed);
    connect(filter, &QLineEdit::returnPressed, filter, &QWidget::clearFocus);

    QHBoxLayout* filterRow = makeRow();
    filterRow->setContentsMargins(6, 0, 6, 3);
    filterRow->addWidget(filter);
    QVBoxLayout* column = makeColumn(this);
    column->addLayout(filterRow);
    column->addWidget(view);

    const auto addEditAction = [&](const QString& text, const char* keys, const std::function<void()>& act) {
        auto* action = new QAction(text, this);
        action->setShortcut(QKeySequence(keys));
        connect(action, &QAction::triggered, this, [this] { bringPanelForward(*this); });
        connect(action, &QAction::triggered, this, act);
        workbench.addMenuAction(Menu::edit, action);
    };
    workbench.addMenuSeparator(Menu::edit);
    addEditAction(tr("Re&name"), "F2", [filter, model, view, &workbench] {
        const Ids& selected = workbench.selection().ids();
        if (!selected.empty() && model->rowOf(selected.front()) < 0) filter->clear();
        view->renameSelected();
    });
    addEditAction(tr("&Find Object"), "Ctrl+F", [filter] {
        filter->setFocus();
        filter->selectAll();
    });
}

}  // namespace ledge
