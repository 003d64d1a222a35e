#pragma once

#include <QPushButton>

#include "editor/panels/form/easing_plot.h"
#include "editor/panels/form/form_page.h"
#include "editor/panels/form/text_box.h"
#include "editor/panels/inspector/shared_fields.h"
#include "editor/workbench/workbench.h"

namespace ledge {

/// The inspector's page for the selected objects, and for the selected node or floor.
class ObjectPage : public FormPage {
    Q_OBJECT

public:
    explicit ObjectPage(Workbench& workbench);

private:
    void refresh() override;
    std::optional<Edit> editFor(const FieldEdit& edit) override;

    QWidget* makeHeader();
    void addPointSteps();
    void followSelection();
    void showFields();
    void showHeader();
    void showPoint(const ShownFields& fields);
    void showHero(ShownFields fields);
    void triggerSelected();
    /// Null unless there is exactly one.
    const Object* single() const;

    Selection& selection_;
    Playback& playback_;
    SharedFields shared_;
    bool selectionIsNew_ = true;
    std::optional<std::set<std::string>> heroFieldsOnTop_;  // their paths; empty until they are chosen
    QLabel* icon_;
    TextBox* id_;
    QPushButton* trigger_;
    EasingPlot* plot_;
    FormSection& point_;
    FormSection& motion_;
    FormSection& runsWhile_;
    FormSection& body_;
    FormSection& condition_;
    FormSection& hero_;
    FormSection& look_;
    FormSection& properties_;
};

}  // namespace ledge
