#include <algorithm>

#include "editor/panels/form/controls.h"
#include "editor/panels/form/field_editor.h"
#include "editor/panels/form/text_box.h"
#include "editor/panels/form/typed_values.h"
#include "view/qt_conversions.h"

namespace ledge {
namespace {

/// A row for each name and value, and a blank one in which to type another.
class PropertiesEditor final : public FieldEditor {
public:
    PropertiesEditor() : column_(makeColumn(this)) {}

    void present(const ShownField& field) override {
        const Value& properties = field.state.value;
        keepNamesInPlace(properties);
        while (rows_.size() <= names_.size()) addRow();
        for (std::size_t at = 0; at < rows_.size(); ++at) {
            const Row& row = rows_[at];
            const bool isBlank = at >= names_.size();
            const bool isMixed = !isBlank && field.mixedParts.contains(names_[at]);
            row.widget->setVisible(at <= names_.size());
            row.name->present(isBlank ? QString() : toQString(names_[at]), tr("new property"));
            row.value->present(isBlank || isMixed ? QString() : shownValue(*properties.find(names_[at])),
                               isMixed ? tr("mixed") : tr("value"));
            row.remove->setEnabled(!isBlank);
        }
    }

private:
    struct Row {
        QWidget* widget;
        TextBox* name;
        TextBox* value;
        QToolButton* remove;
    };

    /// The level may sort them, but a row must not move from under the user's hands.
    void keepNamesInPlace(const Value& properties) {
        std::erase_if(names_, [&](const std::string& name) { return !properties.find(name); });
        if (!properties.isObject()) return;
        for (const Member& member : properties.members())
            if (!hasName(member.key)) names_.push_back(member.key);
    }

    bool hasName(const std::string& name) const {
        return std::find(names_.begin(), names_.end(), name) != names_.end();
    }

    void addRow() {
        const std::size_t at = rows_.size();
        const Row row{new QWidget, new TextBox, new TextBox, makeIconButton("close", tr("Remove this property"))};
        row.name->setObjectName(QString("name%1").arg(at));
        row.value->setObjectName(QString("value%1").arg(at));
        QHBoxLayout* layout = makeRow(row.widget);
        layout->addWidget(row.name, 2);
        layout->addWidget(row.value, 3);
        layout->addWidget(row.remove);
        column_->addWidget(row.widget);
        rows_.push_back(row);
        connect(row.name, &TextBox::committed, this,
                [this, at](const QString& name) { rename(at, name.toStdString()); });
        connect(row.value, &TextBox::committed, this, [this, at](const QString& typed) { setValue(at, typed); });
        connect(row.remove, &QToolButton::clicked, this, [this, at] { rename(at, {}); });
    }

    /// Naming the blank row adds a property, and an empty name removes one.
    void rename(std::size_t at, const std::string& to) {
        const std::optional<std::string> from = at < names_.size() ? std::optional(names_[at]) : std::nullopt;
        if (to == from.value_or("")) return;
        if (hasName(to)) {
            emit refused(tr("already have one named “%1”").arg(toQString(to)));
            return;
        }
        if (from) names_[at] = to;
        change([from, to](Value& properties) {
            const Value* old = from ? properties.find(*from) : nullptr;
            if (!to.empty() && (old || !from)) properties.set(to, old ? Value(*old) : Value(""));
            if (from) properties.erase(*from);
        });
    }

    void setValue(std::size_t at, const QString& typed) {
        if (at >= names_.size())
            emit refused(tr("need a name before a value"));
        else
            change([name = names_[at], value = parseTypedValue(typed)](Value& all) { all.set(name, value); });
    }

    void change(const std::function<void(Value&)>& amend) {
        emit edited([amend](const Value& present) {
            Value properties = present.isObject() ? present : Members();
            amend(properties);
            return properties;
        });
    }

    QVBoxLayout* column_;
    std::vector<Row> rows_;
    std::vector<std::string> names_;
};

}  // namespace

FieldEditor* makePropertiesEditor() { return new PropertiesEditor; }

}  // namespace ledge
