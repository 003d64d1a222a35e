#pragma once

#include <QActionGroup>

#include "editor/tools/tool_list.h"

namespace ledge {

/// Owns the tools and their actions, and paints the current one.
class Toolbox : public QObject, public Overlay {
    Q_OBJECT

public:
    explicit Toolbox(Stage& stage);

    Tool& tool() const { return *tools_[current_].tool; }
    /// With separators between the groups.
    QList<QAction*> actions() const { return group_.actions(); }
    /// Returns false if that was the current tool already.
    bool chooseFirst() { return choose(0); }

    void paint(QPainter& painter, const CanvasSight& sight) override;

signals:
    void aboutToChange();
    void changed();

private:
    struct Slot {
        std::unique_ptr<Tool> tool;
        QAction* action;
        Qt::Key key;
    };

    void add(const ToolEntry& entry);
    bool choose(std::size_t index);
    void setKeysOn(bool on);

    Stage& stage_;
    QActionGroup group_{nullptr};
    std::vector<Slot> tools_;
    std::size_t current_ = 0;
};

}  // namespace ledge
