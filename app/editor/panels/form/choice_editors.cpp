#include <QCheckBox>
#include <algorithm>

#include "editor/canvas/object_icons.h"
#include "editor/panels/form/controls.h"
#include "editor/panels/form/easing_plot.h"
#include "editor/panels/form/field_editor.h"
#include "view/qt_conversions.h"

namespace ledge {
namespace {

class FlagEditor final : public FieldEditor {
public:
    FlagEditor() : box_(new QCheckBox) {
        box_->setMinimumHeight(20);
        makeRow(this)->addWidget(box_);
        connect(box_, &QCheckBox::clicked, this, [this](bool on) { emit edited(changeTo(on)); });
    }

    void present(const ShownField& field) override {
        box_->setCheckState(field.mixed                                ? Qt::PartiallyChecked
                            : presentValue(field.state) == Value(true) ? Qt::Checked
                                                                       : Qt::Unchecked);
        box_->setTristate(field.mixed);
    }

private:
    QCheckBox* box_;
};

QIcon choiceIcon(const FieldInfo& info, std::string_view choice) {
    if (info.key == "kind") return kindIcon(choice);
    if (info.key == "type") {
        for (const Role& role : allRoles())
            if (infoOf(role).name == choice) return roleIcon(role);
        return QIcon(":/icons/image.svg");  // scenery
    }
    const std::span<const std::string_view> easings = easingNames();
    const auto easing = std::find(easings.begin(), easings.end(), choice);
    return easing == easings.end() ? QIcon() : easingIcon(static_cast<Easing>(easing - easings.begin()));
}

class ChoiceEditor final : public FieldEditor {
public:
    explicit ChoiceEditor(const FieldInfo& info) : box_(makeComboBox()) {
        makeRow(this)->addWidget(box_);
        box_->setPlaceholderText(tr("mixed"));
        if (!info.whenAbsent.empty()) box_->addItem(labelFor(info.whenAbsent), QString());
        for (const std::string_view choice : info.choices)
            box_->addItem(choiceIcon(info, choice), labelFor(choice), toQString(choice));
        connect(box_, &QComboBox::activated, this, [this] {
            const std::string choice = box_->currentData().toString().toStdString();
            emit edited(changeTo(choice.empty() ? Value() : choice));
        });
    }

    void present(const ShownField& field) override {
        const Value& value = field.state.info->whenAbsent.empty() ? presentValue(field.state) : field.state.value;
        box_->setCurrentIndex(field.mixed ? -1 : value.isText() ? box_->findData(toQString(value.text())) : 0);
    }

private:
    QComboBox* box_;
};

}  // namespace

FieldEditor* makeFlagEditor() { return new FlagEditor; }
FieldEditor* makeChoiceEditor(const FieldInfo& info) { return new ChoiceEditor(info); }

}  // namespace ledge
