#pragma once

#include <QComboBox>

#include "editor/panels/form/form_page.h"
#include "editor/panels/hero/hero_plot.h"
#include "editor/panels/hero/hero_presets.h"
#include "editor/workbench/workbench.h"

namespace ledge {

/// How the hero looks and moves: its sprite, presets, every field, and a plot of the result.
class HeroPanel : public FormPage {
    Q_OBJECT

public:
    explicit HeroPanel(Workbench& workbench);

    /// The plot is not counted, since a low panel does without it.
    QSize minimumSizeHint() const override;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void refresh() override;
    std::optional<Edit> editFor(const FieldEdit& edit) override;

    QWidget* makeHeader();
    QToolButton* makeFileButton(Workbench& workbench);
    void setHero(const QString& text, const HeroSettings& hero, const std::string& file);
    void keepInLevel();
    void useFile();
    void moveToFile(Workbench& workbench);

    Workbench& workbench_;
    std::vector<HeroPreset> presets_ = heroPresets();
    QComboBox* preset_;
    QToolButton* fileButton_;
    QLabel* fileNote_;
    HeroPlot* plot_;
    FormSection* look_ = nullptr;
    std::vector<FormSection*> sections_;
};

}  // namespace ledge
