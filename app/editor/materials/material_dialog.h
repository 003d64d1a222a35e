#pragma once

#include <QComboBox>
#include <QDialog>
#include <QLineEdit>
#include <functional>

#include "editor/materials/case_picker.h"
#include "editor/materials/cut_fields.h"
#include "editor/materials/material_files.h"
#include "editor/materials/variant_editor.h"

namespace ledge {

/// Makes a material from a sheet, or changes one.
class MaterialDialog : public QDialog {
    Q_OBJECT

public:
    struct Request {
        Material material;  // with no tiles for a new one
        MaterialSheet sheet;
        std::filesystem::path file = {};    // empty if it has none yet
        std::filesystem::path folder = {};  // where it then goes
        /// Is given the file, the material and its sheet's file. If it throws an `Error`, the dialog stays open.
        std::function<void(const std::filesystem::path&, const Material&, const std::filesystem::path&)> save = {};
    };

    MaterialDialog(Request request, QWidget* parent);

    void accept() override;
    void reject() override;

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    QWidget* makeSheetSide();
    QWidget* makeResultSide();
    QLayout* makeFooter();

    SheetPixels pixels() const;
    void startOnSheet();
    void changeSheet(const std::filesystem::path& file);
    void changeCut(const SheetCut& cut);
    void propose(const QRect& box);
    void offer(std::vector<LayoutProposal> proposals);
    void takeProposal();
    void clickTile(QPoint pixel);
    void chooseFile();

    void showDraft();
    void showFile();
    void markTiles(QPainter& painter) const;
    QString prompt() const;
    std::filesystem::path file() const;

    Request request_;
    MaterialDraft draft_;
    std::vector<SheetCut> cuts_;
    bool isCutTyped_ = false;
    QRect dragged_;
    std::vector<LayoutProposal> proposals_;
    QString notice_;            // shown until the next change
    bool hasHandWork_ = false;  // cases were set one by one

    QLabel* prompt_;
    SheetView* sheetView_;
    CutFields* cutFields_;
    QComboBox* layouts_;
    QCheckBox* useFound_;
    CasePicker* cases_;
    VariantEditor* variants_;
    QLineEdit* name_;
    QCheckBox* keepsEdges_;
    QPushButton* fileButton_;
    QPushButton* undo_ = nullptr;
    QPushButton* save_ = nullptr;
};

}  // namespace ledge
