#pragma once

#include <QPushButton>

#include "editor/panels/form/easing_plot.h"
#include "editor/panels/form/form_page.h"
#include "editor/panels/form/text_box.h"
#include "editor/panels/inspector/pick_tool.h"
#include "editor/panels/inspector/shared_fields.h"
#include "editor/workbench/workbench.h"

namespace ledge {

class InstanceSection;

/// The inspector's page for the selected objects, and for the selected node or floor.
class ObjectPage : public FormPage {
    Q_OBJECT

public:
    explicit ObjectPage(Workbench& workbench);

signals:
    /// The user wants that piece of scenery to become a background.
    void backgroundRequested(const std::string& id);

private:
    void refresh() override;
    std::optional<Edit> editFor(const FieldEdit& edit) override;

    QWidget* makeHeader();
    void addPointSteps();
    void followSelection();
    void showFields();
    /// Gives the field the ways in which its value is chosen.
    void offerChoices(ShownField& field);
    void pickOnCanvas(const FieldState& field);
    void chooseImage();
    void showHeader();
    void showPoint(const ShownFields& fields);
    void showHero(ShownFields fields);
    void triggerSelected();
    /// Null unless there is exactly one.
    const Object* single() const;

    Workbench& workbench_;
    Selection& selection_;
    Playback& playback_;
    SharedFields shared_;
    bool selectionIsNew_ = true;
    std::optional<std::set<std::string>> heroFieldsOnTop_;  // their paths; empty until they are chosen
    QLabel* icon_;
    TextBox* id_;
    QPushButton* trigger_;
    QPushButton* toBackground_;
    EasingPlot* plot_;
    InstanceSection* instance_;
    PickTool* picker_ = nullptr;
    QAction& pickAction_;
    FormSection& point_;
    FormSection& top_;
    FormSection& motion_;
    FormSection& runsWhile_;
    FormSection& body_;
    FormSection& condition_;
    FormSection& hero_;
    FormSection& look_;
    FormSection& properties_;
};

}  // namespace ledge
