#pragma once

#include <QTreeWidget>
#include <span>

#include "editor/sprites/sprite_draft.h"

namespace ledge {

/// A row for each thing that the wearer of a sprite can do, and then for the sprite's other animations. Each row plays
/// what it would show.
class AnimationList : public QTreeWidget {
    Q_OBJECT

public:
    /// The draft must outlive it.
    AnimationList(const SpriteDraft& draft, bool isForHero);

    /// Shows the draft as it now is, and keeps the current row.
    void refresh();
    /// Moves the pictures on to that time.
    void play(double seconds);

    /// That of the current row. If the row has none of its own, it has a name and no frames.
    Animation current() const;
    QString currentTitle() const;
    /// What the current row shows at that time. An animation that ends starts again after a pause.
    SpriteCue cueAt(double seconds) const;

    /// Adds a row that has no frames yet, or goes to the one that has this name.
    void addNamed(const std::string& name);
    /// Goes to the next activity that has no animation of its own, if there is one.
    void goToNextEmpty();

signals:
    void currentChosen();

private:
    struct Row {
        std::optional<Activity> activity;
        std::string name;   // of its own animation, whether or not that exists yet
        QRect window = {};  // the part of a frame that its picture shows
        int shownFrame = -1;
    };

    const Row& currentRow() const;
    SpriteCue cueOf(const Row& row, double seconds) const;
    std::vector<Row> rowsOfDraft() const;
    QString titleOf(const Row& row) const;
    QString detailOf(const Row& row) const;

    const SpriteDraft& draft_;
    bool isForHero_;
    std::vector<std::string> added_;
    std::vector<Row> rows_;
    std::vector<int> drawnFrames_;  // played while the draft has no animation
};

}  // namespace ledge
