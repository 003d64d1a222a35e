#include <QInputDialog>
#include <QMenu>
#include <algorithm>

#include "editor/commands/canvas_actions.h"
#include "editor/commands/timing_edits.h"

namespace ledge {
namespace {

constexpr int mostSpreadCopies = 1000;

bool isPlatformObject(const Object& object) { return typeOf(object) == ObjectType::platform; }
bool isAttachable(const Object& object) { return parentOf(object) != nullptr; }
bool isAttached(const Object& object) { return isAttachable(object) && !parentOf(object)->empty(); }

bool isReversible(const Object& object) {
    if (!isPlatformObject(object)) return false;
    const Motion& motion = std::get<Platform>(object.data).motion;
    Motion other = motion;
    reverse(other);
    return other != motion;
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
        addEdit(tr("&Reverse Motion"), "Ctrl+R", selected(1, isReversible),
                [this](const Ids& ids) { return reversed(document_, ids); }),
    });

    const auto canAttach = [zone = selected(1, isAttachable), one = selected(1, isPlatformObject),
                            two = selected(2, isPlatformObject)] { return one() && !two() && zone(); };
    const auto attach = [this](const Ids& ids) {
        const auto isParent = [this](const std::string& id) { return isPlatformObject(*document_.find(id)); };
        return attachedTo(document_, ids, *std::find_if(ids.begin(), ids.end(), isParent));
    };
    contextGroups_.push_back({
        addEdit(tr("&Attach to Platform"), "Ctrl+G", canAttach, attach),
        addEdit(tr("&Detach from Platform"), "Ctrl+Shift+G", selected(1, isAttached),
                [this](const Ids& ids) { return attachedTo(document_, ids, {}); }),
    });
    addSeparator(Menu::arrange);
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
    const auto hasPeriod = [this](const Object& object) { return periodOf(document_, object.id) > 0; };
    contextGroups_.push_back({
        add(Menu::arrange, tr("Set &Period…"), "Ctrl+T", selected(1, hasPeriod), [this] { askPeriod(); }),
        addEdit(tr("&Match Periods"), "Ctrl+M", selected(2, hasPeriod),
                [this](const Ids& ids) { return withPeriod(document_, ids, firstPeriod()); }),
        addEdit(tr("&Stagger Phases"), "Ctrl+Shift+M", selected(2, hasPhase),
                [this](const Ids& ids) { return staggered(document_, ids); }),
        add(Menu::arrange, tr("Spread &Copies…"), "Ctrl+Shift+D", selected(1, hasPhase), [this] { askCopies(); }),
    });
}

void CanvasActions::askPeriod() {
    bool accepted = false;
    const double seconds = QInputDialog::getDouble(&canvas_, tr("Set Period"), tr("Seconds for one lap or trip:"),
                                                   firstPeriod(), 0.01, 1e6, 2, &accepted, {}, 0.5);
    if (accepted) context_.apply({tr("Set Period"), withPeriod(document_, selection_.ids(), seconds)});
}

void CanvasActions::askCopies() {
    bool accepted = false;
    const int count = QInputDialog::getInt(&canvas_, tr("Spread Copies"), tr("Platforms on the track, in all:"), 4, 2,
                                           mostSpreadCopies, 1, &accepted);
    if (!accepted) return;
    Ids all = selection_.ids();
    Objects copies = spreadCopies(document_, all, count);
    for (const Object& copy : copies)
        if (isPlatformObject(copy)) all.push_back(copy.id);
    if (context_.apply({tr("Spread Copies"), std::move(copies)})) selection_.set(std::move(all));
}

/// That of the first selected object that has one.
double CanvasActions::firstPeriod() const {
    for (const std::string& id : selection_.ids())
        if (const double period = periodOf(document_, id); period > 0) return period;
    return 0;
}

}  // namespace ledge
