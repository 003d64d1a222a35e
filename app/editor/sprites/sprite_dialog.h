#pragma once

#include <QDialog>
#include <QElapsedTimer>
#include <functional>

#include "editor/materials/cut_fields.h"
#include "editor/pictures/sheet_view.h"
#include "editor/sprites/animation_list.h"
#include "editor/sprites/sprite_controls.h"
#include "editor/sprites/sprite_preview.h"

namespace ledge {

/// Makes a sprite from a sheet, or changes one.
class SpriteDialog : public QDialog {
    Q_OBJECT

public:
    /// What `exec` gives if the user wants another sprite instead.
    static constexpr int anotherWanted = QDialog::Accepted + 1;

    struct Request {
        SpriteDraft draft;
        bool isForHero = false;
        std::filesystem::path file = {};  // where it is saved, unless it is new and the user chooses another place
        /// Is given the file and its text. If it throws an `Error`, the dialog stays open.
        std::function<void(const std::filesystem::path&, const std::string&)> save = {};
    };

    SpriteDialog(Request request, QWidget* parent);

    const SpriteDraft& draft() const { return draft_; }

    void accept() override;
    void reject() override;

protected:
    void timerEvent(QTimerEvent* event) override;

private:
    QWidget* makeSheetSide();
    QWidget* makeListSide();
    QWidget* makePreviewSide();
    QLayout* makeFooter();

    void clickFrame(QPoint pixel);
    void sweepFrames(QPoint from, QPoint to, bool isOver);
    /// Gives the frames to the current animation, with the timing of their tag if they have one.
    void assign(const Animation& group);
    void addAnimation();
    void chooseFile();
    bool mayDiscard();

    void showDraft();
    void showCurrent();
    void markFrames(QPainter& painter) const;

    SpriteDraft draft_;
    std::filesystem::path file_;
    std::function<void(const std::filesystem::path&, const std::string&)> save_;
    std::vector<int> swept_;  // the frames under a drag that is not over
    QElapsedTimer clock_;

    QLabel* prompt_;
    SheetView* sheetView_;
    CutFields* cutFields_;
    AnimationList* list_;
    SpritePreview* preview_;
    SpriteControls* controls_;
    QPushButton* fileButton_;
    QPushButton* undo_ = nullptr;
    QPushButton* saveButton_ = nullptr;
};

}  // namespace ledge
