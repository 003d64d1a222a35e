#pragma once

#include <QListView>
#include <QStyledItemDelegate>

namespace ledge {

/// Draws a piece as its picture over its name, with its key in the corner. An item that is not enabled is a heading,
/// and takes a whole row.
class PieceTile : public QStyledItemDelegate {
public:
    static constexpr int keyRole = Qt::UserRole;
    static constexpr int chosenRole = Qt::UserRole + 1;
    static constexpr int largeRole = Qt::UserRole + 2;

    explicit PieceTile(QListView& list) : QStyledItemDelegate(&list), list_(list) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;

private:
    const QListView& list_;
};

}  // namespace ledge
