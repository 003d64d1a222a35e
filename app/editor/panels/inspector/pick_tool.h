#pragma once

#include <QCoreApplication>
#include <functional>

#include "editor/tools/tool.h"

namespace ledge {

/// Fills in one field with a click on an object, and then gives way to the Select tool. The selection stays as it is.
class PickTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(PickTool)

public:
    struct Request {
        QString label;                                     // of the field
        std::function<std::string(const Object&)> nameOf;  // what a click would give; empty if it would not do
        std::function<void(const std::string& name)> take;
    };

    using Tool::Tool;

    void setRequest(Request request) { request_ = std::move(request); }

    void click(const Pointer& pointer) override;
    QString hint() const override;
    void paint(QPainter& painter, const CanvasView& view) override;

private:
    /// The likeliest that would do; null if none would.
    const Object* targetAt(Vec2 point) const;

    Request request_;
};

}  // namespace ledge
