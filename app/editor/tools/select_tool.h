#pragma once

#include <QCoreApplication>

#include "editor/editing/picking.h"
#include "editor/tools/handles/handle.h"
#include "editor/tools/tool.h"

namespace ledge {

/// Selects, moves, resizes and turns.
class SelectTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(SelectTool)

public:
    using Tool::Tool;

    void hover(const Pointer& pointer) override;
    void press(const Pointer& pointer) override;
    void click(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void drop() override;
    void abandonDrag() override;
    bool doubleClick(const Pointer& pointer) override;
    bool isBusy() const override { return drag_ != nullptr; }
    void cancel() override;

    QString hint() const override;
    QCursor cursor() const override;
    void paint(QPainter& painter, const CanvasView& view) override;
    void paintInPlay(QPainter& painter) override;

protected:
    /// What the mouse would take hold of: a handle, or else an object.
    struct Target {
        std::optional<Handle> handle = {};
        std::string object = {};
    };

    virtual Handles handles() const;
    virtual QString idleHint() const;
    /// Whether one click selects a member, and not its instance.
    virtual bool reachesMembers() const { return false; }
    /// What a drag that starts on an object does.
    virtual std::unique_ptr<Drag> dragObject(const std::string& id, Vec2 start) const;
    Target targetAt(Vec2 point) const;
    /// A list can select what the canvas cannot, but that gets no handles.
    bool isSelectionLocked() const;

private:
    Target target_;
    Pointer pressed_;
    bool wasSelected_ = false;  // the target, before the press
    std::unique_ptr<Drag> drag_;
};

}  // namespace ledge
