#pragma once

#include <QWidget>

#include "editor/panels/hero/hero_trial.h"

namespace ledge {

/// A running jump, held and tapped, to scale beside the hero; and its speed as it sets off and stops.
class HeroPlot : public QWidget {
    Q_OBJECT

public:
    explicit HeroPlot(QWidget* parent = nullptr);

    void present(const HeroSettings& hero, int tickRate);
    const HeroTrial& trial() const { return trial_; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void paintRun(QPainter& painter, const QRectF& box) const;
    void paintJump(QPainter& painter, const QRectF& box) const;
    QRectF paintCard(QPainter& painter, const QRectF& card, const QString& title, const QString& figures) const;

    HeroTrial trial_;
    Vec2 heroSize_;
};

}  // namespace ledge
