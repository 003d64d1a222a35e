#include "app/editor/editor_driver.h"

#include <QApplication>
#include <QFileDialog>
#include <QLineEdit>
#include <QListView>
#include <QMessageBox>
#include <QPointer>
#include <QProgressDialog>
#include <QPushButton>
#include <QTest>
#include <QThread>

#include "editor/playtesting/playtester.h"

namespace ledge::test {
namespace {

QWidget* keyboardWidget(QWidget& window) { return QApplication::focusWidget() ? QApplication::focusWidget() : &window; }

/// Whether it waits for long work, in an event loop inside its own. A person cannot use it then.
bool isBusy(QDialog& dialog) {
    const int level = QThread::currentThread()->loopLevel();
    const QVariant own = dialog.property("ownLoopLevel");
    if (own.isValid() && level > own.toInt()) return true;
    dialog.setProperty("ownLoopLevel", level);
    return false;
}

}  // namespace

EditorDriver::EditorDriver() {
    QObject::connect(&dialogPoll_, &QTimer::timeout, [this] { handleDialog(); });
    dialogPoll_.start(20);
    // Playtests take time, and their tag would take a click that is meant for the level. Their own tests turn them on.
    Playtester::of(workspace()).setPaused(true);
    action("Point Out the Hardest Jump").setChecked(false);
    window_.setWindowState(Qt::WindowNoState);
    window_.resize(1280, 720);
    window_.show();
    settle();
    playback().setPaused(true);
    playback().seek(0);
}

EditorDriver::EditorDriver(Level level) : EditorDriver() {
    document().reset(std::move(level), document().folder());
    playback().setPaused(true);
    settle();
}

EditorDriver::~EditorDriver() {
    if (isExpectingDialog() && !QTest::currentTestFailed()) QFAIL("An expected dialog never opened");
}

QAction& EditorDriver::action(const QString& text) {
    for (const ListedAction& listed : window_.menus().listActions())
        if (listed.text == text || listed.text == text + "…") return *listed.action;
    qFatal("The menus have no action \"%s\"", qPrintable(text));
}

void EditorDriver::key(Qt::Key key, Qt::KeyboardModifiers modifiers) {
    settle();
    QTest::keyClick(keyboardWidget(window_), key, modifiers);
    settle();
}

void EditorDriver::press(Qt::Key key) { QTest::keyPress(keyboardWidget(window_), key); }
void EditorDriver::release(Qt::Key key) { QTest::keyRelease(keyboardWidget(window_), key); }
void EditorDriver::type(const QString& text) { QTest::keyClicks(keyboardWidget(window_), text); }

void EditorDriver::hover(Vec2 at) { QTest::mouseMove(window_.windowHandle(), pixelOf(at)); }

void EditorDriver::click(Vec2 at, Qt::KeyboardModifiers modifiers) {
    hover(at);
    QTest::mouseClick(window_.windowHandle(), Qt::LeftButton, modifiers, pixelOf(at));
    settle();
}

void EditorDriver::drag(Vec2 from, Vec2 to, Qt::KeyboardModifiers modifiers) {
    hover(from);
    QTest::mousePress(window_.windowHandle(), Qt::LeftButton, modifiers, pixelOf(from));
    for (const Vec2 point : {lerp(from, to, 0.5), to}) {
        const QPoint pixel = canvas().toPixel(point).toPoint();
        QMouseEvent move(QEvent::MouseMove, pixel, canvas().viewport()->mapToGlobal(pixel), Qt::NoButton,
                         Qt::LeftButton, modifiers);
        QApplication::sendEvent(canvas().viewport(), &move);
    }
    QTest::mouseRelease(window_.windowHandle(), Qt::LeftButton, modifiers, pixelOf(to));
    settle();
}

void EditorDriver::expectDialog(std::function<void(QDialog&)> handle) { handlers_.push_back(std::move(handle)); }

void EditorDriver::answer(const QString& button) {
    expectDialog([this, button](QDialog& dialog) {
        const auto* box = qobject_cast<QMessageBox*>(&dialog);
        QVERIFY2(box, qPrintable("Expected a message box, not " + dialog.windowTitle()));
        lastMessage_ = box->text();
        for (QAbstractButton* candidate : box->buttons())
            if (candidate->text().remove('&') == button) return QTest::mouseClick(candidate, Qt::LeftButton);
        QFAIL(qPrintable("No button " + button + " for: " + lastMessage_));
    });
}

void EditorDriver::chooseFile(const QString& file) {
    expectDialog([file](QDialog& dialog) {
        auto* chooser = qobject_cast<QFileDialog*>(&dialog);
        QVERIFY2(chooser, qPrintable("Expected a file dialog, not " + dialog.windowTitle()));
        chooser->setOption(QFileDialog::DontConfirmOverwrite);
        chooser->findChild<QListView*>("listView")->clearSelection();  // which would count before the name
        chooser->findChild<QLineEdit*>("fileNameEdit")->setText(file);
        dialog.accept();
    });
}

bool EditorDriver::isBehind(const QObject& part) const {
    for (const LevelTab* tab : window_.workspace().findChildren<LevelTab*>()) {
        const QWidgetList widgets = tab->isCurrent() ? QWidgetList() : tab->widgets();
        for (const QObject* holder = &part; holder; holder = holder->parent())
            if (widgets.contains(holder)) return true;
    }
    return false;
}

void EditorDriver::handleDialog() {
    const QPointer dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
    if (!dialog || qobject_cast<QProgressDialog*>(dialog) || isBusy(*dialog)) return;
    if (handlers_.empty()) {
        const auto* box = qobject_cast<QMessageBox*>(dialog);
        QTest::qFail(qPrintable("Unexpected dialog: " + (box ? box->text() : dialog->windowTitle())), __FILE__,
                     __LINE__);
    } else {
        const std::function<void(QDialog&)> handle = std::move(handlers_.front());
        handlers_.pop_front();
        handle(*dialog);
    }
    if (dialog && dialog->isVisible() && QTest::currentTestFailed()) dialog->reject();
}

// With no window manager, nothing makes the window active again after a dialog.
void EditorDriver::settle() {
    QCoreApplication::processEvents();
    if (!QApplication::activeWindow() && window_.isVisible()) {
        window_.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&window_, patienceMs));
    }
    QCoreApplication::processEvents();
}

QPoint EditorDriver::pixelOf(Vec2 point) {
    return canvas().viewport()->mapTo(&window_, canvas().toPixel(point).toPoint());
}

}  // namespace ledge::test
