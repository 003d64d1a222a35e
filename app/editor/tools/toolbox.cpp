#include "editor/tools/toolbox.h"

#include <QAction>

namespace ledge {

Toolbox::Toolbox(Stage& stage) : stage_(stage) {
    for (const std::vector<ToolEntry>& group : toolList()) {
        if (!tools_.empty()) (new QAction(&group_))->setSeparator(true);
        for (const ToolEntry& entry : group) add(entry);
    }
    tools_.front().action->setChecked(true);
    connect(&stage.playback(), &Playback::playingChanged, this, [this](bool playing) { setKeysOn(!playing); });
    connect(&stage, &Stage::toolRequested, this, [this](const QString& name) {
        if (auto* action = group_.findChild<QAction*>("tool." + name)) action->trigger();
    });
}

void Toolbox::paint(QPainter& painter, const CanvasSight& sight) {
    painter.setRenderHint(QPainter::Antialiasing);
    if (stage_.playback().isPlaying() && !tool().isBusy()) return tool().paintInPlay(painter);
    tool().paint(painter, sight);
    painter.setOpacity(1);
    stage_.snapper().paintGuides(painter);
}

void Toolbox::add(const ToolEntry& entry) {
    auto* action = new QAction(QIcon(QString(":/icons/%1.svg").arg(entry.name)), entry.title, &group_);
    action->setObjectName(QString("tool.") + entry.name);
    action->setCheckable(true);
    action->setShortcut(entry.key);
    action->setToolTip(QString("%1 (%2)").arg(entry.title, action->shortcut().toString(QKeySequence::NativeText)));
    connect(action, &QAction::triggered, this, [this, index = tools_.size()] { choose(index); });
    tools_.push_back({entry.make(stage_), action, entry.key});
}

bool Toolbox::choose(std::size_t index) {
    if (index == current_) return false;
    emit aboutToChange();
    current_ = index;
    tools_[index].action->setChecked(true);
    stage_.snapper().forget();
    stage_.selection().setPoint({});
    emit changed();
    return true;
}

/// The letters belong to the game while it is played. The buttons still work.
void Toolbox::setKeysOn(bool on) {
    for (const Slot& slot : tools_) slot.action->setShortcut(on ? QKeySequence(slot.key) : QKeySequence());
}

}  // namespace ledge
