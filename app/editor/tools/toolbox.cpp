#include "editor/tools/toolbox.h"

#include <QAction>

namespace ledge {

Toolbox::Toolbox(EditContext& context) : context_(context) {
    for (std::vector<ToolEntry>& group : toolList()) {
        if (context.shown().isPrefab())
            std::erase_if(group, [](const ToolEntry& entry) { return QString(entry.name) == "spawn"; });
        addGroup(group);
    }
    tools_.front().action->setChecked(true);
    connect(&context.playback(), &Playback::playingChanged, this, [this](bool playing) { setKeysOn(!playing); });
    connect(&context, &EditContext::toolRequested, this, [this](const QString& name) {
        if (auto* action = group_.findChild<QAction*>("tool." + name)) action->trigger();
    });
}

void Toolbox::addGroup(const std::vector<ToolEntry>& group) {
    if (!listed_.empty()) listed_.emplace_back(new QAction(&group_))->setSeparator(true);
    for (const ToolEntry& entry : group) listed_.append(&addUnlisted(entry));
}

QAction& Toolbox::addAfter(const QString& previous, const ToolEntry& entry) {
    QAction& action = addUnlisted(entry);
    listed_.insert(listed_.indexOf(group_.findChild<QAction*>("tool." + previous)) + 1, &action);
    return action;
}

void Toolbox::paint(QPainter& painter, const CanvasView& view) {
    painter.setRenderHint(QPainter::Antialiasing);
    if (context_.playback().isPlaying() && !tool().isBusy()) return tool().paintInPlay(painter);
    tool().paint(painter, view);
    painter.setOpacity(1);
    context_.snapper().paintGuides(painter);
}

QAction& Toolbox::addUnlisted(const ToolEntry& entry) {
    auto* action = new QAction(entry.icon, entry.title, &group_);
    action->setObjectName(QString("tool.") + entry.name);
    action->setCheckable(true);
    action->setData(entry.pieceGroup);
    action->setShortcut(QKeySequence(entry.key));
    // Buttons and tiles show the key, also while play has turned it off.
    action->setIconText(action->shortcut().toString(QKeySequence::PortableText).replace("Shift+", "⇧"));
    action->setToolTip(QString("%1 (%2)").arg(entry.title, action->shortcut().toString(QKeySequence::NativeText)));
    connect(action, &QAction::triggered, this, [this, index = tools_.size()] { choose(index); });
    tools_.push_back({entry.make(context_), action, entry.key});
    return *action;
}

bool Toolbox::choose(std::size_t index) {
    if (index == current_) return false;
    emit aboutToChange();
    current_ = index;
    tools_[index].action->setChecked(true);
    context_.snapper().forget();
    context_.selection().setPoint({});
    if (!tool().usesCells()) context_.selectCells({});
    emit changed();
    return true;
}

/// The letters belong to the game while it is played. The buttons still work.
void Toolbox::setKeysOn(bool on) {
    for (const Slot& slot : tools_) slot.action->setShortcut(on ? QKeySequence(slot.key) : QKeySequence());
}

}  // namespace ledge
