#pragma once

#include <QFrame>
#include <QLineEdit>
#include <QListView>
#include <QStringListModel>

#include "editor/panels/form/shown_field.h"

namespace ledge {

/// A list of names that drops from a control, under a line in which typing narrows it. It deletes itself on closing.
class NamePopup : public QFrame {
    Q_OBJECT

public:
    /// `present` is the name that is marked at first.
    NamePopup(const NameList& names, const QString& present, QWidget& control);

signals:
    void picked(const QString& name);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void showNames(const QString& present);
    void pick(const QModelIndex& index);

    NameList source_;
    QStringList all_;
    QStringList shown_;  // what each row stands for
    QLineEdit* filter_;
    QListView* list_;
    QStringListModel* rows_;
};

}  // namespace ledge
