#include "editor/panels/objects/object_model.h"

#include <algorithm>

#include "editor/canvas/object_icons.h"
#include "editor/files/messages.h"
#include "view/paint/figures/role_figure.h"
#include "view/palette.h"
#include "view/qt_conversions.h"

namespace ledge {
namespace {

constexpr std::size_t mostRowsMovedSingly = 64;  // more, and listing all again is quicker

QString descriptionOf(const Object& object) {
    const QString type = toQString(object.info().name);
    return object.hasMotion() || figureOf(object.role).showsMotion
               ? toQString(kindOf(object.placement.motion)) + ' ' + type
               : type;
}

}  // namespace

ObjectModel::ObjectModel(Document& document, QObject* parent) : QAbstractTableModel(parent), document_(document) {
    connect(&document, &Document::wasReset, this, &ObjectModel::listAll);
    connect(&document, &Document::changed, this, &ObjectModel::follow);
    listAll();
}

void ObjectModel::setFilter(const QString& filter) {
    words_ = filter.split(' ', Qt::SkipEmptyParts);
    listAll();
}

int ObjectModel::rowOf(const std::string& id) const {
    const std::optional<std::int64_t> order = listedOrder(id);
    return order ? placeOf(*order) : -1;
}

int ObjectModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(rows_.size());
}
int ObjectModel::columnCount(const QModelIndex& parent) const { return parent.isValid() ? 0 : lockedColumn + 1; }

QVariant ObjectModel::data(const QModelIndex& index, int role) const {
    const Object* object = document_.find(idAt(index.row()));
    if (!object) return {};
    if (index.column() != nameColumn) {
        const bool isShownColumn = index.column() == shownColumn;
        if (role == Qt::ToolTipRole)
            return isShownColumn ? tr("Hide it in the editor") : tr("Lock it against the mouse");
        if (role == Qt::UserRole)
            return isShownColumn ? document_.isHidden(object->id) : document_.isLocked(object->id);
        return {};
    }
    switch (role) {
        case Qt::DisplayRole:
        case Qt::EditRole:
            return toQString(object->id);
        case Qt::DecorationRole:
            return objectIcon(*object);
        case Qt::ForegroundRole:
            return document_.isHidden(object->id) ? palette::dimText : palette::text;
        case Qt::ToolTipRole:
            return plainTip(toQString(object->id) + ": " + descriptionOf(*object));
        default:
            return {};
    }
}

Qt::ItemFlags ObjectModel::flags(const QModelIndex& index) const {
    return index.column() == nameColumn ? Qt::ItemIsEnabled | Qt::ItemIsEditable : Qt::ItemIsEnabled;
}

bool ObjectModel::setData(const QModelIndex& index, const QVariant& value, int /*role*/) {
    const std::optional<QString> refusal =
        document_.rename(std::string(idAt(index.row())), value.toString().toStdString());
    if (refusal) emit refused(*refusal);
    return !refusal;
}

bool ObjectModel::matches(const Object& object) const {
    if (words_.isEmpty()) return true;
    const QString text = toQString(object.id) + ' ' + descriptionOf(object);
    return std::all_of(words_.begin(), words_.end(),
                       [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
}

int ObjectModel::placeOf(std::int64_t order) const {
    const auto isInFront = [order](const Row& row) { return row.order > order; };
    return static_cast<int>(std::partition_point(rows_.begin(), rows_.end(), isInFront) - rows_.begin());
}

void ObjectModel::listAll() {
    beginResetModel();
    rows_.clear();
    orders_.clear();
    orders_.reserve(document_.objectCount());
    document_.forEachObject([this](const Object& object) {
        if (!matches(object)) return;
        rows_.push_back({document_.world().find(object.id)->order, object.id});
        orders_.emplace(object.id, rows_.back().order);
    });
    std::reverse(rows_.begin(), rows_.end());
    endResetModel();
}

void ObjectModel::follow(const Change& change) {
    // A renamed object keeps its row, where the user may be typing.
    if (const int row = change.renamed ? rowOf(change.renamed->from) : -1; row >= 0) {
        orders_.erase(change.renamed->from);
        orders_.emplace(change.renamed->to, rows_[row].order);
        rows_[row].id = change.renamed->to;
    }
    Ids moved;
    for (const Ids* ids : {&change.removed, &change.modified, &change.added})
        for (const std::string& id : *ids) {
            if (dueOrder(id) != listedOrder(id)) moved.push_back(id);
            if (moved.size() > mostRowsMovedSingly) return listAll();
        }
    // All out before any comes in, since one may take the order of another.
    for (const std::string& id : moved) removeRowOf(id);
    for (const std::string& id : moved) insertRowOf(id);
    if (!rows_.empty()) emit dataChanged(index(0, nameColumn), index(rowCount() - 1, lockedColumn));
}

void ObjectModel::removeRowOf(const std::string& id) {
    const int row = rowOf(id);
    if (row < 0) return;
    beginRemoveRows({}, row, row);
    rows_.erase(rows_.begin() + row);
    orders_.erase(id);
    endRemoveRows();
}

void ObjectModel::insertRowOf(const std::string& id) {
    const std::optional<std::int64_t> order = dueOrder(id);
    if (!order) return;
    const int row = placeOf(*order);
    beginInsertRows({}, row, row);
    rows_.insert(rows_.begin() + row, {*order, id});
    orders_.emplace(id, *order);
    endInsertRows();
}

std::optional<std::int64_t> ObjectModel::dueOrder(const std::string& id) const {
    const Object* object = document_.find(id);
    return object && matches(*object) ? std::optional(document_.world().find(id)->order) : std::nullopt;
}

std::optional<std::int64_t> ObjectModel::listedOrder(const std::string& id) const {
    const auto found = orders_.find(id);
    return found == orders_.end() ? std::nullopt : std::optional(found->second);
}

}  // namespace ledge
