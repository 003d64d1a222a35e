#include "editor/files/messages.h"
#include "editor/panels/form/controls.h"
#include "editor/panels/form/field_editor.h"
#include "editor/panels/form/text_box.h"
#include "view/qt_conversions.h"

namespace ledge {
namespace {

/// One name, from a list or from a click on the canvas.
class NameEditor final : public FieldEditor {
public:
    NameEditor() : box_(new TextBox), pick_(makeIconButton("pick", tr("Pick it on the canvas"))) {
        QHBoxLayout* row = makeRow(this);
        row->addWidget(box_);
        row->addWidget(pick_);
        connect(box_, &TextBox::picked, this,
                [this](const QString& name) { emit edited(changeTo(name.toStdString())); });
        connect(pick_, &QToolButton::clicked, this, [this] { choose_(); });
    }

    void present(const ShownField& field) override {
        const Value& value = presentValue(field.state);
        const QString name = !field.mixed && value.isText() ? toQString(value.text()) : QString();
        box_->present(name, placeholderFor(field));
        box_->setToolTip(name.isEmpty() ? name : plainTip(name));
        box_->offer(field.names);
        choose_ = field.choose;
        pick_->setVisible(choose_ != nullptr);
        if (!field.picture.isNull() && !picture_) {
            picture_ = box_->addAction(QIcon(), QLineEdit::LeadingPosition);
            connect(picture_, &QAction::triggered, box_, &TextBox::openList);
        }
        if (picture_) picture_->setIcon(field.picture);
    }

private:
    TextBox* box_;
    QToolButton* pick_;
    QAction* picture_ = nullptr;
    std::function<void()> choose_;
};

/// A row for each name, over one that adds another.
class NamesEditor final : public FieldEditor {
public:
    NamesEditor() : column_(makeColumn(this)), adder_(new NameEditor) {
        column_->addWidget(adder_);
        connect(adder_, &FieldEditor::edited, this,
                [this](const FieldChange& change) { emit edited(changeAdding(change({}).text())); });
    }

    void present(const ShownField& field) override {
        const Value& value = presentValue(field.state);
        const Items names = !field.mixed && value.isList() ? value.items() : Items();
        while (rows_.size() < names.size()) addRow();
        for (std::size_t at = 0; at < rows_.size(); ++at) {
            rows_[at]->parentWidget()->setVisible(at < names.size());
            if (at >= names.size()) continue;
            rows_[at]->setText(toQString(names[at].text()));
            rows_[at]->setToolTip(plainTip(rows_[at]->text()));
        }
        static constexpr FieldInfo another{.key = "another", .type = FieldType::id, .whenAbsent = "add one"};
        ShownField blank = field;
        blank.state = {{}, &another, {}, {}};
        adder_->present(blank);
    }

private:
    void addRow() {
        auto* widget = new QWidget;
        QLabel* name = rows_.emplace_back(makeLabel("plain"));
        name->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        name->setIndent(6);
        QToolButton* remove = makeIconButton("close", tr("Remove it"));
        QHBoxLayout* row = makeRow(widget);
        row->addWidget(name, 1);
        row->addWidget(remove);
        column_->insertWidget(column_->count() - 1, widget);
        connect(remove, &QToolButton::clicked, this, [this, name] {
            emit edited([gone = Value(name->text().toStdString())](const Value& present) {
                Items names = present.isList() ? present.items() : Items();
                std::erase(names, gone);
                return Value(std::move(names));
            });
        });
    }

    QVBoxLayout* column_;
    NameEditor* adder_;
    std::vector<QLabel*> rows_;
};

}  // namespace

FieldEditor* makeNameEditor() { return new NameEditor; }
FieldEditor* makeNamesEditor() { return new NamesEditor; }

}  // namespace ledge
