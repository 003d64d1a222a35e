#include <QShortcut>
#include <QSignalSpy>
#include <QTest>

#include "app/clocks.h"
#include "app/view/pictures.h"
#include "support/scenes.h"
#include "support/suite.h"
#include "view/palette.h"
#include "view/play_widget.h"

using namespace ledge;
using namespace ledge::test;

class PlayWidgetTest : public QObject {
    Q_OBJECT

    ImageCache images_;
    std::unique_ptr<PlayWidget> widget_;

    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) { QTest::keyPress(widget_.get(), key, modifiers); }
    void release(Qt::Key key) { QTest::keyRelease(widget_.get(), key); }
    void tap(Qt::Key key) { QTest::keyClick(widget_.get(), key); }

private slots:
    void init() {
        widget_ = std::make_unique<PlayWidget>(images_);
        widget_->setPlaying(true);
    }

    void cleanup() { widget_.reset(); }

    void eachKeyHoldsItsButton() {
        const std::vector<std::pair<Qt::Key, Buttons>> keys{
            {Qt::Key_A, {.left = true}},  {Qt::Key_Left, {.left = true}},   {Qt::Key_W, {.jump = true}},
            {Qt::Key_D, {.right = true}}, {Qt::Key_Right, {.right = true}}, {Qt::Key_Up, {.jump = true}},
            {Qt::Key_S, {.down = true}},  {Qt::Key_Down, {.down = true}},   {Qt::Key_Space, {.jump = true}},
            {Qt::Key_X, {.dash = true}}};
        for (const auto& [key, buttons] : keys) {
            press(key);
            for (int tick = 0; tick < 2; ++tick) QCOMPARE(widget_->takeButtons(), buttons);
            release(key);
            QCOMPARE(widget_->takeButtons(), Buttons{});
        }
    }

    void twoKeysOfOneButtonCountAsOne() {
        press(Qt::Key_Space);
        QVERIFY(widget_->takeButtons().jump);
        press(Qt::Key_W);
        QVERIFY(widget_->takeButtons().jump);
        release(Qt::Key_Space);
        QVERIFY(widget_->takeButtons().jump);
        release(Qt::Key_W);
        QVERIFY(!widget_->takeButtons().jump);
    }

    void aTapBetweenTicksIsNotLost() {
        tap(Qt::Key_Space);
        QVERIFY(widget_->takeButtons().jump);
        tap(Qt::Key_Space);
        for (const bool held : {false, true, false}) QCOMPARE(widget_->takeButtons().jump, held);
    }

    void aKeysRepeatIsNoNewPress() {
        press(Qt::Key_Space);
        QVERIFY(widget_->takeButtons().jump);
        for (const QEvent::Type type : {QEvent::KeyRelease, QEvent::KeyPress}) {
            QKeyEvent repeat(type, Qt::Key_Space, {}, " ", true);
            QCoreApplication::sendEvent(widget_.get(), &repeat);
            QVERIFY(widget_->takeButtons().jump);
        }
    }

    void losingFocusReleasesEverything() {
        const QSignalSpy rewinds(widget_.get(), &PlayWidget::rewindingChanged);
        press(Qt::Key_D);
        press(Qt::Key_Backspace);
        QFocusEvent lost(QEvent::FocusOut);
        QCoreApplication::sendEvent(widget_.get(), &lost);
        QCOMPARE(widget_->takeButtons(), Buttons{});
        QCOMPARE(QList<QVariantList>(rewinds), (QList<QVariantList>{{true}, {false}}));
    }

    void asksToRestartPauseAndLeave() {
        QString asked;
        connect(widget_.get(), &PlayWidget::restartRequested, this, [&] { asked += "restart "; });
        connect(widget_.get(), &PlayWidget::pauseRequested, this, [&] { asked += "pause "; });
        connect(widget_.get(), &PlayWidget::leaveRequested, this, [&] { asked += "leave"; });
        for (const Qt::Key key : {Qt::Key_R, Qt::Key_P, Qt::Key_Escape}) tap(key);
        QCOMPARE(asked, "restart pause leave");
    }

    void gameKeysComeBeforeShortcutsOnlyInPlay() {
        widget_->show();
        widget_->setFocus();
        QVERIFY(QTest::qWaitForWindowActive(widget_.get(), patienceMs));
        const QSignalSpy tool(new QShortcut(Qt::Key_S, widget_.get()), &QShortcut::activated);
        const QSignalSpy save(new QShortcut(Qt::CTRL | Qt::Key_S, widget_.get()), &QShortcut::activated);
        QTest::keyClick(widget_.get(), Qt::Key_S, Qt::ControlModifier);
        QVERIFY(save.size() == 1 && !widget_->takeButtons().down);
        tap(Qt::Key_S);
        QVERIFY(tool.isEmpty() && widget_->takeButtons().down);
        widget_->setPlaying(false);
        tap(Qt::Key_S);
        QVERIFY(tool.size() == 1 && !widget_->takeButtons().down);
    }

    void letterboxesTheCamerasView() {
        Level level = sceneOf({});
        level.settings.art = std::make_shared<const Art>(Art{.background = "#0000ff"});
        widget_->resize(480, 370);
        widget_->setFrame(frameAt(level));
        const QImage image = widget_->grab().toImage();
        QCOMPARE(widget_->visibleRect().size(), level.settings.view);
        QCOMPARE(colorsAt(image, {{0, 50}, {479, 319}}), "bb");
        for (const int y : {49, 320}) QCOMPARE(image.pixelColor(0, y), palette::outside);
    }
};

LEDGE_SUITE(PlayWidgetTest)
#include "play_widget_test.moc"
