#include "editor/importing/guess_list.h"

#include <QComboBox>
#include <QHeaderView>
#include <QScrollBar>
#include <QWheelEvent>
#include <array>

#include "editor/files/messages.h"
#include "view/palette.h"
#include "view/qt_conversions.h"

namespace ledge {
namespace {

enum GuessColumn : std::uint8_t { subjectColumn, countColumn, roleColumn, reasonColumn };

struct RoleChoice {
    MapRole role;
    const char* title;
    QColor color;
};

std::array<RoleChoice, 14> roleChoices() {
    using palette::ofRole;
    return {{{MapRole::solid, "Solid", palette::text},
             {MapRole::oneWay, "One-way", palette::accent},
             {MapRole::ladder, "Ladder", ofRole(Ladder{})},
             {MapRole::platform, "Platform", palette::ofKind("path")},
             {MapRole::hazard, "Hazard", ofRole(Hazard{})},
             {MapRole::movingHazard, "Moving hazard", ofRole(Hazard{})},
             {MapRole::spawn, "Spawn", palette::hero},
             {MapRole::checkpoint, "Checkpoint", ofRole(Checkpoint{})},
             {MapRole::goal, "Goal", ofRole(Goal{})},
             {MapRole::prop, "Prop", ofRole(Prop{})},
             {MapRole::marker, "Marker", ofRole(Marker{})},
             {MapRole::track, "Track", Qt::transparent},
             {MapRole::art, "Art only", Qt::transparent},
             {MapRole::ignore, "Left out", Qt::transparent}}};
}

QIcon roleSwatch(const QColor& color) {
    QPixmap pixels(10, 10);
    pixels.fill(color);
    return pixels;
}

/// The wheel scrolls the list that it is in, and never changes a guess by accident.
class RoleBox : public QComboBox {
public:
    explicit RoleBox(const Guess& guess) {
        setAccessibleName(toQString(guess.subject));
        setFocusPolicy(Qt::StrongFocus);
        for (const RoleChoice& choice : roleChoices()) {
            if (guess.isTiles ? !appliesToTiles(choice.role) : choice.role == MapRole::art) continue;
            addItem(roleSwatch(choice.color), GuessList::tr(choice.title), static_cast<int>(choice.role));
        }
        setMaxVisibleItems(count());
        setCurrentIndex(findData(static_cast<int>(guess.role)));
    }

private:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

}  // namespace

GuessList::GuessList(QWidget* parent) : QTreeWidget(parent) {
    setHeaderLabels({tr("In the map"), tr("Count"), tr("Becomes"), tr("Why")});
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setColumnWidth(subjectColumn, 240);
    setColumnWidth(countColumn, 60);
    setColumnWidth(roleColumn, 140);
    connect(this, &QTreeWidget::currentItemChanged, this, [this](QTreeWidgetItem* item) {
        emit pointedAt(item ? guesses_[indexOfTopLevelItem(item)].places : std::vector<Rect>());
    });
}

void GuessList::setGuesses(std::vector<Guess> guesses) {
    const QString current = currentItem() ? currentItem()->text(subjectColumn) : QString();
    const int scrolled = verticalScrollBar()->value();
    setCurrentItem(nullptr);
    clear();
    guesses_ = std::move(guesses);
    for (const Guess& guess : guesses_) addRow(guess);
    setCurrentItem(findItems(current, Qt::MatchExactly, subjectColumn).value(0));
    doItemsLayout();
    verticalScrollBar()->setValue(scrolled);
}

void GuessList::addRow(const Guess& guess) {
    auto* item = new QTreeWidgetItem(
        this, {toQString(guess.subject), QString::number(guess.count), {}, toQString(guess.reason)});
    item->setTextAlignment(countColumn, Qt::AlignRight | Qt::AlignVCenter);
    for (const int column : {subjectColumn, reasonColumn}) item->setToolTip(column, plainTip(item->text(column)));

    auto* box = new RoleBox(guess);
    setItemWidget(item, roleColumn, box);
    connect(box, &QComboBox::currentIndexChanged, this, [this, box, item, subject = guess.subject] {
        setCurrentItem(item);
        emit roleChosen(subject, static_cast<MapRole>(box->currentData().toInt()));
    });
}

}  // namespace ledge
