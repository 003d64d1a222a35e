#include "editor/commands/canvas_actions.h"

#include <QMenu>
#include <algorithm>

#include "editor/commands/point_edits.h"
#include "editor/editing/instance_shapes.h"
#include "editor/editing/picking.h"
#include "view/qt_conversions.h"

namespace ledge {
namespace {

constexpr std::size_t mostPicksListed = 12;

void addPickMenu(QMenu& menu, const std::vector<Pick>& picks, Selection& selection) {
    QMenu* choices = menu.addMenu(CanvasActions::tr("Select"));
    for (std::size_t i = 0; i < std::min(picks.size(), mostPicksListed); ++i) {
        const QString label = toQString(picks[i].id).replace('&', "&&").replace('\t', ' ');
        choices->addAction(label, &selection, [&selection, id = picks[i].id] { selection.set({id}); });
    }
}

}  // namespace

CanvasActions::CanvasActions(EditContext& context)
    : canvas_(context.canvas()), context_(context), document_(context.document()), selection_(context.selection()) {
    addClipboardActions();
    addSelectionActions();
    addArrangeActions();
    addAlignActions();
    addTimingActions();
    addViewActions();

    connect(&selection_, &Selection::changed, this, &CanvasActions::updateEnabled);
    connect(&document_, &Document::changed, this, &CanvasActions::updateEnabled);
    updateEnabled();
}

void CanvasActions::showContextMenu(QPoint globalPosition) {
    const Vec2 point = context_.pointer()->at;
    const std::vector<Pick> picks = selectablesAt(context_, point);
    const auto isSelected = [this](const Pick& pick) { return selection_.contains(pick.id); };
    if (!picks.empty() && std::none_of(picks.begin(), picks.end(), isSelected)) selection_.set({picks.front().id});

    auto* menu = new QMenu(&canvas_);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    if (picks.size() > 1) addPickMenu(*menu, picks, selection_);
    for (const QList<QAction*>& group : contextGroups_) {
        menu->addSeparator();
        for (QAction* action : group)
            if (action->isEnabled()) menu->addAction(action);
    }
    menu->addSeparator();
    for (QAction* action : canvas_.actions())
        if (action->isEnabled()) menu->addAction(action);
    contextPoint_ = point;
    connect(menu, &QObject::destroyed, this, [this] { contextPoint_.reset(); });
    menu->popup(globalPosition);
}

void CanvasActions::nudge(Vec2 by, bool repeated) {
    if (!repeated) nudging_ = document_.beginGesture();
    Objects objects = objectsOf(document_, selection_.ids());
    const std::optional<std::size_t> point = selection_.point();
    if (const std::optional<Vec2> cell = point ? std::nullopt : cellWithin(document_, objects))
        by = {by.x == 0 ? 0 : std::copysign(cell->x, by.x), by.y == 0 ? 0 : std::copysign(cell->y, by.y)};
    if (point && *point < pointsOf(objects.front()).size())
        movePoint(objects.front(), *point, pointsOf(objects.front())[*point] + by);
    else
        for (Object& object : objects) translate(object, by);
    context_.apply({tr("Nudge"), std::move(objects)}, nudging_);
}

QAction* CanvasActions::add(Menu menu, const QString& text, const char* keys, Condition when,
                            std::function<void()> run) {
    auto* action = new QAction(text, this);
    if (keys) action->setShortcuts(QKeySequence::listFromString(keys));
    connect(action, &QAction::triggered, this, std::move(run));
    if (when) conditions_.emplace_back(action, std::move(when));
    entries_.push_back({menu, action});
    return action;
}

QAction* CanvasActions::addEdit(const QString& text, const char* keys, Condition when,
                                std::function<Objects(const Ids&)> edit) {
    return add(Menu::arrange, text, keys, std::move(when), [this, text, edit = std::move(edit)] {
        context_.apply({QString(text).remove('&'), edit(selection_.ids())});
    });
}

CanvasActions::Condition CanvasActions::selected(std::size_t count, ObjectTest test) const {
    return [this, count, test = std::move(test)] {
        if (!test) return selection_.ids().size() >= count;
        std::size_t passed = 0;
        for (const std::string& id : selection_.ids())
            if (const Object* object = document_.find(id); object && test(*object) && ++passed == count) return true;
        return false;
    };
}

void CanvasActions::updateEnabled() {
    for (const auto& [action, holds] : conditions_) action->setEnabled(holds());
}

}  // namespace ledge
