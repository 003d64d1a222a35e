#pragma once

#include <QAbstractTableModel>
#include <optional>
#include <unordered_map>

#include "editor/document/document.h"

namespace ledge {

/// The objects that match a filter, front to back. It holds only their ids, and follows an edit row by row.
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

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    /// Renames.
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

signals:
    void refused(const QString& sentence);

private:
    struct Row {
        std::int64_t order = 0;
        std::string id;
    };

    bool matches(const Object& object) const;
    int placeOf(std::int64_t order) const;
    void listAll();
    void follow(const Change& change);
    void removeRowOf(const std::string& id);
    void insertRowOf(const std::string& id);
    /// Empty if it should not be listed.
    std::optional<std::int64_t> dueOrder(const std::string& id) const;
    std::optional<std::int64_t> listedOrder(const std::string& id) const;

    Document& document_;
    QStringList words_;
    std::vector<Row> rows_;
    std::unordered_map<std::string, std::int64_t> orders_;  // of the rows
};

}  // namespace ledge
