#include "editor/project/levels_panel.h"

#include <algorithm>

#include "editor/files/messages.h"
#include "editor/panels/form/controls.h"
#include "editor/project/level_row_painter.h"
#include "view/qt_conversions.h"

namespace ledge {

LevelsPanel::LevelsPanel()
    : rows_(new LevelRows(this)),
      list_(new QListView),
      curve_(new DifficultyCurve),
      name_(new TextBox),
      kept_(new QPushButton),
      counters_(new QMenu(this)),
      fault_(makeLabel("error")) {
    setObjectName("levels");
    makeList();
    QVBoxLayout* column = makeColumn(this);
    column->setSpacing(0);
    column->addWidget(makeHeader());
    column->addWidget(makeFaultNote());
    column->addWidget(list_, 1);
    column->addWidget(curve_);
    connect(curve_, &DifficultyCurve::clicked, this, &LevelsPanel::openRequested);
    connect(this, &LevelsPanel::chosenChanged, curve_, [this] { curve_->setMarked(chosenLevel()); });
}

QWidget* LevelsPanel::makeHeader() {
    name_->setObjectName("gameName");
    name_->setToolTip(tr("The game's name, which players see on its title screen"));
    connect(name_, &TextBox::committed, this, &LevelsPanel::nameTyped);
    kept_->setObjectName("keptCounters");
    kept_->setToolTip(tr("The counters that go along from level to level"));
    kept_->setFocusPolicy(Qt::TabFocus);
    kept_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    kept_->setMenu(counters_);
    connect(counters_, &QMenu::aboutToShow, this, &LevelsPanel::listCounters);

    auto* header = new QWidget;
    buttons_ = makeRow();
    buttons_->addWidget(name_, 1);
    QVBoxLayout* column = makeColumn(header);
    column->setContentsMargins(8, 6, 8, 6);
    column->setSpacing(4);
    column->addLayout(buttons_);
    column->addWidget(kept_);
    return header;
}

QWidget* LevelsPanel::makeFaultNote() {
    fault_->setObjectName("projectFault");
    fault_->setWordWrap(true);
    fault_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* write = new QPushButton(tr("Write It Again"));
    write->setObjectName("writeProjectAgain");
    write->setToolTip(tr("Replace the file with the project as it is shown here"));
    connect(write, &QPushButton::clicked, this, &LevelsPanel::writeAgainRequested);

    auto* note = new QWidget;
    QVBoxLayout* column = makeColumn(note);
    column->setContentsMargins(8, 0, 8, 6);
    column->addWidget(fault_);
    column->addWidget(write);
    note->hide();
    return note;
}

void LevelsPanel::makeList() {
    list_->setObjectName("levelList");
    list_->setModel(rows_);
    list_->setItemDelegate(new LevelRowPainter(list_));
    list_->setUniformItemSizes(true);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->setDragDropMode(QAbstractItemView::InternalMove);
    list_->setContextMenuPolicy(Qt::CustomContextMenu);
    list_->viewport()->setAttribute(Qt::WA_Hover);
    const auto open = [this](const QModelIndex& index) { emit openRequested(static_cast<std::size_t>(index.row())); };
    connect(list_, &QListView::clicked, this, open);
    connect(list_, &QListView::activated, this, open);
    connect(list_->selectionModel(), &QItemSelectionModel::currentChanged, this, &LevelsPanel::chosenChanged);
    // Queued, so that a message about a failure does not open in the middle of the drop.
    connect(
        rows_, &LevelRows::moveRequested, this,
        [this](int from, int to) { emit moveRequested(static_cast<std::size_t>(from), static_cast<std::size_t>(to)); },
        Qt::QueuedConnection);
}

void LevelsPanel::setProject(const OpenProject* project) {
    if (project_) project_->file.disconnect(this);
    project_ = project;
    rows_->setProject(project);
    curve_->setProject(project);
    if (!project) return;
    connect(&project->file, &ProjectFile::changed, this, &LevelsPanel::showProject);
    showProject();
}

void LevelsPanel::addButton(QAction& action) {
    auto* button = new QToolButton;
    button->setDefaultAction(&action);
    button->setPopupMode(QToolButton::InstantPopup);
    button->setFocusPolicy(Qt::NoFocus);
    buttons_->addWidget(button);
}

void LevelsPanel::setMenu(QMenu& menu) {
    QToolButton* button = makeIconButton("down", tr("More"));
    button->setMenu(&menu);
    button->setPopupMode(QToolButton::InstantPopup);
    buttons_->addWidget(button);
    connect(list_, &QWidget::customContextMenuRequested, &menu,
            [this, &menu](QPoint at) { menu.popup(list_->viewport()->mapToGlobal(at)); });
}

std::optional<std::size_t> LevelsPanel::chosenLevel() const {
    const QModelIndex index = list_->currentIndex();
    return index.isValid() ? std::optional(static_cast<std::size_t>(index.row())) : std::nullopt;
}

void LevelsPanel::choose(std::optional<std::size_t> level) {
    list_->setCurrentIndex(level ? rows_->index(static_cast<int>(*level)) : QModelIndex());
}

void LevelsPanel::showProject() {
    const Project& project = project_->file.project();
    name_->present(toQString(project.name), tr("The game's name"));
    QStringList kept;
    for (const std::string& counter : project.keep) kept.append(toQString(counter));
    kept_->setText(kept.isEmpty() ? tr("Keeps no counters") : tr("Keeps %1").arg(plainMenuText(kept.join(", "))));
    const QString& fault = project_->file.fault();
    fault_->setText(tr("The project's file changed on disk and cannot be read. %1").arg(fault));
    fault_->parentWidget()->setVisible(!fault.isEmpty());
}

void LevelsPanel::listCounters() {
    counters_->clear();
    if (!project_) return;
    for (const std::string& counter : project_->links.countersInUse()) {
        QAction* action = counters_->addAction(plainMenuText(toQString(counter)));
        action->setCheckable(true);
        action->setChecked(std::ranges::count(project_->file.project().keep, counter) > 0);
        connect(action, &QAction::triggered, this, [this, counter](bool kept) { emit keepToggled(counter, kept); });
    }
    if (counters_->isEmpty()) counters_->addAction(tr("No level has a pickup or a switch yet"))->setEnabled(false);
}

}  // namespace ledge
