#include <algorithm>

#include "editor/panels/form/controls.h"
#include "editor/panels/form/field_editor.h"
#include "editor/panels/form/text_box.h"
#include "editor/panels/form/typed_values.h"
#include "view/qt_conversions.h"

namespace ledge {
namespace {

/// Edits an object whose keys the user chooses: a row for each, and a blank one in which to name another.
class MembersEditor : public FieldEditor {
public:
    void present(const ShownField& field) final {
        const Value& members = field.state.value;
        keepNamesInPlace(members);
        while (rows_.size() <= names_.size()) addRow();
        for (std::size_t at = 0; at < rows_.size(); ++at) {
            const Row& row = rows_[at];
            const bool isBlank = at >= names_.size();
            const bool isMixed = !isBlank && field.mixedParts.contains(names_[at]);
            row.widget->setVisible(at <= names_.size());
            row.name->present(isBlank ? QString() : toQString(names_[at]), kind_.blankName);
            row.name->offer(field.names);
            presentValueAt(at, isBlank || isMixed ? nullptr : members.find(names_[at]), isMixed);
            row.remove->setEnabled(!isBlank);
        }
    }

protected:
    struct Kind {
        QString blankName;
        QString removeTip;
        QString nameTaken;  // reads on from the field's name; %1 is the member's
        Value firstValue;
    };

    explicit MembersEditor(Kind kind) : kind_(std::move(kind)), column_(makeColumn(this)) {}

    /// Adds the controls for the value of a new row, which is the next in order.
    virtual void addValueControls(std::size_t at, QHBoxLayout& row) = 0;
    /// `value` is null if the row is blank or mixed.
    virtual void presentValueAt(std::size_t at, const Value* value, bool isMixed) = 0;

    void setValue(std::size_t at, const Value& value) {
        if (at >= names_.size())
            emit refused(tr("need a name before a value"));
        else
            change([name = names_[at], value](Value& members) { members.set(name, value); });
    }

private:
    struct Row {
        QWidget* widget;
        TextBox* name;
        QToolButton* remove;
    };

    /// The level may sort them, but a row must not move from under the user's hands.
    void keepNamesInPlace(const Value& members) {
        std::erase_if(names_, [&](const std::string& name) { return !members.find(name); });
        if (!members.isObject()) return;
        for (const Member& member : members.members())
            if (!hasName(member.key)) names_.push_back(member.key);
    }

    bool hasName(const std::string& name) const {
        return std::find(names_.begin(), names_.end(), name) != names_.end();
    }

    void addRow() {
        const std::size_t at = rows_.size();
        const Row row{new QWidget, new TextBox, makeIconButton("close", kind_.removeTip)};
        row.name->setObjectName(QString("name%1").arg(at));
        QHBoxLayout* layout = makeRow(row.widget);
        layout->addWidget(row.name, 2);
        addValueControls(at, *layout);
        layout->addWidget(row.remove);
        column_->addWidget(row.widget);
        rows_.push_back(row);
        const auto takeName = [this, at](const QString& name) { rename(at, name.toStdString()); };
        connect(row.name, &TextBox::committed, this, takeName);
        connect(row.name, &TextBox::picked, this, takeName);
        connect(row.remove, &QToolButton::clicked, this, [this, at] { rename(at, {}); });
    }

    /// Naming the blank row adds a member, and an empty name removes one.
    void rename(std::size_t at, const std::string& to) {
        const std::optional<std::string> from = at < names_.size() ? std::optional(names_[at]) : std::nullopt;
        if (to == from.value_or("")) return;
        if (hasName(to)) {
            emit refused(kind_.nameTaken.arg(toQString(to)));
            return;
        }
        if (from) names_[at] = to;
        change([from, to, first = kind_.firstValue](Value& members) {
            const Value* old = from ? members.find(*from) : nullptr;
            if (!to.empty() && (old || !from)) members.set(to, old ? Value(*old) : first);
            if (from) members.erase(*from);
        });
    }

    void change(const std::function<void(Value&)>& amend) {
        emit edited([amend](const Value& present) {
            Value members = present.isObject() ? present : Members();
            amend(members);
            return members;
        });
    }

    Kind kind_;
    QVBoxLayout* column_;
    std::vector<Row> rows_;
    std::vector<std::string> names_;
};

class PropertiesEditor final : public MembersEditor {
public:
    PropertiesEditor()
        : MembersEditor({tr("new property"), tr("Remove this property"), tr("already have one named “%1”"), ""}) {}

private:
    void addValueControls(std::size_t at, QHBoxLayout& row) override {
        auto* box = values_.emplace_back(new TextBox);
        box->setObjectName(QString("value%1").arg(at));
        row.addWidget(box, 3);
        connect(box, &TextBox::committed, this,
                [this, at](const QString& typed) { setValue(at, parseTypedValue(typed)); });
    }

    void presentValueAt(std::size_t at, const Value* value, bool isMixed) override {
        values_[at]->present(value ? shownValue(*value) : QString(), isMixed ? tr("mixed") : tr("value"));
    }

    std::vector<TextBox*> values_;
};

/// Each row asks one thing of a counter.
class ConditionEditor final : public MembersEditor {
public:
    ConditionEditor()
        : MembersEditor({tr("add a counter"), tr("Remove this requirement"), tr("already asks about “%1”"), true}) {}

private:
    enum Test : std::uint8_t { aboveZero, zero, atLeast };

    struct Controls {
        QComboBox* test;
        TextBox* least;
    };

    void addValueControls(std::size_t at, QHBoxLayout& row) override {
        const Controls controls = controls_.emplace_back(Controls{makeComboBox(), new TextBox});
        controls.test->setObjectName(QString("test%1").arg(at));
        controls.test->addItems({tr("is above 0"), tr("is 0"), tr("is at least")});
        controls.test->setPlaceholderText(tr("mixed"));
        controls.test->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
        controls.least->setObjectName(QString("least%1").arg(at));
        controls.least->setFixedWidth(44);
        row.addWidget(controls.test);
        row.addWidget(controls.least);

        const auto least = [box = controls.least] { return parseTypedNumber(box->text()).value_or(1); };
        connect(controls.test, &QComboBox::activated, this, [this, at, least](int test) {
            setValue(at, test == atLeast ? Value(least()) : Value(test == aboveZero));
        });
        connect(controls.least, &TextBox::stepped, this,
                [this, at, least](int steps) { setValue(at, least() + steps); });
        connect(controls.least, &TextBox::committed, this, [this, at](const QString& typed) {
            if (const std::optional<double> number = parseTypedNumber(typed))
                setValue(at, *number);
            else
                emit refused(tr("needs a whole number there, not “%1”").arg(typed));
        });
    }

    void presentValueAt(std::size_t at, const Value* value, bool isMixed) override {
        const auto [test, least] = controls_[at];
        const bool isNumber = value && value->isNumber();
        test->setVisible(value || isMixed);
        test->setCurrentIndex(!value ? -1 : isNumber ? atLeast : value->flag() ? aboveZero : zero);
        least->setVisible(isNumber);
        least->present(isNumber ? shownNumber(value->number()) : QString());
    }

    std::vector<Controls> controls_;
};

}  // namespace

FieldEditor* makePropertiesEditor() { return new PropertiesEditor; }
FieldEditor* makeConditionEditor() { return new ConditionEditor; }

}  // namespace ledge
