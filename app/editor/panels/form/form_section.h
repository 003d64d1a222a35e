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
    FormSection(const QString& title, const Document& document);

    void setTitle(const QString& title) { title_->setText(title); }
    void addToHeading(QWidget* widget) { heading_->addWidget(widget); }
    void addAboveRows(QWidget* widget) { column_->insertWidget(column_->indexOf(rowLayout_), widget); }

    /// The rows of fields that it showed before stay, and with them the keyboard and any pull of a slider.
    void present(const ShownFields& fields);

signals:
    void rowAdded(ledge::FieldRow& row);

private:
    const Document& document_;
    QLabel* title_;
    QVBoxLayout* column_;
    QHBoxLayout* heading_;
    QVBoxLayout* rowLayout_;
    std::vector<FieldRow*> rows_;
};

}  // namespace ledge
