#pragma once

#include <QComboBox>
#include <QScrollArea>
#include <QTest>

#include "app/editor/editor_driver.h"
#include "editor/panels/form/field_row.h"
#include "editor/panels/form/text_box.h"

namespace ledge::test {

/// The editor, with hands for the rows of the inspector and the hero panel. A row is known by its field's path.
class FormDriver : public EditorDriver {
public:
    using EditorDriver::EditorDriver;

    void select(Ids ids) {
        selection().set(std::move(ids));
        settle();
    }

    /// Null unless it is on a page that is showing.
    template <class Widget = FieldRow>
    Widget* shown(const QString& name) {
        settle();
        for (Widget* widget : window().findChildren<Widget*>(name))
            // A panel behind another's tab counts as visible, but lies off to the left of the window.
            if (widget->isVisible() && widget->mapTo(widget->window(), QPoint()).x() >= 0) return widget;
        return nullptr;
    }

    template <class Widget = TextBox>
    Widget& control(const QString& path, const QString& part = {}) {
        auto* widget = shown(path) ? shown(path)->findChild<Widget*>(part) : nullptr;
        if (!widget) qFatal("No control is shown for %s %s", qPrintable(path), qPrintable(part));
        return *widget;
    }

    /// Where it is on the screen, scrolling to it first.
    void clickOn(QWidget& widget) {
        for (auto* area : window().findChildren<QScrollArea*>())
            if (area->isAncestorOf(&widget)) area->ensureWidgetVisible(&widget);
        const QPoint nearLeft(std::min(8, widget.width() / 2), widget.height() / 2);
        QTest::mouseClick(window().windowHandle(), Qt::LeftButton, {}, widget.mapTo(&window(), nearLeft));
        settle();
    }

    /// With no Enter after it.
    void typeInto(QWidget& box, const QString& text) {
        clickOn(box);
        key(Qt::Key_A, Qt::ControlModifier);
        key(Qt::Key_Backspace);
        type(text);
    }

    void enter(const QString& path, const QString& text, const QString& part = {}) {
        typeInto(control(path, part), text);
        key(Qt::Key_Return);
    }

    void pick(QComboBox& box, const QString& choice) {
        clickOn(box);
        key(Qt::Key_Home);
        for (int row = 0; row < box.findText(choice); ++row) key(Qt::Key_Down);
        key(Qt::Key_Return);
    }

    QString refusal() { return shown<QLabel>("formRefusal") ? shown<QLabel>("formRefusal")->text() : QString(); }
};

}  // namespace ledge::test
