#include "editor/panels/objects/object_rows.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QStyledItemDelegate>
#include <algorithm>

#include "editor/editing/instance_shapes.h"
#include "editor/panels/objects/elided_id.h"
#include "view/qt_conversions.h"

namespace ledge {
namespace {

constexpr int objectRowHeight = 22;
constexpr int indentStep = 14;  // px, which is also the width of the arrow that folds a row
constexpr int deepestIndent = 6;
constexpr int iconRoom = 28;       // px from the start of a name's cell to its text, with the margin after that
constexpr int rowsToTellFrom = 4;  // each way

/// Where the arrow of a row is, in the cell of its name.
QRect arrowRect(const QRect& cell, int depth) {
    return {cell.left() + 2 + std::min(depth, deepestIndent) * indentStep, cell.top(), indentStep, cell.height()};
}

class ObjectRowPainter final : public QStyledItemDelegate {
public:
    ObjectRowPainter(const Selection& selection, const ObjectModel& model, QObject* parent)
        : QStyledItemDelegate(parent), selection_(selection), model_(model) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const bool isSelected = selection_.contains(model_.idAt(index.row()));
        if (isSelected) painter->fillRect(option.rect, option.palette.highlight());
        if (index.column() != ObjectModel::nameColumn) return paintFlag(*painter, option.rect, index, isSelected);
        QStyleOptionViewItem plain = option;
        plain.state &= ~(QStyle::State_HasFocus | QStyle::State_MouseOver);
        const QRect arrow = arrowRect(option.rect, model_.depthAt(index.row()));
        if (model_.hasChildrenAt(index.row())) (model_.isFoldedAt(index.row()) ? folded_ : open_).paint(painter, arrow);
        plain.rect.setLeft(arrow.right());
        QStyledItemDelegate::paint(painter, plain, index);
    }

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override {
        QStyledItemDelegate::initStyleOption(option, index);
        QStringList neighbours;
        const int last = std::min(index.row() + rowsToTellFrom, model_.rowCount() - 1);
        for (int row = std::max(index.row() - rowsToTellFrom, 0); row <= last; ++row)
            if (row != index.row()) neighbours.append(model_.index(row, ObjectModel::nameColumn).data().toString());
        option->text = elidedId(option->text, neighbours, option->fontMetrics, option->rect.width() - iconRoom);
    }

private:
    /// Faint unless it is set, so that the few that are stand out.
    void paintFlag(QPainter& painter, const QRect& cell, const QModelIndex& index, bool isSelected) const {
        const bool isSet = index.data(Qt::UserRole).toBool();
        const QIcon& icon =
            index.column() == ObjectModel::shownColumn ? (isSet ? hidden_ : shown_) : (isSet ? locked_ : unlocked_);
        painter.setOpacity(isSet ? 1 : isSelected ? 0.5 : 0.2);
        icon.paint(&painter, cell.adjusted(2, 3, -2, -3));
        painter.setOpacity(1);
    }

    const Selection& selection_;
    const ObjectModel& model_;
    QIcon open_{":/icons/down.svg"};
    QIcon folded_{":/icons/right.svg"};
    QIcon shown_{":/icons/shown.svg"};
    QIcon hidden_{":/icons/hidden.svg"};
    QIcon locked_{":/icons/locked.svg"};
    QIcon unlocked_{":/icons/unlocked.svg"};
};

bool foldsRows(int key) { return key == Qt::Key_Left || key == Qt::Key_Right; }

bool movesThroughRows(int key) {
    return key == Qt::Key_Up || key == Qt::Key_Down || key == Qt::Key_PageUp || key == Qt::Key_PageDown;
}

}  // namespace

ObjectRows::ObjectRows(Workbench& workbench, ObjectModel& model)
    : workbench_(workbench), selection_(workbench.selection()), model_(model) {
    setModel(&model);
    setItemDelegate(new ObjectRowPainter(selection_, model, this));
    setSelectionMode(NoSelection);
    setEditTriggers(NoEditTriggers);
    setTabKeyNavigation(false);
    setShowGrid(false);
    setWordWrap(false);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    for (QHeaderView* header : {horizontalHeader(), verticalHeader()}) {
        header->hide();
        header->setMinimumSectionSize(objectRowHeight - 2);
        header->setDefaultSectionSize(header == verticalHeader() ? objectRowHeight : objectRowHeight - 2);
    }
    horizontalHeader()->setSectionResizeMode(ObjectModel::nameColumn, QHeaderView::Stretch);
    connect(&selection_, &Selection::changed, this, &ObjectRows::followSelection);
}

void ObjectRows::selectListed() { selection_.set(idsOfRows(0, model_.rowCount() - 1)); }

void ObjectRows::renameSelected() {
    if (!selection_.ids().empty()) model_.reveal(selection_.ids().front());
    const int row = selection_.ids().empty() ? -1 : model_.rowOf(selection_.ids().front());
    if (row < 0) return;
    setCurrentIndex(model_.index(row, ObjectModel::nameColumn));
    edit(currentIndex());
}

bool ObjectRows::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride) {
        const auto& key = *static_cast<QKeyEvent*>(event);
        if (movesThroughRows(key.key()) || foldsRows(key.key()) || key.matches(QKeySequence::SelectAll))
            event->accept();
    }
    return QTableView::event(event);
}

void ObjectRows::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton) return;
    const QModelIndex index = indexAt(event->position().toPoint());
    if (!index.isValid()) return selection_.set({});
    if (isOnArrow(event->position().toPoint()))
        return model_.setFolded(std::string(model_.idAt(index.row())), !model_.isFoldedAt(index.row()));
    index.column() == ObjectModel::nameColumn ? choose(index.row(), event->modifiers()) : toggleFlag(index);
}

void ObjectRows::mouseDoubleClickEvent(QMouseEvent* event) {
    const QPoint point = event->position().toPoint();
    const bool isOnName = indexAt(point).column() == ObjectModel::nameColumn && !isOnArrow(point);
    isOnName && event->modifiers() == Qt::NoModifier ? renameSelected() : mousePressEvent(event);
}

void ObjectRows::mouseMoveEvent(QMouseEvent* /*event*/) {}

void ObjectRows::keyPressEvent(QKeyEvent* event) {
    if (event->matches(QKeySequence::SelectAll)) return selectListed();
    if (foldsRows(event->key()) && currentIndex().isValid()) return foldCurrent(event->key() == Qt::Key_Left);
    if (!movesThroughRows(event->key())) return event->ignore();
    QTableView::keyPressEvent(event);
    if (currentIndex().isValid()) choose(currentIndex().row(), event->modifiers() & Qt::ShiftModifier);
}

bool ObjectRows::isOnArrow(QPoint point) const {
    const QModelIndex index = indexAt(point);
    return index.column() == ObjectModel::nameColumn && model_.hasChildrenAt(index.row()) &&
           arrowRect(visualRect(index), model_.depthAt(index.row())).contains(point);
}

// With nothing left to fold, Left goes to the parent.
void ObjectRows::foldCurrent(bool folded) {
    const int row = currentIndex().row();
    const std::string id = model_.idAt(row);
    if (model_.hasChildrenAt(row) && model_.isFoldedAt(row) != folded)
        model_.setFolded(id, folded);
    else if (folded && model_.depthAt(row) > 0)
        return choose(model_.rowOf(model_.above(*workbench_.document().find(id))->id), {});
    setCurrentIndex(model_.index(model_.rowOf(id), ObjectModel::nameColumn));
}

void ObjectRows::choose(int row, Qt::KeyboardModifiers modifiers) {
    const std::string id = model_.idAt(row);
    const int anchorRow = model_.rowOf(anchor_);
    Ids ids{id};
    if (modifiers.testFlag(Qt::ShiftModifier) && anchorRow >= 0) {
        ids = idsOfRows(std::min(row, anchorRow), std::max(row, anchorRow));
    } else if (modifiers.testFlag(Qt::ControlModifier)) {
        ids = selection_.ids();
        if (std::erase(ids, id) == 0) ids.push_back(id);
        anchor_ = id;
    }
    selection_.set(std::move(ids));
    setCurrentIndex(model_.index(row, ObjectModel::nameColumn));
    if (selection_.contains(id))
        workbench_.reveal(wholeBoundsOf(workbench_.document(), *workbench_.document().find(id)));
}

// On a selected row, it is for the whole selection.
void ObjectRows::toggleFlag(const QModelIndex& index) {
    const std::string& id = model_.idAt(index.row());
    const Ids ids = selection_.contains(id) ? selection_.ids() : Ids{id};
    const bool set = !index.data(Qt::UserRole).toBool();
    Document& document = workbench_.document();
    index.column() == ObjectModel::shownColumn ? document.setHidden(ids, set) : document.setLocked(ids, set);
}

void ObjectRows::followSelection() {
    viewport()->update();
    if (selection_.ids().size() != 1) return;
    anchor_ = selection_.ids().front();
    model_.reveal(anchor_);
    if (const int row = model_.rowOf(anchor_); row >= 0) setCurrentIndex(model_.index(row, ObjectModel::nameColumn));
}

Ids ObjectRows::idsOfRows(int first, int last) const {
    Ids ids;
    for (int row = first; row <= last; ++row) ids.push_back(model_.idAt(row));
    return ids;
}

}  // namespace ledge
