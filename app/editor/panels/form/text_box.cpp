#include "editor/panels/form/text_box.h"

#include <QKeyEvent>
#include <QPainter>
#include <limits>

#include "editor/panels/form/name_popup.h"
#include "view/palette.h"

namespace ledge {

TextBox::TextBox(QWidget* parent) : QLineEdit(parent) {
    setMaxLength(std::numeric_limits<int>::max());
    setAcceptDrops(false);  // a dropped file is for the window to open
    connect(this, &QLineEdit::editingFinished, this, &TextBox::commit);
}

void TextBox::present(const QString& text, const QString& placeholder) {
    presented_ = text;
    setPlaceholderText(placeholder);
    if (!isModified() && text != this->text()) showPresented();
}

void TextBox::setCaptions(const QString& before, const QString& after) {
    before_ = before;
    after_ = after;
    const auto room = [this](const QString& text) {
        return text.isEmpty() ? 0 : fontMetrics().horizontalAdvance(text) + 3;
    };
    setTextMargins(room(before), 0, room(after), 0);
}

void TextBox::offer(NameList names) {
    names_ = std::move(names);
    const bool picks = names_.all != nullptr;
    if (picks == isReadOnly()) return;
    if (!arrow_) {
        arrow_ = addAction(QIcon(":/icons/down.svg"), TrailingPosition);
        arrow_->setToolTip(tr("Pick from a list"));
        connect(arrow_, &QAction::triggered, this, &TextBox::openList);
    }
    arrow_->setVisible(picks);
    setReadOnly(picks);
    setCursor(picks ? Qt::ArrowCursor : Qt::IBeamCursor);
}

bool TextBox::opensList(const QKeyEvent& event) const {
    return names_.all && (event.key() == Qt::Key_Down || event.key() == Qt::Key_Space);
}

void TextBox::openList() {
    connect(new NamePopup(names_, presented_, *this), &NamePopup::picked, this, [this](const QString& name) {
        clearFocus();
        emit picked(name);
    });
}

void TextBox::commit() {
    if (!isModified()) return;
    const QString typed = text();
    showPresented();  // which stays if the value is refused
    emit committed(typed);
}

void TextBox::showPresented() {
    setText(presented_);
    setCursorPosition(0);
    if (hasFocus() && !isReadOnly()) selectAll();
}

QSize TextBox::sizeHint() const { return {72, QLineEdit::sizeHint().height()}; }
QSize TextBox::minimumSizeHint() const { return {40, QLineEdit::sizeHint().height()}; }

bool TextBox::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride) {
        const auto& key = *static_cast<QKeyEvent*>(event);
        const bool isHistoryKey =
            key.modifiers().testFlag(Qt::ControlModifier) && (key.key() == Qt::Key_Z || key.key() == Qt::Key_Y);
        if (isHistoryKey && !isModified()) return true;  // nothing is typed, so the level's undo is meant
        if (key.key() == Qt::Key_Escape || opensList(key)) event->accept();
    }
    return QLineEdit::event(event);
}

void TextBox::keyPressEvent(QKeyEvent* event) {
    if (opensList(*event)) return openList();
    const int stride = event->modifiers().testFlag(Qt::ShiftModifier) ? 10 : 1;
    switch (event->key()) {
        case Qt::Key_Escape:
            showPresented();
            return clearFocus();
        case Qt::Key_Return:
        case Qt::Key_Enter:
            commit();
            return clearFocus();
        case Qt::Key_Up:
        case Qt::Key_Down:
            commit();
            emit stepped(event->key() == Qt::Key_Up ? stride : -stride);
            return;
        default:
            QLineEdit::keyPressEvent(event);
    }
}

void TextBox::focusInEvent(QFocusEvent* event) {
    QLineEdit::focusInEvent(event);
    focusedByClick_ = event->reason() == Qt::MouseFocusReason;
}

void TextBox::mousePressEvent(QMouseEvent* event) {
    if (names_.all && event->button() == Qt::LeftButton) return openList();
    QLineEdit::mousePressEvent(event);
    if (std::exchange(focusedByClick_, false)) selectAll();
}

void TextBox::paintEvent(QPaintEvent* event) {
    QLineEdit::paintEvent(event);
    QPainter painter(this);
    painter.setPen(palette::faded(palette::dimText, 0.8));
    const QRect inside = rect().adjusted(6, 0, -6, 0);
    painter.drawText(inside, Qt::AlignLeft | Qt::AlignVCenter, before_);
    painter.drawText(inside, Qt::AlignRight | Qt::AlignVCenter, after_);
}

}  // namespace ledge
