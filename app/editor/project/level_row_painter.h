#pragma once

#include <QStyledItemDelegate>

namespace ledge {

/// Draws a row as a thumbnail beside two lines: the level and its verdict, over where its goals lead and its clear
/// rate.
class LevelRowPainter : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;
};

}  // namespace ledge
