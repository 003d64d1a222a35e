#pragma once

#include <QAction>
#include <memory>
#include <vector>

#include "editor/canvas/pan_zoom_view.h"
#include "editor/workbench/workbench.h"
#include "view/paint/image_cache.h"

namespace ledge {

class Stage;

/// An action and the menu that it belongs in. A null action is a separator.
struct MenuEntry {
    Menu menu = Menu::edit;
    QAction* action = nullptr;
};

/// Shows the level in motion, and edits it with the current tool.
class Canvas : public PanZoomView {
    Q_OBJECT

public:
    /// All four must outlive it.
    Canvas(Document& document, Selection& selection, Playback& playback, ImageCache& images, QWidget* parent = nullptr);
    ~Canvas() override;

    /// One checkable action for each tool, with separators between the groups. Its `objectName` is "tool." and the
    /// tool's name.
    QList<QAction*> toolActions() const;
    /// The tools and every other action, in order: editing (but for undo and redo), arranging, timing and the view.
    const std::vector<MenuEntry>& menuEntries() const;

    /// The overlay must live as long as the canvas is shown.
    void addOverlay(Overlay& overlay);
    /// Shows the whole level. The canvas does so itself when another level is opened.
    void fitLevel();
    void setGridShown(bool shown);

    /// What the mouse and the keys do just now, as plain text.
    QString hint() const;
    /// In level coordinates, while the mouse is over the canvas.
    std::optional<Vec2> cursorPosition() const;
    /// px; 0 while snapping is off.
    double snapStep() const;
    Stage& stage();

signals:
    void hintChanged(const QString& hint);
    void cursorMoved(std::optional<ledge::Vec2> position);
    void snapChanged(double step);
    /// Plain text to show for a moment, such as why an edit was refused.
    void message(const QString& text);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void connectParts();
    /// Repaints, and emits what has changed.
    void announce();
    void followHero();

    struct Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace ledge
