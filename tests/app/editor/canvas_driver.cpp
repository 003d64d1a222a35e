#include "app/editor/canvas_driver.h"

#include <QApplication>
#include <QMenu>
#include <stdexcept>

namespace ledge::test {

Level smallLevel(std::vector<Object> objects) {
    objects.insert(objects.begin(), solid("floor", Rect{0, 352, 640, 32}));
    return {{.bounds = {0, 0, 640, 384}, .spawn = {32, 352}}, std::move(objects)};
}

CanvasDriver::CanvasDriver(std::vector<Object> objects) : EditorDriver(smallLevel(std::move(objects))) {
    canvas().setZoom(1);
    canvas().panBy(canvas().toPixel({-24, -8}).toPoint());
    canvas().setFocus();
}

void CanvasDriver::mouseDown(Vec2 at, Qt::MouseButton button) {
    hover(at);
    QTest::mousePress(window().windowHandle(), button, {}, windowPixel(at));
}

void CanvasDriver::mouseUp(Vec2 at, Qt::MouseButton button) {
    QTest::mouseRelease(window().windowHandle(), button, {}, windowPixel(at));
}

void CanvasDriver::doubleClick(Vec2 at) {
    hover(at);
    QTest::mouseDClick(window().windowHandle(), Qt::LeftButton, {}, windowPixel(at));
}

void CanvasDriver::rightClick(Vec2 at) {
    mouseDown(at, Qt::RightButton);
    mouseUp(at, Qt::RightButton);
}

void CanvasDriver::chooseTool(const QString& name) {
    for (const QAction* action : canvasEditor().toolbox().actions())
        if (action->objectName() == "tool." + name)
            return key(action->shortcut()[0].key(), action->shortcut()[0].keyboardModifiers());
    throw std::runtime_error("there is no tool " + name.toStdString());
}

QStringList CanvasDriver::menuChoices() {
    QStringList texts;
    if (const QWidget* menu = QApplication::activePopupWidget())
        for (const QAction* action : menu->actions())
            if (action->isEnabled() && !action->isSeparator()) texts.append(action->text());
    return texts;
}

void CanvasDriver::chooseInMenu(const QString& text) {
    auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
    for (QAction* action : menu ? menu->actions() : QList<QAction*>()) {
        if (action->text() != text) continue;
        menu->setActiveAction(action);
        QTest::keyClick(menu, Qt::Key_Return);
        return settle();
    }
    throw std::runtime_error("no menu offers " + text.toStdString() + " among " +
                             menuChoices().join(", ").toStdString());
}

const Object& CanvasDriver::object(const std::string& id) {
    const Object* found = document().find(id);
    if (!found) throw std::runtime_error("there is no object " + id + " in " + text());
    return *found;
}

QString CanvasDriver::toolName() {
    for (const QAction* action : canvasEditor().toolbox().actions())
        if (action->isChecked()) return action->objectName().section('.', 1);
    return {};
}

QPoint CanvasDriver::windowPixel(Vec2 point) {
    return canvas().viewport()->mapTo(&window(), canvas().toPixel(point).toPoint());
}

}  // namespace ledge::test
