#include "editor/panels/form/form_section.h"

#include <algorithm>

#include "editor/panels/form/controls.h"

namespace ledge {

FormSection::FormSection(const QString& title)
    : title_(makeLabel("heading")), column_(makeColumn(this)), heading_(makeRow()), rowLayout_(makeColumn()) {
    title_->setMinimumHeight(22);
    heading_->addWidget(title_, 1);
    column_->addLayout(heading_);
    column_->addLayout(rowLayout_);
    setTitle(title);
}

void FormSection::setTitle(const QString& title) {
    title_->setText(title);
    title_->setVisible(!title.isEmpty());
}

void FormSection::present(const ShownFields& fields) {
    std::vector<FieldRow*> unused = std::exchange(rows_, {});
    for (const ShownField& field : fields) {
        const auto kept =
            std::find_if(unused.begin(), unused.end(), [&](auto* row) { return row->isFor(field.state); });
        FieldRow* row = kept == unused.end() ? new FieldRow(field) : *kept;
        if (kept == unused.end())
            emit rowAdded(*row);
        else
            unused.erase(kept);
        const int place = static_cast<int>(rows_.size());
        if (rowLayout_->indexOf(row) != place) {
            rowLayout_->removeWidget(row);
            rowLayout_->insertWidget(place, row);
        }
        rows_.push_back(row);
        row->present(field);
    }
    // Not at once, since it may be the edit of one of these that is being shown.
    for (FieldRow* row : unused) {
        row->blockSignals(true);
        row->setObjectName({});
        row->hide();
        rowLayout_->removeWidget(row);
        row->deleteLater();
    }
}

}  // namespace ledge
