#pragma once

#include <QListWidget>
#include <QPushButton>

#include "editor/panels/form/form_page.h"
#include "editor/scenery/background_tool.h"
#include "editor/workbench/workbench.h"

namespace ledge {

/// The inspector's page while nothing is selected: the level's own fields, its clocks, its background and its layers of
/// art.
class LevelPage : public FormPage {
    Q_OBJECT

public:
    explicit LevelPage(Workbench& workbench);

    /// Asks for a picture, and makes it a layer behind the tiles and the objects.
    void addBackgroundImage();
    /// Replaces that object by a background of its picture.
    void makeBackgroundOf(const std::string& id);

private:
    void refresh() override;
    std::optional<Edit> editFor(const FieldEdit& edit) override;

    /// `name` is its `objectName`: what it acts on, a dot, and its icon.
    QToolButton* addButton(FormSection& section, const QString& name, const QString& tip,
                           const std::function<void()>& act);
    void showClocks();
    void addClock();
    void removeClock();
    void addLayerButtons();
    void showLayers(const std::vector<FieldState>& fields);
    /// Does the rest of `edit` in the same step.
    void applyWithBackground(Edit edit, const std::string& image);
    void chooseLayerImage();
    void showHandles(bool shown);
    void fitLayer();
    void moveLayer(int by);
    void removeLayer();
    void changeLayers(const QString& text, const std::function<void(std::vector<ArtLayer>&)>& change);

    Workbench& workbench_;
    FormSection& level_;
    FormSection& art_;
    FormSection& layers_;
    FormSection& clocks_;
    FormSection& properties_;
    QListWidget* clockList_;
    std::string clock_;  // the name of the one shown
    QToolButton* removeClock_;
    QListWidget* layerList_;  // front to back, as layers are listed everywhere
    int layer_ = -1;          // the one shown, by its position in the art
    BackgroundTool* tool_ = nullptr;
    QAction& toolAction_;
    QToolButton* handles_ = nullptr;
    QToolButton* fit_ = nullptr;
    QToolButton* raise_ = nullptr;
    QToolButton* lower_ = nullptr;
    QToolButton* remove_ = nullptr;
    QPushButton* addFirst_ = nullptr;
};

}  // namespace ledge
