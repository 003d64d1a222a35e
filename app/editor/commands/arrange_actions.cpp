#include <QInputDialog>
#include <QMenu>
#include <algorithm>

#include "editor/canvas/membership.h"
#include "editor/commands/attach.h"
#include "editor/commands/canvas_actions.h"
#include "editor/commands/patrol.h"
#include "editor/commands/timing_edits.h"
#include "editor/editing/terrains.h"
#include "view/qt_conversions.h"

namespace ledge {
namespace {

constexpr int mostSpreadCopies = 1000;

/// A member that its instance carries is not, as it cannot be detached.
bool isAttached(const Object& object) {
    return object.hasParent() && !(object.isMember() && object.id.starts_with(object.placement.parent + '/'));
}

/// An instance that has no motion of its own is timed by those of its members.
Ids moversOf(const Document& document, const Ids& ids) {
    Ids movers;
    for (const std::string& id : withoutHeld(document, ids)) {
        const Object* object = document.find(id);
        if (object && object->instance() && !object->hasMotion())
            std::ranges::move(heldBy(document, *object), std::back_inserter(movers));
        else if (object)
            movers.push_back(id);
    }
    return movers;
}

/// Makes a test of objects pass for an instance if it does for any of its `moversOf`.
template <typename Test>
auto orItsMovers(const Document& document, Test test) {
    return [&document, test](const Object& object) {
        if (!object.instance()) return test(object);
        return std::ranges::any_of(moversOf(document, {object.id}),
                                   [&](const std::string& id) { return test(*document.find(id)); });
    };
}

bool isReversible(const Object& object) {
    Motion other = object.placement.motion;
    reverse(other);
    return other != object.placement.motion;
}

/// The one platform among them if there is just one, and otherwise the last.
std::string likeliestParent(const Document& document, const Ids& ids) {
    Ids platforms = ids;
    std::erase_if(platforms, [&](const std::string& id) { return !isCarrier(*document.world().find(id)); });
    return platforms.size() == 1 ? platforms.front() : ids.back();
}

}  // namespace

void CanvasActions::addArrangeActions() {
    const auto flipAlong = [this](Axis axis) {
        return [this, axis](const Ids& ids) { return flipped(document_, ids, axis); };
    };
    contextGroups_.push_back({
        add(Menu::arrange, tr("Bring to &Front"), "Ctrl+]", selected(1),
            [this] { document_.bringToFront(selection_.ids()); }),
        add(Menu::arrange, tr("Send to &Back"), "Ctrl+[", selected(1),
            [this] { document_.sendToBack(selection_.ids()); }),
        addEdit(tr("Flip &Horizontally"), "Ctrl+Shift+H", selected(1), flipAlong(Axis::x)),
        addEdit(tr("Flip &Vertically"), "Ctrl+Shift+V", selected(1), flipAlong(Axis::y)),
        addEdit(tr("&Reverse Motion"), "Ctrl+R", selected(1, orItsMovers(document_, isReversible)),
                [this](const Ids& ids) { return reversed(document_, moversOf(document_, ids)); }),
    });

    const auto canAttach = [several = selected(2), child = selected(1, canBeAttached)] { return several() && child(); };
    contextGroups_.push_back({
        add(Menu::arrange, tr("&Attach"), "Ctrl+G", canAttach,
            [this] { attachTo(likeliestParent(document_, selection_.ids())); }),
        add(Menu::arrange, tr("Attach to &Last Selected"), "Ctrl+Alt+G", canAttach,
            [this] { attachTo(selection_.ids().back()); }),
        addEdit(tr("&Detach"), "Ctrl+Shift+G", selected(1, isAttached),
                [this](Ids ids) {
                    std::erase_if(ids, [this](const std::string& id) { return !isAttached(*document_.find(id)); });
                    return attachedTo(document_, ids, {});
                }),
    });
    addSeparator(Menu::arrange);
}

void CanvasActions::attachTo(const std::string& parent) {
    Ids others = selection_.ids();
    std::erase(others, parent);
    Objects attached = attachedTo(document_, idsOf(leadersOf(document_, others)), parent);
    if (attached.empty()) return emit context_.message(tr("A box moves freely, and cannot be attached."));
    // Said first, so that a refusal or a change of version takes its place.
    emit context_.message(tr("Attached to %1").arg(toQString(parent)));
    context_.apply({tr("Attach"), std::move(attached)});
}

void CanvasActions::addAlignActions() {
    const auto align = [this](const QString& text, Axis axis, double share) {
        return addEdit(text, nullptr, selected(2),
                       [this, axis, share](const Ids& ids) { return aligned(document_, ids, axis, share); });
    };
    const auto distribute = [this](const QString& text, Axis axis) {
        return addEdit(text, nullptr, selected(3),
                       [this, axis](const Ids& ids) { return distributed(document_, ids, axis); });
    };
    auto* submenu = new QMenu(tr("Align and Distribute"), &canvas_);
    conditions_.emplace_back(submenu->menuAction(), selected(2));
    contextGroups_.back().append(submenu->menuAction());
    submenu->addActions({
        align(tr("Align Left Edges"), Axis::x, 0),
        align(tr("Align Centres"), Axis::x, 0.5),
        align(tr("Align Right Edges"), Axis::x, 1),
        align(tr("Align Tops"), Axis::y, 0),
        align(tr("Align Middles"), Axis::y, 0.5),
        align(tr("Align Bottoms"), Axis::y, 1),
        distribute(tr("Distribute Horizontally"), Axis::x),
        distribute(tr("Distribute Vertically"), Axis::y),
    });
    addSeparator(Menu::arrange);
}

void CanvasActions::addTimingActions() {
    const auto hasPeriod =
        orItsMovers(document_, [this](const Object& object) { return periodOf(document_, object.id) > 0; });
    const auto canPatrol = [](const Object& object) { return object.can().kills; };
    contextGroups_.push_back({
        add(Menu::arrange, tr("Set &Period…"), "Ctrl+T", selected(1, hasPeriod), [this] { askPeriod(); }),
        addEdit(tr("&Match Periods"), "Ctrl+M", selected(2, hasPeriod),
                [this](const Ids& ids) { return withFixedPeriod(document_, moversOf(document_, ids), firstPeriod()); }),
        addEdit(tr("&Stagger Phases"), "Ctrl+Shift+M", selected(2, hasPhase),
                [this](const Ids& ids) { return staggered(document_, ids); }),
        add(Menu::arrange, tr("Spread &Copies…"), "Ctrl+Shift+D", selected(1, hasPhase), [this] { askCopies(); }),
        addEdit(tr("Patrol the &Ledge"), nullptr, selected(1, canPatrol),
                [this](const Ids& ids) { return patrolling(document_, ids); }),
    });
}

void CanvasActions::askPeriod() {
    bool accepted = false;
    const double seconds = QInputDialog::getDouble(&canvas_, tr("Set Period"), tr("Seconds for one lap or trip:"),
                                                   firstPeriod(), 0.01, 1e6, 2, &accepted, {}, 0.5);
    if (accepted)
        context_.apply({tr("Set Period"), withPeriod(document_, moversOf(document_, selection_.ids()), seconds)});
}

void CanvasActions::askCopies() {
    bool accepted = false;
    const int count = QInputDialog::getInt(&canvas_, tr("Spread Copies"), tr("Copies on the track, in all:"), 4, 2,
                                           mostSpreadCopies, 1, &accepted);
    if (!accepted) return;
    Ids all = selection_.ids();
    Objects copies = spreadCopies(document_, all, count);
    const Ids added = idsOf(copies);
    if (!context_.apply({tr("Spread Copies"), std::move(copies)})) return;
    for (const Object& copy : leadersOf(document_, added)) all.push_back(copy.id);
    selection_.set(std::move(all));
}

/// That of the first selected object that has one.
double CanvasActions::firstPeriod() const {
    for (const std::string& id : moversOf(document_, selection_.ids()))
        if (const double period = periodOf(document_, id); period > 0) return period;
    return 0;
}

}  // namespace ledge
