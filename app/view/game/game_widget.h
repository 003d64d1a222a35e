#pragma once

#include <QTimer>
#include <QWidget>
#include <optional>

#include "view/game/cards.h"
#include "view/game/playthrough.h"
#include "view/pacer.h"
#include "view/play_widget.h"

namespace ledge {

struct GameOptions {
    std::size_t firstLevel = 0;
    std::optional<Replay> script = {};  // steers the hero in place of the player
    bool showsTitle = true;             // and waits there for a key; a script never waits
    QString leaving = {};               // the word for what Esc does; "stop" if empty
};

/// Plays a game that is in memory, from its title to its end screen. Its clock stands still until `start`, so a test
/// can `advance` it tick by tick.
class GameWidget : public QWidget {
    Q_OBJECT

public:
    enum class Notice : bool { passing, fault };

    explicit GameWidget(sim::Game game, GameOptions options = {}, QWidget* parent = nullptr);

    void start();
    /// Goes on by whole ticks at once, as the clock would have.
    void advance(int ticks);
    /// Plays on in an edited game, as `Playthrough::swapIn` does.
    void swapIn(sim::Game edited);

    /// Shows plain text along the bottom: for a moment or, for a fault, until the next notice.
    void showNotice(const QString& text, Notice kind = Notice::passing);
    const QString& notice() const { return notice_; }

    const Playthrough& playthrough() const { return play_; }
    PlayWidget& view() { return view_; }
    bool isPaused() const { return paused_; }
    /// What stands in front of the level: the title, the pause or the end.
    std::optional<Card> card() const;
    /// The name of the level while it is shown, just after arriving; otherwise empty.
    QString levelTitle() const;

    QSize sizeHint() const override;

signals:
    /// The step that ends the game has been played.
    void finished();
    void restarted();
    /// Esc.
    void leaveRequested();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    bool isRunning() const { return !atTitle_ && (rewinding_ || !paused_); }
    void tick();
    void answer(Control control);
    /// Does what the card's button says.
    void confirm();
    void restart();
    void setPaused(bool paused);
    void refresh();
    void paintInFront(QPainter& painter, const QRectF& picture);

    Playthrough play_;
    QString leaving_;
    ImageCache images_;
    PlayWidget view_;
    Pacer pacer_;
    std::optional<std::size_t> preparedLevel_;  // the one that the images and counters are set up for
    bool atTitle_;
    bool started_ = false;
    bool paused_ = false;
    bool rewinding_ = false;
    bool ignoresJump_ = false;  // until the press that left the title is over
    QRectF button_;             // of the card, as last painted
    QString notice_;
    Notice noticeKind_ = Notice::passing;
    QTimer noticeTimer_;
};

}  // namespace ledge
