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

FieldRow::FieldRow(const FieldState& field, const Document& document)
    : info_(*field.info),
      path_(field.path),
      label_(makeLabel("dim")),
      editor_(makeFieldEditor(field, document)),
      reset_(makeIconButton("reset", resetTipFor(field))),
      help_(helpFor(field)) {
    setObjectName(toQString(path_));
    label_->setFixedSize(fontMetrics().horizontalAdvance("Wall slide speed") + 4, 22);
    const QString name = labelFor(info_.key);
    label_->setText(fontMetrics().elidedText(name, Qt::ElideRight, label_->width()));
    label_->setToolTip(plainTip(name + ": " + help_));
    editor_->setAccessibleName(name);
    QSizePolicy keepsRoom = reset_->sizePolicy();
    keepsRoom.setRetainSizeWhenHidden(true);
    reset_->setSizePolicy(keepsRoom);

    QHBoxLayout* row = makeRow(this);
    row->addWidget(label_, 0, Qt::AlignTop);
    row->addWidget(editor_, 1);
    row->addWidget(reset_, 0, Qt::AlignTop);
    if (hasOwnKeys(info_)) {  // it has a section to itself, and its own buttons
        label_->hide();
        row->removeWidget(reset_);
    }

    connect(editor_, &FieldEditor::edited, this, [this, name](const FieldChange& change, bool continues) {
        emit edited({path_, name, change, continues});
    });
    connect(editor_, &FieldEditor::refused, this,
            [this, name](const QString& cause) { emit refused(name + ' ' + cause + '.'); });
    connect(reset_, &QToolButton::clicked, this, [this, name] { emit edited({path_, name, changeTo({})}); });
}

void FieldRow::present(const ShownField& field) {
    editor_->present(field);
    reset_->setVisible(field.differs && !hasOwnKeys(info_));
    const char* role = field.differs ? "changed" : "dim";
    if (label_->property("role") == role) return;
    label_->setProperty("role", role);
    label_->style()->polish(label_);
}

void FieldRow::enterEvent(QEnterEvent* /*event*/) { emit hovered(); }

}  // namespace ledge
