#include <QColorDialog>
#include <QFileInfo>
#include <QPainter>
#include <algorithm>

#include "editor/files/file_dialogs.h"
#include "editor/files/messages.h"
#include "editor/panels/form/controls.h"
#include "editor/panels/form/field_editor.h"
#include "editor/panels/form/text_box.h"
#include "editor/panels/form/typed_values.h"
#include "fields/files.h"
#include "view/palette.h"
#include "view/qt_conversions.h"

namespace ledge {
namespace {

class TextEditor : public FieldEditor {
public:
    TextEditor() : row_(makeRow(this)), box_(new TextBox) {
        row_->addWidget(box_);
        connect(box_, &TextBox::committed, this,
                [this](const QString& typed) { emit edited(changeTo(typed.isEmpty() ? Value() : valueOf(typed))); });
        connect(box_, &TextBox::picked, this,
                [this](const QString& name) { emit edited(changeFor(name.toStdString())); });
    }

    void present(const ShownField& field) override {
        const Value& value = presentValue(field.state);
        box_->present(field.mixed || value.isNull() ? QString() : textOf(value), placeholderFor(field));
        box_->offer(field.names);
    }

protected:
    virtual Value valueOf(const QString& typed) const { return typed.toStdString(); }
    virtual QString textOf(const Value& value) const { return toQString(value.text()); }
    /// What picking that name from the list does.
    virtual FieldChange changeFor(const std::string& name) const { return changeTo(name); }

    QToolButton* addButton(const QString& icon, const QString& tip) {
        QToolButton* button = makeIconButton(icon, tip);
        row_->addWidget(button);
        return button;
    }
    TextBox& box() const { return *box_; }

private:
    QHBoxLayout* row_;
    TextBox* box_;
};

/// For what has no control of its own, such as the corners of a polygon.
class JsonEditor final : public TextEditor {
    Value valueOf(const QString& typed) const override { return parseTypedValue(typed); }
    QString textOf(const Value& value) const override { return shownValue(value); }
};

class IdsEditor final : public TextEditor {
    Value valueOf(const QString& typed) const override {
        if (Value list = parseTypedValue(typed); list.isList()) return list;
        Items ids;
        for (const QString& id : typed.split(','))
            if (!id.trimmed().isEmpty()) ids.emplace_back(id.trimmed().toStdString());
        return ids;
    }

    QString textOf(const Value& value) const override {
        QStringList ids;
        for (const Value& id : value.items()) ids.append(toQString(id.text()));
        return valueOf(ids.join(", ")) == value ? ids.join(", ") : shownValue(value);
    }

    FieldChange changeFor(const std::string& name) const override {
        return [name](const Value& present) {
            Items ids = present.isList() ? present.items() : Items();
            if (std::ranges::count(ids, Value(name)) == 0) ids.emplace_back(name);
            return Value(std::move(ids));
        };
    }
};

class ColorEditor final : public TextEditor {
public:
    ColorEditor() : swatch_(addButton("add", tr("Choose a colour"))) {
        connect(swatch_, &QToolButton::clicked, this, [this] {
            const QColor start = palette::parse(box().text().toStdString(), palette::accent);
            const QColor chosen = QColorDialog::getColor(start, window(), {}, QColorDialog::ShowAlphaChannel);
            if (chosen.isValid()) emit edited(changeTo(written(chosen)));
        });
    }

    void present(const ShownField& field) override {
        TextEditor::present(field);
        QPixmap picture(48, 48);
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(palette::dimText, 3));
        painter.setBrush(palette::parse(box().text().toStdString(), Qt::transparent));
        painter.drawRoundedRect(3, 3, 42, 42, 8, 8);
        if (box().text().isEmpty()) painter.drawLine(7, 41, 41, 7);
        painter.end();
        swatch_->setIcon(picture);
    }

private:
    static std::string written(const QColor& color) {
        return color.name(color.alpha() == 255 ? QColor::HexRgb : QColor::HexArgb).toStdString();
    }

    /// Names such as "tomato" and short forms such as #f80 become what a level holds.
    Value valueOf(const QString& typed) const override {
        for (const QString& spelling : {typed.trimmed(), QString('#' + typed.trimmed())})
            if (const QColor color = QColor::fromString(spelling); color.isValid()) return written(color);
        return typed.toStdString();
    }

    QToolButton* swatch_;
};

class ImageEditor final : public TextEditor {
public:
    explicit ImageEditor(const Document& document)
        : document_(document), missing_(box().addAction(QIcon(":/icons/warning.svg"), QLineEdit::TrailingPosition)) {
        missing_->setToolTip(tr("There is no such file, so a placeholder is drawn."));
        connect(addButton("folder", tr("Choose an image")), &QToolButton::clicked, this, [this] {
            const std::filesystem::path near = isThere() ? file().parent_path() : document_.folder();
            if (const auto image = chooseImage(*window(), near)) emit edited(changeTo(valueOf(fromPath(*image))));
        });
    }

    void present(const ShownField& field) override {
        TextEditor::present(field);
        missing_->setVisible(!box().text().isEmpty() && !isThere());
        box().setToolTip(box().text().isEmpty() ? QString() : plainTip(box().text()));
    }

private:
    Value valueOf(const QString& typed) const override {
        return toPath(typed).is_absolute() ? relativePath(document_.folder(), toPath(typed)) : typed.toStdString();
    }
    std::filesystem::path file() const { return resolvePath(document_.folder(), box().text().toStdString()); }
    bool isThere() const { return QFileInfo(fromPath(file())).isFile(); }

    const Document& document_;
    QAction* missing_;
};

}  // namespace

FieldEditor* makeTextEditor(const FieldInfo& info, const Document& document) {
    switch (info.type) {
        case FieldType::text:
        case FieldType::id:
        case FieldType::counter:
            return new TextEditor;
        case FieldType::ids:
            return new IdsEditor;
        case FieldType::color:
            return new ColorEditor;
        case FieldType::file:
            return new ImageEditor(document);
        default:
            return new JsonEditor;
    }
}

}  // namespace ledge
