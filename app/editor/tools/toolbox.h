#pragma once

#include <QActionGroup>

#include "editor/tools/tool_list.h"

namespace ledge {

/// Owns the tools and their actions, and paints the current one.
class Toolbox : public QObject, public Overlay {
    Q_OBJECT

public:
    explicit Toolbox(EditContext& context);

    Tool& tool() const { return *tools_[current_].tool; }
    void addGroup(const std::vector<ToolEntry>& group);
    /// Lists the tool straight after the one that has the name `previous`.
    QAction& addAfter(const QString& previous, const ToolEntry& entry);
    /// A tool that `actions` leaves out.
    QAction& addUnlisted(const ToolEntry& entry);
    /// A checkable action for each tool, with separators between the groups. Its `objectName` is "tool." and its name,
    /// and its `data` is its `pieceGroup`.
    const QList<QAction*>& actions() const { return listed_; }
    /// That of the current tool.
    QAction& action() const { return *tools_[current_].action; }
    /// Returns false if that was the current tool already.
    bool chooseFirst() { return choose(0); }

    void paint(QPainter& painter, const CanvasView& view) override;

signals:
    void aboutToChange();
    void changed();

private:
    struct Slot {
        std::unique_ptr<Tool> tool;
        QAction* action;
        QKeyCombination key;
    };

    bool choose(std::size_t index);
    void setKeysOn(bool on);

    EditContext& context_;
    QActionGroup group_{nullptr};
    std::vector<Slot> tools_;
    QList<QAction*> listed_;
    std::size_t current_ = 0;
};

}  // namespace ledge
