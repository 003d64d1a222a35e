#include <QClipboard>
#include <QGuiApplication>
#include <ledge/error.h>

#include "editor/commands/attach.h"
#include "editor/commands/canvas_actions.h"
#include "editor/commands/copies.h"
#include "editor/commands/point_edits.h"
#include "editor/editing/instance_shapes.h"
#include "editor/editing/terrains.h"

namespace ledge {

void CanvasActions::addClipboardActions() {
    const auto cut = [this] {
        copy();
        context_.apply({.text = tr("Cut"), .remove = withAttached(document_, selection_.ids())});
    };
    contextGroups_.push_back({
        add(Menu::edit, tr("Cu&t"), "Ctrl+X", selected(1), cut),
        add(Menu::edit, tr("&Copy"), "Ctrl+C", selected(1), [this] { copy(); }),
        add(Menu::edit, tr("&Paste"), "Ctrl+V", {}, [this] { paste(); }),
        add(Menu::edit, tr("Dup&licate"), "Ctrl+D", selected(1), [this] { duplicate(); }),
        add(Menu::edit, tr("&Delete"), "Del", selected(1), [this] { deleteSelected(); }),
    });
    addSeparator(Menu::edit);
}

void CanvasActions::addSelectionActions() {
    const auto hide = [this] {
        document_.setHidden(selection_.ids(), true);
        selection_.set({});
        emit context_.message(tr("Hidden. Show it again from the Objects panel."));
    };
    const auto lock = [this] {
        document_.setLocked(selection_.ids(), true);
        selection_.set({});
        emit context_.message(tr("Locked. Unlock it from the Objects panel."));
    };
    add(Menu::edit, tr("Select &All"), "Ctrl+A", {}, [this] { selectAll(); });
    add(Menu::edit, tr("Select &None"), "Ctrl+Shift+A", selected(1), [this] { selection_.set({}); });
    contextGroups_.push_back({
        add(Menu::edit, tr("&Hide"), "Ctrl+H", selected(1), hide),
        add(Menu::edit, tr("Loc&k"), "Ctrl+Shift+L", selected(1), lock),
    });
}

void CanvasActions::copy() {
    QGuiApplication::clipboard()->setText(QString::fromStdString(clipboardText(document_, selection_.ids())));
}

void CanvasActions::paste() {
    Edit edit;
    try {
        edit = editToPaste(document_, QGuiApplication::clipboard()->text().toStdString());
    } catch (const Error& error) {
        emit context_.message(
            tr("Nothing to paste: copy some objects first (%1).").arg(QString::fromUtf8(error.what())));
    }
    Objects& objects = edit.put;
    if (objects.empty()) return;

    const CanvasView view = canvas_.view();
    const Vec2 exact = contextPoint_.value_or(view.cursor.value_or(view.visible.centre())) -
                       wholeBoundsOf(document_, objects).centre();
    const Vec2 step =
        cellWithin(document_, objects).value_or(Vec2{1, 1} * (context_.isSnapping() ? context_.gridSize() : 1));
    for (Object& object : objects) translate(object, inWholeSteps(exact, step));
    if (objects.size() == 1) objects.front().placement.parent = carrierUnder(document_, objects.front());
    insert(std::move(edit));
}

void CanvasActions::duplicate() {
    Objects copies = copiesOf(document_, originalsOf(document_, selection_.ids()));
    const Vec2 step = cellWithin(document_, copies).value_or(Vec2{1, 1} * context_.gridSize());
    for (Object& copy : copies) translate(copy, step);
    insert({tr("Duplicate"), std::move(copies)});
}

void CanvasActions::deleteSelected() {
    const std::optional<std::size_t> point = selection_.point();
    if (!point || *point >= pointsOf(*selection_.single()).size()) {
        context_.apply({.text = tr("Delete"), .remove = selection_.ids()});
    } else if (Object object = *selection_.single(); !removePoint(object, *point)) {
        emit context_.message(tr("It has no point to spare. To delete it all, press Esc and then Delete."));
    } else if (context_.apply({tr("Delete Point"), {object}})) {
        selection_.setPoint(*point > 0 ? *point - 1 : 0);
    }
}

void CanvasActions::selectAll() {
    Ids ids;
    ids.reserve(document_.objectCount());
    document_.forEachObject([&](const Object& object) {
        if (!object.isMember() && !document_.isHidden(object.id) && !document_.isLocked(object.id))
            ids.push_back(object.id);
    });
    selection_.set(std::move(ids));
}

void CanvasActions::insert(Edit edit) {
    Ids ids = idsOf(edit.put);
    if (!context_.apply(std::move(edit))) return;
    selection_.set(std::move(ids));
    emit context_.toolRequested("select");  // what comes next is a drag
}

}  // namespace ledge
