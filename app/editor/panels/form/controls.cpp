#include "editor/panels/form/controls.h"

#include <QEvent>

namespace ledge {
namespace {

class WheelPasser final : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() != QEvent::Wheel) return false;
        event->ignore();
        return true;
    }
};

template <class Layout>
Layout* makeTightLayout(QWidget* parent) {
    auto* layout = new Layout(parent);
    layout->setContentsMargins({});
    layout->setSpacing(3);
    return layout;
}

}  // namespace

QToolButton* makeIconButton(const QString& icon, const QString& tip, QWidget* parent) {
    auto* button = new QToolButton(parent);
    button->setObjectName(icon);
    button->setIcon(QIcon(":/icons/" + icon + ".svg"));
    button->setToolTip(tip);
    button->setAccessibleName(tip);
    button->setFocusPolicy(Qt::ClickFocus);
    button->setFixedSize(20, 20);
    // A click may hide the button, and Qt would pass the keyboard to a text box that then swallows the tool keys.
    QObject::connect(button, &QToolButton::clicked, button, &QWidget::clearFocus);
    return button;
}

QLabel* makeLabel(const char* role, const QString& text) {
    auto* label = new QLabel;
    label->setProperty("role", role);
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    return label;
}

QComboBox* makeComboBox() {
    auto* box = new QComboBox;
    box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    box->setMaxVisibleItems(20);
    passWheelOn(*box);
    return box;
}

void passWheelOn(QWidget& control) {
    control.setFocusPolicy(Qt::StrongFocus);
    control.installEventFilter(new WheelPasser(&control));
}

void bringPanelForward(const QWidget& panel) {
    panel.parentWidget()->show();
    panel.parentWidget()->raise();
}

QHBoxLayout* makeRow(QWidget* parent) { return makeTightLayout<QHBoxLayout>(parent); }
QVBoxLayout* makeColumn(QWidget* parent) { return makeTightLayout<QVBoxLayout>(parent); }

}  // namespace ledge
