#pragma once

#include <QListWidget>

#include "editor/panels/form/form_page.h"

namespace ledge {

/// The inspector's page while nothing is selected: the level's own fields, its clocks, its background and its layers of
/// art.
class LevelPage : public FormPage {
    Q_OBJECT

public:
    explicit LevelPage(Document& document);

    /// Asks for a picture, and makes it a layer behind the tiles and the objects.
    void addBackgroundImage();

private:
    void refresh() override;
    std::optional<Edit> editFor(const FieldEdit& edit) override;

    /// `name` is its `objectName`: what it acts on, a dot, and its icon.
    QToolButton* addButton(FormSection& section, const QString& name, const QString& tip,
                           const std::function<void()>& act);
    void showClocks();
    void addClock();
    void removeClock();
    void showLayers();
    void moveLayer(int by);
    void removeLayer();
    void changeLayers(const QString& text, const std::function<void(std::vector<ArtLayer>&)>& change);

    FormSection& level_;
    FormSection& clocks_;
    FormSection& art_;
    FormSection& layers_;
    FormSection& properties_;
    QListWidget* clockList_;
    std::string clock_;  // the name of the one shown
    QToolButton* removeClock_;
    QListWidget* layerList_;  // front to back, as layers are listed everywhere
    int layer_ = -1;          // the one shown, by its position in the art
    QToolButton* raise_;
    QToolButton* lower_;
    QToolButton* remove_;
};

}  // namespace ledge
