#include "editor/panels/objects/object_model.h"

#include <algorithm>
#include <set>

#include "editor/canvas/membership.h"
#include "editor/canvas/object_icons.h"
#include "editor/files/messages.h"
#include "editor/scenery/scenery_edits.h"
#include "frame/role_look.h"
#include "view/palette.h"
#include "view/qt_conversions.h"

namespace ledge {
namespace {

constexpr std::size_t mostRowsMovedSingly = 64;  // more, and listing all again is quicker

QString descriptionOf(const Object& object) {
    if (const Instance* instance = object.instance()) return "prefab " + toQString(instance->source);
    const QString type = toQString(isScenery(object) ? "scenery" : object.info().name);
    return object.hasMotion() || lookOf(object.role).showsMotion
               ? toQString(kindOf(object.placement.motion)) + ' ' + type
               : type;
}

}  // namespace

ObjectModel::ObjectModel(Document& document, QObject* parent) : QAbstractTableModel(parent), document_(document) {
    connect(&document, &Document::wasReset, this, [this] {
        toggled_.clear();
        listAll();
    });
    connect(&document, &Document::changed, this, &ObjectModel::follow);
    listAll();
}

void ObjectModel::setFilter(const QString& filter) {
    words_ = filter.split(' ', Qt::SkipEmptyParts);
    listAll();
}

int ObjectModel::rowOf(const std::string& id) const {
    const std::optional<Place> place = listedPlace(id);
    return place ? rowAt(*place) : -1;
}

bool ObjectModel::hasChildrenAt(int row) const {
    if (isFoldedAt(row)) return words_.isEmpty() && !below(idAt(row)).empty();
    return row + 1 < rowCount() && depthAt(row + 1) > depthAt(row);
}

// Nothing of the level's own is listed within an instance, and no member outside its own.
const Object* ObjectModel::above(const Object& object) const {
    const sim::World& world = document_.world();
    const sim::Body* body = object.hasParent() ? world.parentOf(*world.find(object.id)) : nullptr;
    const Object* parent = body ? document_.find(body->name) : nullptr;
    const Object* holder = holderOf(document_, object);
    return parent && holderOf(document_, *parent) == holder ? parent : holder;
}

void ObjectModel::setFolded(const std::string& id, bool folded) {
    if (isFolded(document_.find(id)) == folded) return;
    if (toggled_.erase(id) == 0) toggled_.insert(id);
    relist(below(id));
}

// All is listed again, as this may be called for a change that the rows have not followed yet.
void ObjectModel::reveal(const std::string& id) {
    bool unfolded = false;
    const Object* object = document_.find(id);
    for (const Object* each = object ? above(*object) : nullptr; each; each = above(*each)) {
        if (!isFolded(each)) continue;
        if (toggled_.erase(each->id) == 0) toggled_.insert(each->id);
        unfolded = true;
    }
    if (unfolded) listAll();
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
            if (const Object* holder = words_.isEmpty() ? holderOf(document_, *object) : nullptr)
                return toQString(object->id.substr(holder->id.size() + 1));
            return toQString(object->id);
        case Qt::EditRole:
            return toQString(object->id);
        case Qt::DecorationRole:
            return isBrokenInstance(*object) ? QIcon(":/icons/error.svg") : objectIcon(*object);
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

bool ObjectModel::isFolded(const Object* object) const {
    return object && toggled_.contains(object->id) != (object->instance() != nullptr);
}

Ids ObjectModel::below(const std::string& id) const {
    const Object* object = document_.find(id);
    Ids ids = object ? heldBy(document_, *object) : Ids();
    std::ranges::move(document_.childrenOf(id), std::back_inserter(ids));
    return ids;
}

bool ObjectModel::matches(const Object& object) const {
    if (words_.isEmpty()) return true;
    const QString text = toQString(object.id) + ' ' + descriptionOf(object);
    return std::all_of(words_.begin(), words_.end(),
                       [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
}

bool ObjectModel::Place::isAbove(const Place& other) const {
    const auto orderAt = [](const Place& place, std::size_t depth) {
        return depth < place.ancestors.size() ? place.ancestors[depth] : place.order;
    };
    for (std::size_t depth = 0; depth <= std::min(ancestors.size(), other.ancestors.size()); ++depth)
        if (orderAt(*this, depth) != orderAt(other, depth)) return orderAt(*this, depth) > orderAt(other, depth);
    return ancestors.size() < other.ancestors.size();
}

int ObjectModel::rowAt(const Place& place) const {
    const auto isAbove = [&](const Row& row) { return row.place.isAbove(place); };
    return static_cast<int>(std::partition_point(rows_.begin(), rows_.end(), isAbove) - rows_.begin());
}

void ObjectModel::listAll() {
    beginResetModel();
    rows_.clear();
    places_.clear();
    places_.reserve(document_.objectCount());
    document_.forEachObject([this](const Object& object) {
        std::optional<Place> place = duePlace(&object);
        if (!place) return;
        places_.emplace(object.id, *place);
        rows_.push_back({std::move(*place), object.id});
    });
    std::reverse(rows_.begin(), rows_.end());
    const auto isAbove = [](const Row& a, const Row& b) { return a.place.isAbove(b.place); };
    if (!std::is_sorted(rows_.begin(), rows_.end(), isAbove)) std::stable_sort(rows_.begin(), rows_.end(), isAbove);
    endResetModel();
}

void ObjectModel::follow(const Change& change) {
    if (change.renamed && toggled_.contains(change.renamed->from)) toggled_.insert(change.renamed->to);
    for (const std::string& id : change.removed) toggled_.erase(id);
    // A renamed object keeps its row, where the user may be typing.
    if (const int row = change.renamed ? rowOf(change.renamed->from) : -1; row >= 0) {
        places_.erase(change.renamed->from);
        places_.emplace(change.renamed->to, rows_[row].place);
        rows_[row].id = change.renamed->to;
    }
    Ids ids;
    for (const Ids* part : {&change.removed, &change.modified, &change.added})
        ids.insert(ids.end(), part->begin(), part->end());
    relist(std::move(ids));
}

void ObjectModel::relist(Ids ids) {
    std::set<std::string> moved;
    for (std::size_t next = 0; next < ids.size(); ++next) {
        const std::string id = ids[next];
        if (duePlace(document_.find(id)) == listedPlace(id) || !moved.insert(id).second) continue;
        if (moved.size() > mostRowsMovedSingly) return listAll();
        for (std::string& child : below(id)) ids.push_back(std::move(child));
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
    places_.erase(id);
    endRemoveRows();
}

void ObjectModel::insertRowOf(const std::string& id) {
    const std::optional<Place> place = duePlace(document_.find(id));
    if (!place) return;
    const int row = rowAt(*place);
    beginInsertRows({}, row, row);
    rows_.insert(rows_.begin() + row, {*place, id});
    places_.emplace(id, *place);
    endInsertRows();
}

std::optional<ObjectModel::Place> ObjectModel::duePlace(const Object* object) const {
    if (!object || !matches(*object)) return std::nullopt;
    const sim::World& world = document_.world();
    Place place;
    for (const Object* each = words_.isEmpty() ? above(*object) : nullptr; each; each = above(*each)) {
        if (isFolded(each)) return std::nullopt;
        place.ancestors.insert(place.ancestors.begin(), world.find(each->id)->order);
    }
    place.order = world.find(object->id)->order;
    return place;
}

std::optional<ObjectModel::Place> ObjectModel::listedPlace(const std::string& id) const {
    const auto found = places_.find(id);
    return found == places_.end() ? std::nullopt : std::optional(found->second);
}

}  // namespace ledge
