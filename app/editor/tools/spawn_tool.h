#pragma once

#include <QCoreApplication>

#include "editor/tools/tool.h"

namespace ledge {

/// Moves the spawn to the ground beneath the mouse, or with Ctrl to the mouse. It is never inside the ground.
class SpawnTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(SpawnTool)

public:
    using Tool::Tool;

    void press(const Pointer& pointer) override;
    void click(const Pointer& /*pointer*/) override { drop(); }
    void drag(const Pointer& pointer) override;
    void drop() override { gesture_ = Gesture::none; }
    void abandonDrag() override { drop(); }
    bool isBusy() const override { return gesture_ != Gesture::none; }
    void cancel() override;

    QString hint() const override { return tr("Click above where the hero starts · Ctrl: in the air"); }
    void paint(QPainter& painter, const CanvasView& view) override;

private:
    Vec2 feetAt(const Pointer& pointer) const;

    Gesture gesture_ = Gesture::none;
};

}  // namespace ledge
