#pragma once

#include <QDialog>
#include <QTimer>
#include <deque>
#include <functional>

#include "app/clocks.h"
#include "editor/window/main_window.h"

namespace ledge::test {

/// The real window at 1280 x 720, shown and active, with a user's hands to work it. Its clock starts paused, and
/// even unpaused no time passes for it but by `wallClock`.
class EditorDriver {
public:
    /// On a new level.
    EditorDriver();
    explicit EditorDriver(Level level);
    ~EditorDriver();

    MainWindow& window() { return window_; }
    Tabs& workspace() { return window_.workspace(); }
    // These are the current tab's.
    Workbench& workbench() { return window_.tab(); }
    Document& document() { return window_.tab().document(); }
    Selection& selection() { return window_.tab().selection(); }
    Playback& playback() { return window_.tab().playback(); }
    Canvas& canvas() { return window_.canvas(); }
    CanvasEditor& canvasEditor() { return window_.tab().canvasEditor(); }
    ManualClock& wallClock() { return wallClock_; }

    /// The widget of that type and, if one is given, `objectName`, but none of a tab behind. The test stops if there is
    /// none.
    template <class Widget>
    Widget& find(const QString& name = {}) {
        for (Widget* widget : window_.findChildren<Widget*>(name))
            if (!isBehind(*widget)) return *widget;
        qFatal("The window has no %s named \"%s\"", Widget::staticMetaObject.className(), qPrintable(name));
    }
    /// The action with that text in the menus, with no mnemonic and no ellipsis.
    QAction& action(const QString& text);

    // Keys go to whatever has the keyboard, shortcuts first.
    void key(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    void press(Qt::Key key);
    void release(Qt::Key key);
    void type(const QString& text);

    // The mouse on the canvas, in level coordinates.
    void hover(Vec2 at);
    void click(Vec2 at, Qt::KeyboardModifiers modifiers = {});
    void drag(Vec2 from, Vec2 to, Qt::KeyboardModifiers modifiers = {});

    // Each of these handles the next dialog to open, in turn. One that nothing expects is closed and fails the test.
    // Progress dialogs are left alone.
    void expectDialog(std::function<void(QDialog&)> handle);
    /// Presses the button with that text in a message box.
    void answer(const QString& button);
    void chooseFile(const QString& file);
    bool isExpectingDialog() const { return !handlers_.empty(); }
    /// The text of the last message box answered.
    const QString& lastMessage() const { return lastMessage_; }
    /// Whether the editor has put nothing off that a timer will soon begin.
    bool isIdle() const { return timersDueSoon() == 1; }  // the driver's own, which looks for dialogs

    /// Lets the window do what it had put off, such as refreshing a panel.
    void settle();

private:
    bool isBehind(const QObject& part) const;
    void handleDialog();
    QPoint pixelOf(Vec2 point);

    ManualClock wallClock_;
    MainWindow window_;
    std::deque<std::function<void(QDialog&)>> handlers_;
    QTimer dialogPoll_;
    QString lastMessage_;
};

}  // namespace ledge::test
