#pragma once

#include <QAbstractTableModel>
#include <optional>
#include <unordered_map>
#include <unordered_set>

#include "editor/document/document.h"

namespace ledge {

/// The objects as the rows of a tree: front to back, with each one's children or members under it. With a filter, only
/// those that match, in one list. It holds only their ids, and follows an edit row by row.
///
/// It is a table to Qt, whose tree view lays out every row again after each change.
class ObjectModel : public QAbstractTableModel {
    Q_OBJECT

public:
    /// In the last two, `Qt::UserRole` tells whether the object is hidden or locked.
    enum Column { nameColumn, shownColumn, lockedColumn };

    ObjectModel(Document& document, QObject* parent);

    /// Each word must be in an object's id, its type or its kind of motion.
    void setFilter(const QString& filter);
    const std::string& idAt(int row) const { return rows_[row].id; }
    /// -1 if it is not listed.
    int rowOf(const std::string& id) const;

    /// How many ancestors it is listed under.
    int depthAt(int row) const { return static_cast<int>(rows_[row].place.ancestors.size()); }
    bool hasChildrenAt(int row) const;
    bool isFoldedAt(int row) const { return isFolded(document_.find(idAt(row))); }
    /// The object that it is listed under; null for none.
    const Object* above(const Object& object) const;
    /// A folded object's descendants are not listed. An instance starts folded.
    void setFolded(const std::string& id, bool folded);
    /// Unfolds its ancestors.
    void reveal(const std::string& id);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    /// Renames.
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

signals:
    void refused(const QString& sentence);

private:
    /// The draw orders that say where a row goes.
    struct Place {
        std::vector<std::int64_t> ancestors;  // the topmost first
        std::int64_t order = 0;

        bool isAbove(const Place& other) const;
        friend bool operator==(const Place&, const Place&) = default;
    };

    struct Row {
        Place place;
        std::string id;
    };

    bool isFolded(const Object* object) const;
    /// Those that may be listed under it.
    Ids below(const std::string& id) const;
    bool matches(const Object& object) const;
    int rowAt(const Place& place) const;
    void listAll();
    void follow(const Change& change);
    /// Moves the rows of these, and of their descendants, to where they now belong.
    void relist(Ids ids);
    void removeRowOf(const std::string& id);
    void insertRowOf(const std::string& id);
    /// Empty if it should not be listed.
    std::optional<Place> duePlace(const Object* object) const;
    std::optional<Place> listedPlace(const std::string& id) const;

    Document& document_;
    QStringList words_;
    std::vector<Row> rows_;
    std::unordered_map<std::string, Place> places_;  // of the rows
    std::unordered_set<std::string> toggled_;        // folded objects, and unfolded instances
};

}  // namespace ledge
