#pragma once

#include <QIcon>
#include <QWidget>

#include "motion/easing.h"

namespace ledge {

/// The share of the way against the share of the time, with a few lines of text beside it.
class EasingPlot : public QWidget {
    Q_OBJECT

public:
    explicit EasingPlot(QWidget* parent = nullptr);

    void present(Easing easing, const QString& caption);
    Easing easing() const { return easing_; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Easing easing_ = Easing::linear;
};

/// The same curve, for a list of choices.
QIcon easingIcon(Easing easing);

}  // namespace ledge
