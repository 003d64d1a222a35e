#include "editor/sprites/animation_list.h"

#include <QHeaderView>
#include <QPainter>
#include <algorithm>
#include <array>
#include <cmath>

#include "editor/pictures/picture_list.h"
#include "sprites/animation_time.h"
#include "view/palette.h"
#include "view/qt_conversions.h"

namespace ledge {
namespace {

constexpr int animationIconSide = 40;  // px
constexpr double replayPause = 0.6;    // s
constexpr double borrowedOpacity = 0.35;

/// In the order of `Activity`.
constexpr std::array<const char*, activityCount> activityTitles{
    QT_TRANSLATE_NOOP("ledge::AnimationList", "Idle"),  QT_TRANSLATE_NOOP("ledge::AnimationList", "Run"),
    QT_TRANSLATE_NOOP("ledge::AnimationList", "Jump"),  QT_TRANSLATE_NOOP("ledge::AnimationList", "Fall"),
    QT_TRANSLATE_NOOP("ledge::AnimationList", "Climb"), QT_TRANSLATE_NOOP("ledge::AnimationList", "Wall slide"),
    QT_TRANSLATE_NOOP("ledge::AnimationList", "Dash"),  QT_TRANSLATE_NOOP("ledge::AnimationList", "Air jump"),
    QT_TRANSLATE_NOOP("ledge::AnimationList", "Swim"),  QT_TRANSLATE_NOOP("ledge::AnimationList", "Push"),
    QT_TRANSLATE_NOOP("ledge::AnimationList", "Die"),   QT_TRANSLATE_NOOP("ledge::AnimationList", "Switched on")};

bool canDo(bool isHero, Activity activity) {
    return activity <= Activity::run || isHero != (activity == Activity::active);
}

QIcon iconOfFrame(const SpriteDraft& draft, int number, const QRect& window, double opacity, double density) {
    const SpriteFrame frame = draft.sheet().frame(number);
    QImage picture(window.size().expandedTo({1, 1}), QImage::Format_ARGB32_Premultiplied);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setOpacity(opacity);
    painter.drawImage(toQt(frame.offset) - window.topLeft(), draft.pixels(), toQt(frame.crop));
    painter.end();
    const int side = qRound(animationIconSide * density);
    const QSize size = thumbnailSize(picture.size(), side);
    const auto mode = size.width() % picture.width() == 0 ? Qt::FastTransformation : Qt::SmoothTransformation;
    return untintedIcon(QPixmap::fromImage(onSquare(picture.scaled(size, Qt::IgnoreAspectRatio, mode), side)));
}

}  // namespace

AnimationList::AnimationList(const SpriteDraft& draft, bool isForHero) : draft_(draft), isForHero_(isForHero) {
    setObjectName("animations");
    setAccessibleName(tr("Animations"));
    setColumnCount(2);
    setHeaderHidden(true);
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setIconSize({animationIconSide, animationIconSide});
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(0, QHeaderView::Stretch);
    header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    refresh();
    connect(this, &QTreeWidget::currentItemChanged, this, &AnimationList::currentChosen);
}

std::vector<AnimationList::Row> AnimationList::rowsOfDraft() const {
    std::vector<Row> rows;
    for (std::size_t each = 0; each < activityCount; ++each) {
        const auto activity = static_cast<Activity>(each);
        if (!canDo(isForHero_, activity)) continue;
        const Animation* own = ownAnimationOf(draft_.sheet(), activity);
        rows.push_back({activity, own ? own->name : std::string(nameOf(activity))});
    }
    const auto addOnce = [&](const std::string& name) {
        if (std::ranges::count(rows, name, &Row::name) == 0) rows.push_back({std::nullopt, name});
    };
    for (const Animation& animation : draft_.sheet().animations) addOnce(animation.name);
    for (const std::string& name : added_) addOnce(name);
    return rows;
}

void AnimationList::refresh() {
    const QSignalBlocker quiet(this);
    const Row before = rows_.empty() ? Row{Activity::idle, {}} : currentRow();
    rows_ = rowsOfDraft();
    drawnFrames_ = draft_.sheet().animations.empty() && draft_.grid() ? draft_.drawnFrames() : std::vector<int>();
    while (topLevelItemCount() > std::ssize(rows_)) delete topLevelItem(topLevelItemCount() - 1);
    while (topLevelItemCount() < std::ssize(rows_)) new QTreeWidgetItem(this);
    int chosen = 0;
    for (int at = 0; at < topLevelItemCount(); ++at) {
        Row& row = rows_[at];
        if (!draft_.sheet().animations.empty())
            row.window = draft_.boundsOf(draft_.animator().animationFor(cueOf(row, 0)).frames);
        topLevelItem(at)->setText(0, titleOf(row));
        topLevelItem(at)->setText(1, detailOf(row));
        topLevelItem(at)->setForeground(1, draft_.sheet().find(row.name) ? palette::text : palette::dimText);
        if (before.activity ? row.activity == before.activity : row.name == before.name) chosen = at;
    }
    setCurrentItem(topLevelItem(chosen));
    play(0);
}

void AnimationList::play(double seconds) {
    for (int at = 0; at < topLevelItemCount(); ++at) {
        Row& row = rows_[at];
        const int frame = row.window.isEmpty() ? 0 : draft_.animator().frameFor(cueOf(row, seconds));
        if (std::exchange(row.shownFrame, frame) == frame) continue;
        const double opacity = row.window.isEmpty() ? 0 : draft_.sheet().find(row.name) ? 1 : borrowedOpacity;
        topLevelItem(at)->setIcon(0, iconOfFrame(draft_, frame, row.window, opacity, devicePixelRatioF()));
    }
}

const AnimationList::Row& AnimationList::currentRow() const { return rows_[std::max(currentIndex().row(), 0)]; }

Animation AnimationList::current() const {
    const Row& row = currentRow();
    if (const Animation* own = draft_.sheet().find(row.name)) return *own;
    const bool ends =
        row.activity == Activity::jump || row.activity == Activity::airJump || row.activity == Activity::die;
    return {.name = row.name, .repeat = ends ? 1 : 0};
}

QString AnimationList::currentTitle() const { return titleOf(currentRow()); }

SpriteCue AnimationList::cueAt(double seconds) const {
    if (drawnFrames_.empty()) return cueOf(currentRow(), seconds);
    // With no animation the cells play in turn, so this is the time of the next that is not empty.
    const auto step = static_cast<std::size_t>(seconds / usualFrameSeconds);
    return {.clock = drawnFrames_[step % drawnFrames_.size()] * usualFrameSeconds};
}

SpriteCue AnimationList::cueOf(const Row& row, double seconds) const {
    SpriteCue cue{.activity = row.activity.value_or(Activity::idle),
                  .animation = row.activity ? std::string_view() : row.name,
                  .clock = seconds,
                  .standsStill = isForHero_ && row.activity == Activity::idle};
    cue.elapsed = std::fmod(seconds, lengthOf(draft_.sheet(), draft_.animator().animationFor(cue)) + replayPause);
    return cue;
}

QString AnimationList::titleOf(const Row& row) const {
    if (!row.activity) return toQString(row.name);
    if (row.activity == Activity::run && !isForHero_) return tr("Moving");
    return tr(activityTitles[static_cast<std::size_t>(*row.activity)]);
}

QString AnimationList::detailOf(const Row& row) const {
    if (const Animation* own = draft_.sheet().find(row.name))
        return own->frames.size() == 1 ? tr("1 frame") : tr("%1 frames").arg(own->frames.size());
    const std::optional<Activity> near = row.activity ? nearestAnimated(draft_.sheet(), *row.activity) : std::nullopt;
    return near ? tr("as %1").arg(titleOf({near, {}})) : tr("none");
}

void AnimationList::addNamed(const std::string& name) {
    added_.push_back(name);
    refresh();
    setCurrentItem(topLevelItem(static_cast<int>(std::ranges::find(rows_, name, &Row::name) - rows_.begin())));
}

void AnimationList::goToNextEmpty() {
    for (int at = currentIndex().row() + 1; at < topLevelItemCount() && rows_[at].activity; ++at)
        if (!draft_.sheet().find(rows_[at].name)) return setCurrentItem(topLevelItem(at));
}

}  // namespace ledge
