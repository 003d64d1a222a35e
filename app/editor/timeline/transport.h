#pragma once

#include <QAction>
#include <array>

#include "editor/document/selection.h"
#include "editor/timeline/time_axis.h"

namespace ledge {

inline constexpr std::array clockSpeeds{0.1, 0.25, 0.5, 1.0, 2.0, 4.0};

/// The actions that work the clock.
class Transport : public QObject {
    Q_OBJECT

public:
    Transport(Playback& playback, const Selection& selection, const TimeAxis& axis, QObject* parent = nullptr);

    /// For the Play menu, in groups.
    std::vector<std::vector<QAction*>> menuGroups() const;
    /// For the panel.
    QList<QAction*> buttons() const;
    /// For a document in which the hero cannot be played.
    void hideRuns();

signals:
    /// Just before the user takes over.
    void aboutToPlay();

private:
    QAction* add(const char* name, const QString& title, const QKeySequence& key, const std::function<void()>& act);
    void stepBack();
    void stepForward();
    void goToStart();
    void goToEnd();
    void changeSpeed(int steps);
    TickRange rangeToLoop() const;
    void refresh();

    Playback& playback_;
    const Selection& selection_;
    const TimeAxis& axis_;
    QAction* pause_;
    QAction* back_;
    QAction* forward_;
    QAction* toStart_;
    QAction* toEnd_;
    QAction* loop_;
    QAction* slower_;
    QAction* faster_;
    QAction* realTime_;
    QAction* takeOver_;
    QAction* forget_;
};

}  // namespace ledge
