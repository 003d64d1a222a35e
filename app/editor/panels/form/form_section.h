#pragma once

#include <QBoxLayout>
#include <QLabel>
#include <vector>

#include "editor/panels/form/field_row.h"

namespace ledge {

/// A heading over a row for each of some fields.
class FormSection : public QWidget {
    Q_OBJECT

public:
    /// With an empty title it has no heading.
    explicit FormSection(const QString& title);

    void setTitle(const QString& title);
    void addToHeading(QWidget* widget) { heading_->addWidget(widget); }
    void addAboveRows(QWidget* widget) { column_->insertWidget(column_->indexOf(rowLayout_), widget); }
    void addBelowRows(QWidget* widget) { column_->addWidget(widget); }

    /// The rows of fields that it showed before stay, and with them the keyboard and any pull of a slider.
    void present(const ShownFields& fields);

signals:
    void rowAdded(ledge::FieldRow& row);

private:
    QLabel* title_;
    QVBoxLayout* column_;
    QHBoxLayout* heading_;
    QVBoxLayout* rowLayout_;
    std::vector<FieldRow*> rows_;
};

}  // namespace ledge
