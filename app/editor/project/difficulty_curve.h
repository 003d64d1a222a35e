#pragma once

#include <QWidget>
#include <optional>

#include "editor/project/open_project.h"

namespace ledge {

/// A plot of the model's clear rate, level by level. A level that has none leaves a gap in the line.
class DifficultyCurve : public QWidget {
    Q_OBJECT

public:
    DifficultyCurve();

    /// Null for none. It must be replaced before it goes.
    void setProject(const OpenProject* project);
    void setMarked(std::optional<std::size_t> level);

signals:
    void clicked(std::size_t level);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    std::size_t levelCount() const { return project_ ? project_->file.levels().size() : 0; }
    QRectF plot() const;
    /// The upright strip of the plot that is that level's.
    QRectF stripOf(std::size_t level) const;
    std::optional<std::size_t> levelAt(QPointF pixel) const;
    void follow();
    void paintAxes(QPainter& painter) const;
    void paintRates(QPainter& painter, const std::vector<LevelClearRate>& rates) const;

    const OpenProject* project_ = nullptr;
    std::optional<std::size_t> marked_;
};

}  // namespace ledge
