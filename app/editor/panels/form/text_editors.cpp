#include <QColorDialog>
#include <QFileInfo>
#include <QPainter>
#include <QPushButton>
#include <QTimer>

#include "editor/files/messages.h"
#include "editor/panels/form/controls.h"
#include "editor/panels/form/field_editor.h"
#include "editor/panels/form/text_box.h"
#include "editor/panels/form/typed_values.h"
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
    }

    void present(const ShownField& field) override {
        const Value& value = presentValue(field.state);
        box_->present(field.mixed || value.isNull() ? QString() : textOf(value), placeholderFor(field));
    }

protected:
    virtual Value valueOf(const QString& typed) const { return typed.toStdString(); }
    virtual QString textOf(const Value& value) const { return toQString(value.text()); }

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

/// For what follows from the other fields.
class ReadingEditor final : public FieldEditor {
public:
    ReadingEditor() : label_(makeLabel("dim")) {
        label_->setMinimumHeight(22);
        label_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        makeRow(this)->addWidget(label_);
    }

    void present(const ShownField& field) override {
        label_->setText(field.mixed ? placeholderFor(field) : toQString(field.state.value.text()));
    }

private:
    QLabel* label_;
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

/// A button that shows the picture.
class ImageEditor final : public FieldEditor {
public:
    ImageEditor() : button_(new QPushButton) {
        button_->setObjectName("picture");
        button_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        button_->setStyleSheet("#picture { text-align: left; padding: 3px 4px; }");
        button_->setFocusPolicy(Qt::TabFocus);
        makeRow(this)->addWidget(button_);
        // Later, as this row may be replaced while the dialog is open.
        connect(button_, &QPushButton::clicked, this, [this] { QTimer::singleShot(0, window(), choose_); });
    }

    void present(const ShownField& field) override {
        const Value& value = field.state.value;
        const QString path = !field.mixed && value.isText() ? toQString(value.text()) : QString();
        const bool isMissing = !path.isEmpty() && field.picture.isNull();
        const bool showsPicture = !path.isEmpty() && !isMissing;
        choose_ = field.choose;
        name_ = field.mixed ? placeholderFor(field) : path.isEmpty() ? tr("Choose…") : QFileInfo(path).fileName();
        button_->setIcon(showsPicture ? field.picture : QIcon(isMissing ? ":/icons/warning.svg" : ":/icons/image.svg"));
        button_->setIconSize(showsPicture ? QSize(40, 40) : QSize(16, 16));
        const bool isSprite = field.state.info->fileKind == FileKind::sprite;
        const QString offer =
            isSprite ? tr("Choose a sprite, or make one from a sheet") : tr("Choose a picture, or a part of one");
        button_->setToolTip(path.isEmpty() ? offer
                            : isMissing ? plainTip(tr("“%1” cannot be read, so a placeholder is drawn.").arg(path))
                                        : plainTip(path));
        showName();
    }

private:
    void resizeEvent(QResizeEvent* /*event*/) override { showName(); }

    void showName() {
        const int room = width() - button_->iconSize().width() - 20;
        button_->setText(' ' + fontMetrics().elidedText(name_, Qt::ElideMiddle, room).replace('&', "&&"));
    }

    QPushButton* button_;
    QString name_;
    std::function<void()> choose_;
};

}  // namespace

FieldEditor* makeTextEditor(const FieldInfo& info) {
    if (!info.refusal.empty()) return new ReadingEditor;
    switch (info.type) {
        case FieldType::text:
            return new TextEditor;
        case FieldType::color:
            return new ColorEditor;
        case FieldType::file:
            return new ImageEditor;
        default:
            return new JsonEditor;
    }
}

}  // namespace ledge
