#pragma once

#include <QAbstractListModel>
#include <QColor>

#include "editor/project/open_project.h"

namespace ledge {

/// A listed level as people call it: the name of its file without ".json", or its path if another has that name.
QString levelTitle(const Project& project, std::size_t level);

/// The rows of the Levels panel.
class LevelRows : public QAbstractListModel {
    Q_OBJECT

public:
    enum Role {
        exitsRole = Qt::UserRole,  // where its goals lead, as text
        hasBrokenLinkRole,
        verdictRole,  // a word or two
        verdictColorRole,
        clearRateRole  // as text; empty while there is none
    };

    using QAbstractListModel::QAbstractListModel;

    /// Null for none. It must be replaced before it goes.
    void setProject(const OpenProject* project);

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    Qt::DropActions supportedDropActions() const override { return Qt::MoveAction; }
    /// It only asks for the move. The rows follow once the project has changed.
    bool moveRows(const QModelIndex& parent, int row, int count, const QModelIndex& newParent, int before) override;

signals:
    /// `to` is its place afterwards.
    void moveRequested(int from, int to);

private:
    struct Standing {
        QString words;
        QColor color;
        QString explanation;
    };

    Standing standingOf(std::size_t level) const;
    QString exitsText(std::size_t level) const;
    QString tipOf(std::size_t level) const;
    void followList();
    void refresh();

    const OpenProject* project_ = nullptr;
    int rows_ = 0;
};

}  // namespace ledge
