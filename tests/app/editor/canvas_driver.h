#pragma once

#include <QTest>

#include "app/editor/editor_driver.h"
#include "level/level_file.h"
#include "support/scenes.h"

namespace ledge::test {

/// A level of 640 x 384 px with its spawn in the bottom left corner, on a solid called "floor".
Level smallLevel(std::vector<Object> objects = {});

/// The real window on a small level, with the canvas at 100% and the keyboard, and the parts of a drag one by one.
class CanvasDriver : public EditorDriver {
public:
    explicit CanvasDriver(std::vector<Object> objects = {});

    void mouseDown(Vec2 at, Qt::MouseButton button = Qt::LeftButton);
    void mouseUp(Vec2 at, Qt::MouseButton button = Qt::LeftButton);
    void doubleClick(Vec2 at);
    void rightClick(Vec2 at);
    void undo() { key(Qt::Key_Z, Qt::ControlModifier); }
    /// Presses the key of the tool of that name.
    void chooseTool(const QString& name);

    /// What the menu that is open offers.
    QStringList menuChoices();
    /// Clicks that item of it. It throws if there is none.
    void chooseInMenu(const QString& text);

    // These throw, and so fail the test, if there is no such object or it is of another type.
    const Object& object(const std::string& id);
    template <typename Settings>
    const Settings& roleOf(const std::string& id) {
        return std::get<Settings>(object(id).role);
    }
    template <typename Kind>
    const Kind& motionOf(const std::string& id) {
        return std::get<Kind>(object(id).placement.motion);
    }
    Rect boxOf(const std::string& id) { return boundsOf(object(id)); }

    /// How many steps there are to undo.
    int steps() { return document().undoStack().index(); }
    std::string text() { return formatLevel(document().level()); }
    QString toolName();

private:
    QPoint windowPixel(Vec2 point);
};

}  // namespace ledge::test
