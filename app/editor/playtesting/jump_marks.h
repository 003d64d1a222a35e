#pragma once

#include "editor/playtesting/canvas_buttons.h"
#include "editor/playtesting/fix_offer.h"

namespace ledge {

/// The jumps on the canvas: the chance of each, and the fixes on offer with their ghosts.
class JumpMarks : public QObject, public Overlay {
    Q_OBJECT

public:
    enum class Detail : std::uint8_t { nothing, worstPlace, all };

    JumpMarks(Workbench& workbench, const PlaytestWatch& watch, JumpChoice& choice, FixOffer& offer);

    const CanvasButtons& buttons() const { return buttons_; }
    void setDetail(Detail detail);
    void paint(QPainter& painter, const CanvasView& view) override;

signals:
    /// For the chosen jump, or else the worst place.
    void fixRequested();

private:
    using Button = CanvasButtons::Button;
    using Look = CanvasButtons::Look;

    void paintWorstPlace(QPainter& painter);
    void paintGhosts(QPainter& painter);
    void paintChosenPlace(QPainter& painter, Vec2 feet);
    std::vector<Button> offerButtons();
    void paintChances(QPainter& painter, const CanvasView& view);
    /// Over the head of a hero with its feet there, unless another button is in the way.
    void paintTag(QPainter& painter, Vec2 feet, Button button);
    /// In screen px.
    QRectF heroAt(Vec2 feet) const;

    Workbench& workbench_;
    Canvas& canvas_;
    const PlaytestWatch& watch_;
    JumpChoice& choice_;
    FixOffer& offer_;
    CanvasButtons buttons_;
    Detail detail_ = Detail::nothing;
};

}  // namespace ledge
