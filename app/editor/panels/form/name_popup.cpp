#include "editor/panels/form/name_popup.h"

#include <QCoreApplication>
#include <QKeyEvent>
#include <QScreen>
#include <algorithm>

#include "editor/panels/form/controls.h"

namespace ledge {
namespace {

constexpr int tallestNameList = 300;    // px
constexpr int narrowestNameList = 220;  // px

/// It asks for an icon only when its row is drawn.
class NameRows final : public QStringListModel {
public:
    NameRows(std::function<QIcon(int row)> iconAt, QObject* parent)
        : QStringListModel(parent), iconAt_(std::move(iconAt)) {}

    QVariant data(const QModelIndex& index, int role) const override {
        if (role != Qt::DecorationRole) return QStringListModel::data(index, role);
        const QIcon icon = iconAt_(index.row());
        return icon.isNull() ? QVariant() : icon;
    }

private:
    std::function<QIcon(int row)> iconAt_;
};

}  // namespace

NamePopup::NamePopup(const NameList& names, const QString& present, QWidget& control)
    : QFrame(&control, Qt::Popup),
      source_(names),
      all_(names.all()),
      filter_(new QLineEdit),
      list_(new QListView),
      rows_(new NameRows(
          [this](int row) { return source_.iconOf && row < shown_.size() ? source_.iconOf(shown_[row]) : QIcon(); },
          this)) {
    setAttribute(Qt::WA_DeleteOnClose);
    setAttribute(Qt::WA_NoMouseReplay);  // or a click on the control would close it and open it again
    filter_->setPlaceholderText(names.freshCounter ? tr("Find, or name a new one") : tr("Find"));
    filter_->installEventFilter(this);
    list_->setObjectName("names");
    list_->setModel(rows_);
    list_->setFocusPolicy(Qt::NoFocus);
    list_->setEditTriggers(QListView::NoEditTriggers);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->setTextElideMode(Qt::ElideMiddle);
    list_->setUniformItemSizes(true);
    list_->setIconSize({names.iconSide, names.iconSide});
    QVBoxLayout* column = makeColumn(this);
    column->setSpacing(0);
    column->addWidget(filter_);
    column->addWidget(list_);
    connect(filter_, &QLineEdit::textChanged, this, &NamePopup::showNames);
    connect(list_, &QListView::clicked, this, &NamePopup::pick);
    showNames(present);

    list_->ensurePolished();
    list_->setFixedHeight(std::min(rows_->rowCount() * list_->sizeHintForRow(0) + 4, tallestNameList));
    setFixedSize(std::max(control.width(), narrowestNameList), sizeHint().height());
    const QRect room = control.screen()->availableGeometry();
    QPoint corner = control.mapToGlobal(QPoint(0, control.height()));
    if (corner.y() + height() > room.bottom()) corner.ry() -= control.height() + height();
    move(std::min(corner.x(), room.right() - width()), corner.y());
    show();
    filter_->setFocus(Qt::PopupFocusReason);
}

bool NamePopup::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::KeyPress) return false;
    switch (static_cast<QKeyEvent*>(event)->key()) {
        case Qt::Key_Return:
        case Qt::Key_Enter:
            pick(list_->currentIndex());
            return true;
        case Qt::Key_Up:
        case Qt::Key_Down:
        case Qt::Key_PageUp:
        case Qt::Key_PageDown:
            QCoreApplication::sendEvent(list_, event);
            return true;
        default:
            return false;
    }
}

void NamePopup::showNames(const QString& present) {
    const QString typed = filter_->text();
    shown_ = all_.filter(typed, Qt::CaseInsensitive);
    QStringList rows = shown_;
    if (source_.freshCounter && !all_.contains(typed)) {
        shown_.append(typed.isEmpty() ? source_.freshCounter() : typed);
        rows.append(tr("New counter “%1”").arg(shown_.back()));
    }
    rows_->setStringList(rows.isEmpty() ? QStringList{all_.isEmpty() ? tr("None yet") : tr("None like that")} : rows);
    list_->setEnabled(!rows.isEmpty());
    // A name that is typed in full goes before one that only holds it.
    const qsizetype exact = shown_.indexOf(present);
    const bool isNew = source_.freshCounter && exact == shown_.size() - 1 && !all_.contains(present);
    const auto startsSo = [&](const QString& name) { return name.startsWith(typed, Qt::CaseInsensitive); };
    const qsizetype starting = std::find_if(shown_.begin(), shown_.end(), startsSo) - shown_.begin();
    const qsizetype row = exact >= 0 && !isNew ? exact : starting < shown_.size() ? starting : 0;
    if (!rows.isEmpty()) list_->setCurrentIndex(rows_->index(static_cast<int>(row)));
}

void NamePopup::pick(const QModelIndex& index) {
    if (!isVisible() || !index.isValid() || index.row() >= shown_.size()) return;
    close();
    emit picked(shown_[index.row()]);
}

}  // namespace ledge
