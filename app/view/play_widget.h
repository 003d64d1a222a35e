#pragma once

#include <QWidget>
#include <functional>
#include <ledge/play.h>
#include <memory>

#include "frame/frame.h"
#include "view/input/controls.h"
#include "view/paint/counter_bar.h"
#include "view/paint/image_cache.h"

namespace ledge {

/// Shows frames through the level's camera, letterboxed and with the counters that pickups fill, and reads the keyboard
/// and the gamepad. It has no clock: its owner steps the simulation.
class PlayWidget : public QWidget {
    Q_OBJECT

public:
    /// The cache must outlive it.
    explicit PlayWidget(ImageCache& images, QWidget* parent = nullptr);
    ~PlayWidget() override;

    void setFrame(const Frame& frame);

    /// While it is playing and has the focus, the game's keys come before any shortcut. Otherwise it takes no input.
    bool isPlaying() const;
    void setPlaying(bool playing);

    /// What is held, or was tapped since the last call. Call it once for each tick.
    Buttons takeButtons(const UpUse& use = {});

    /// Dims the level under a title and a few lines of plain text. An empty title takes the banner away.
    void setBanner(const QString& title, const QString& detail = {});

    /// Paints in front of all else. `picture` is the part of the widget inside the letterbox.
    void setOverlay(std::function<void(QPainter& painter, const QRectF& picture)> paint);

    void setCountersShown(bool shown);
    std::span<const CarriedCounter> carriedCounters() const;
    void setCarriedCounters(std::vector<CarriedCounter> counters);

    /// The part of the level in view.
    Rect visibleRect() const;

    QSize sizeHint() const override;

signals:
    /// For any control. Those below come too.
    void controlPressed(ledge::Control control);
    /// R, or the gamepad's Back.
    void restartRequested();
    /// P, Pause, or the gamepad's Start.
    void pauseRequested();
    /// Backspace or the gamepad's left shoulder went down or up.
    void rewindingChanged(bool rewinding);
    /// Esc.
    void leaveRequested();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    struct Private;
    std::unique_ptr<Private> private_;
};

}  // namespace ledge
