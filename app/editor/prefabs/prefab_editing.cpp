#include "editor/prefabs/prefab_editing.h"

#include <algorithm>

#include "editor/canvas/membership.h"
#include "editor/prefabs/instance_edits.h"

namespace ledge {

PrefabEditing::PrefabEditing(Workbench& workbench)
    : workbench_(workbench), commands_(workbench), placeholders_(workbench.document()) {
    workbench.addMenuSeparator(Menu::arrange);
    make_ = add(tr("Ma&ke Prefab…"), [this] { commands_.make(); });
    make_->setShortcut(QKeySequence("Ctrl+K"));
    edit_ = add(tr("&Edit Prefab"), [this] { commands_.edit(instanceInHand()->id); });
    edit_->setShortcut(QKeySequence("Ctrl+Shift+K"));
    choose_ = add(tr("Choose Prefab F&ile…"), [this] { commands_.chooseSource(instanceInHand()->id); });
    revert_ = add(tr("Revert t&o Prefab"), [this] { commands_.revertSelected(); });
    apply_ = add(tr("Appl&y to Prefab"), [this] {
        const Object& part = *workbench_.selection().single();
        commands_.apply(ownerOf(part), overridesOf(workbench_.document(), part));
    });
    unpack_ = add(tr("&Unpack"), [this] { commands_.unpackSelected(); });
    workbench.addOverlay(placeholders_);

    connect(&workbench.selection(), &Selection::changed, this, &PrefabEditing::updateEnabled);
    connect(&workbench.document(), &Document::changed, this, &PrefabEditing::updateEnabled);
    connect(&workbench.editContext(), &EditContext::cellsChanged, this, &PrefabEditing::updateEnabled);
    updateEnabled();
}

QAction* PrefabEditing::add(const QString& text, std::function<void()> run) {
    auto* action = new QAction(text, this);
    connect(action, &QAction::triggered, this, std::move(run));
    workbench_.addMenuAction(Menu::arrange, action);
    workbench_.editContext().canvas().addAction(action);
    return action;
}

void PrefabEditing::updateEnabled() {
    const Document& document = workbench_.document();
    const Ids& ids = workbench_.selection().ids();
    bool hasInstance = false;
    bool hasOverrides = false;
    for (auto id = ids.begin(); id != ids.end() && !hasOverrides; ++id) {
        const Object* object = document.find(*id);
        if (!object || !(object->instance() || object->isMember())) continue;
        hasInstance = true;
        hasOverrides = !overridesOf(document, *object).empty();
    }
    const Object* instance = instanceInHand();
    make_->setEnabled(!ids.empty() || !workbench_.editContext().cells().empty());
    edit_->setEnabled(instance != nullptr);
    choose_->setEnabled(instance && !instance->isMember());
    revert_->setEnabled(hasOverrides);
    apply_->setEnabled(hasOverrides && instance);
    unpack_->setEnabled(hasInstance);
}

const Object* PrefabEditing::instanceInHand() const {
    const Object* object = workbench_.selection().single();
    return !object || object->instance() ? object : holderOf(workbench_.document(), *object);
}

}  // namespace ledge
