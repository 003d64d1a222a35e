#include "editor/panels/form/field_row.h"

#include <QStyle>

#include "editor/files/messages.h"
#include "editor/panels/form/controls.h"
#include "editor/panels/form/typed_values.h"
#include "view/qt_conversions.h"

namespace ledge {
namespace {

QString helpFor(const FieldState& field) {
    const FieldInfo& info = *field.info;
    QString help = toQString(info.help);
    if (!help.isEmpty()) help[0] = help[0].toUpper();
    if (help.endsWith('.')) help.chop(1);
    const bool showsOwnUnit = info.type == FieldType::number || info.type == FieldType::whole;
    if (!info.unit.empty() && !showsOwnUnit) help += " (" + toQString(info.unit) + ")";
    return help + '.';
}

QString resetTipFor(const FieldState& field) {
    const bool isFixed = field.info->whenAbsent.empty() && !field.defaultValue.isNull();
    const QString value = isFixed ? shownValue(field.defaultValue) : toQString(field.info->whenAbsent);
    return value.isEmpty() ? FieldRow::tr("Clear") : FieldRow::tr("Back to the default: %1").arg(value);
}

}  // namespace

FieldRow::FieldRow(const ShownField& field)
    : info_(*field.state.info),
      path_(field.state.path),
      label_(makeLabel("dim", labelFor(info_.key))),
      editor_(makeFieldEditor(field)),
      reset_(makeIconButton("reset", resetTipFor(field.state))),
      help_(helpFor(field.state)) {
    setObjectName(toQString(path_));
    const QString name = label_->text();
    label_->setWordWrap(true);
    label_->setMinimumSize(1, 22);
    label_->setToolTip(plainTip(name + ": " + help_));
    editor_->setAccessibleName(name);
    reset_->setFixedWidth(16);

    // The way back shares the name's room, so that a narrow panel leaves the most to the control.
    auto* start = new QWidget;
    start->setFixedWidth(fontMetrics().horizontalAdvance("Wall slide speed") + 2);
    QHBoxLayout* startRow = makeRow(start);
    startRow->setSpacing(0);
    startRow->addWidget(label_, 1);
    startRow->addWidget(reset_);
    QHBoxLayout* row = makeRow(this);
    row->addWidget(start, 0, Qt::AlignTop);
    row->addWidget(editor_, 1, Qt::AlignTop);
    if (hasOwnKeys(info_)) start->hide();  // it has a section to itself, and its own buttons

    connect(editor_, &FieldEditor::edited, this, [this, name](const FieldChange& change, bool continues) {
        emit edited({path_, name, change, continues});
    });
    connect(editor_, &FieldEditor::refused, this,
            [this, name](const QString& cause) { emit refused(name + ' ' + cause + '.'); });
    connect(reset_, &QToolButton::clicked, this, [this, name] {
        if (revert_) return revert_();
        emit edited({path_, name, changeTo({})});
    });
}

void FieldRow::present(const ShownField& field) {
    editor_->present(field);
    revert_ = field.revert;
    reset_->setVisible((field.differs || revert_) && !hasOwnKeys(info_));
    const char* role = revert_ ? "overridden" : field.differs ? "changed" : "dim";
    if (label_->property("role") == role) return;
    reset_->setToolTip(revert_ ? tr("Back to the prefab's") : resetTipFor(field.state));
    label_->setProperty("role", role);
    label_->style()->polish(label_);
}

void FieldRow::enterEvent(QEnterEvent* /*event*/) { emit hovered(); }

}  // namespace ledge
