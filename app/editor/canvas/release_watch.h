#pragma once

#include <QWidget>
#include <functional>

namespace ledge {

/// Tells a widget when a mouse button that was pressed on it will send it no release, so that it can end its drag:
/// a dialog or a menu has opened, the widget was hidden, or the mouse has moved with that button up.
class ReleaseWatch : public QObject {
public:
    ReleaseWatch(const QWidget& widget, std::function<void()> onLost);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool losesRelease(const QObject& watched, const QEvent& event) const;

    const QWidget& widget_;
    std::function<void()> onLost_;
    Qt::MouseButtons awaited_;  // pressed on the widget, and not yet released
};

}  // namespace ledge
