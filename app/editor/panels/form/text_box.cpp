#include "editor/panels/form/text_box.h"

#include <QKeyEvent>
#include <QListView>
#include <QPainter>
#include <QScreen>
#include <QStringListModel>
#include <algorithm>
#include <limits>

#include "view/palette.h"

namespace ledge {
namespace {

constexpr int mostNamesInSight = 12;

/// The list that drops from a box. Typing goes to the first name that starts so.
class NamePopup final : public QListView {
public:
    NamePopup(const QStringList& names, QWidget& box) : QListView(&box) {
        setObjectName("names");
        setWindowFlags(Qt::Popup);
        setAttribute(Qt::WA_DeleteOnClose);
        setAttribute(Qt::WA_NoMouseReplay);  // or a click on the arrow would close it and open it again
        setEditTriggers(NoEditTriggers);
        setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        setUniformItemSizes(true);
        setModel(new QStringListModel(names, this));
        setCurrentIndex(model()->index(0, 0));

        const int rows = std::min(static_cast<int>(names.size()), mostNamesInSight);
        resize(std::max(box.width(), 160), rows * sizeHintForRow(0) + 2 * frameWidth());
        const QRect room = box.screen()->availableGeometry();
        QPoint corner = box.mapToGlobal(QPoint(0, box.height()));
        if (corner.y() + height() > room.bottom()) corner.ry() -= box.height() + height();
        move(std::min(corner.x(), room.right() - width()), corner.y());
    }

private:
    // A scroll area passes no click outside itself to `QWidget`, which would close a popup.
    bool event(QEvent* event) override {
        if (event->type() == QEvent::MouseButtonPress) close();
        return QListView::event(event);
    }

    void keyPressEvent(QKeyEvent* event) override {
        if (event->key() == Qt::Key_Escape)
            close();
        else
            QListView::keyPressEvent(event);
    }
};

}  // namespace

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
    if (names_ && !arrow_) {
        arrow_ = addAction(QIcon(":/icons/down.svg"), TrailingPosition);
        arrow_->setToolTip(tr("Pick from a list"));
        connect(arrow_, &QAction::triggered, this, &TextBox::openList);
    }
    if (arrow_) arrow_->setVisible(names_ != nullptr);
}

void TextBox::openList() {
    const QStringList names = names_();
    auto* list = new NamePopup(names.isEmpty() ? QStringList{tr("None yet")} : names, *this);
    if (names.isEmpty()) list->setSelectionMode(QListView::NoSelection);
    const auto pick = [this, list, names](const QModelIndex& chosen) {
        if (!list->isVisible()) return;  // one click may both click and activate
        list->close();
        if (names.isEmpty()) return;
        showPresented();
        clearFocus();
        emit picked(names[chosen.row()]);
    };
    connect(list, &QListView::clicked, this, pick);
    connect(list, &QListView::activated, this, pick);
    list->show();
    list->setFocus(Qt::PopupFocusReason);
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
    if (hasFocus()) selectAll();
}

QSize TextBox::sizeHint() const { return {72, QLineEdit::sizeHint().height()}; }
QSize TextBox::minimumSizeHint() const { return {40, QLineEdit::sizeHint().height()}; }

bool TextBox::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride) {
        const auto& key = *static_cast<QKeyEvent*>(event);
        const bool isHistoryKey =
            key.modifiers().testFlag(Qt::ControlModifier) && (key.key() == Qt::Key_Z || key.key() == Qt::Key_Y);
        if (isHistoryKey && !isModified()) return true;  // nothing is typed, so the level's undo is meant
        if (key.key() == Qt::Key_Escape || key.keyCombination() == (Qt::ALT | Qt::Key_Down)) event->accept();
    }
    return QLineEdit::event(event);
}

void TextBox::keyPressEvent(QKeyEvent* event) {
    if (names_ && event->keyCombination() == (Qt::ALT | Qt::Key_Down)) return openList();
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
