#include "editor/canvas/release_watch.h"

#include <QCoreApplication>
#include <QMouseEvent>
#include <utility>

namespace ledge {

ReleaseWatch::ReleaseWatch(const QWidget& widget, std::function<void()> onLost)
    : widget_(widget), onLost_(std::move(onLost)) {
    QCoreApplication::instance()->installEventFilter(this);
}

bool ReleaseWatch::eventFilter(QObject* watched, QEvent* event) {
    const bool isPress = event->type() == QEvent::MouseButtonPress || event->type() == QEvent::MouseButtonDblClick;
    if (watched == &widget_ && (isPress || event->type() == QEvent::MouseButtonRelease)) {
        awaited_.setFlag(static_cast<QMouseEvent*>(event)->button(), isPress);
    } else if (awaited_ && losesRelease(*watched, *event)) {
        awaited_ = {};
        onLost_();
    }
    return false;
}

bool ReleaseWatch::losesRelease(const QObject& watched, const QEvent& event) const {
    switch (event.type()) {
        case QEvent::WindowBlocked:
        case QEvent::Hide:
            return &watched == &widget_;
        case QEvent::Show:
            return watched.isWidgetType() && static_cast<const QWidget&>(watched).windowType() == Qt::Popup;
        case QEvent::MouseMove:
            return !static_cast<const QMouseEvent&>(event).buttons().testFlags(awaited_);
        default:
            return false;
    }
}

}  // namespace ledge
