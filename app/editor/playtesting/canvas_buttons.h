#pragma once

#include <QPainter>
#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "editor/canvas/canvas.h"

namespace ledge {

/// Tags on the canvas that can be clicked. They are laid out anew in each frame, and take the mouse before the tool.
class CanvasButtons : public QObject {
    Q_OBJECT

public:
    enum class Look : std::uint8_t { plain, outlined, filled };

    struct Button {
        QString text;
        QColor color;
        Look look = Look::plain;
        std::function<void()> click = {};     // without one it is only a label
        QString note = {};                    // at its right end
        std::optional<std::size_t> fix = {};  // that it stands for
    };

    /// It must go before the canvas does.
    explicit CanvasButtons(Canvas& canvas);

    /// In screen px.
    static QSizeF sizeOf(const Button& button);

    void clear() { shown_.clear(); }
    /// The painter and the box are in screen px.
    void add(QPainter& painter, const QRectF& box, Button button);
    /// Whether the box would cover a button.
    bool isTaken(const QRectF& box) const;
    bool isMouseOnAFix() const { return pointedAt_.has_value(); }
    /// Of the first one with that in its text.
    std::optional<QRectF> find(const QString& text) const;

signals:
    void pointedAt(std::optional<std::size_t> fix);
    /// Before the canvas's menu opens there.
    void rightPressed(ledge::Vec2 at);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Shown {
        QRectF box;
        Button button;
    };

    const Shown* underMouse() const;
    bool press(const QMouseEvent& event);
    bool move(const QMouseEvent& event);
    void setMouse(std::optional<QPointF> mouse);

    Canvas& canvas_;
    std::vector<Shown> shown_;
    std::optional<QPointF> mouse_;
    std::optional<std::size_t> pointedAt_;
    bool hasPress_ = false;  // so the release is not the tool's either
};

}  // namespace ledge
