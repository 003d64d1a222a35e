#include "editor/panels/inspector/instance_section.h"

#include <QMenu>
#include <QTimer>
#include <algorithm>

#include "editor/canvas/membership.h"
#include "editor/files/messages.h"
#include "editor/panels/form/controls.h"
#include "editor/panels/form/typed_values.h"
#include "editor/prefabs/instance_edits.h"
#include "level/prefabs/prefab_library.h"
#include "view/qt_conversions.h"

namespace ledge {
namespace {

constexpr std::size_t mostOverridesListed = 40;

/// Such as "Motion speed: 80". Coordinates are left out, as a patch has them from the prefab's origin.
QString overrideText(const Override& each) {
    if (each.field.empty()) return each.value.isNull() ? InstanceSection::tr("Removed") : InstanceSection::tr("Type");
    const QString label = labelFor(each.field).replace('.', ' ');
    if (each.value.isNull()) return InstanceSection::tr("%1: cleared").arg(label);
    return each.value.isList() || each.value.isObject() ? label : label + ": " + shownValue(each.value);
}

}  // namespace

InstanceSection::InstanceSection(Workbench& workbench)
    : workbench_(workbench),
      commands_(workbench),
      fault_(makeLabel("error")),
      heading_(makeLabel("heading", tr("Overrides"))),
      rows_(makeColumn()) {
    setObjectName("instance");
    QVBoxLayout* column = makeColumn(this);
    whole_ = addButton(*column, "whole", {}, [this] { workbench_.selection().set({instance_}); });
    whole_->setToolTip(tr("Select the whole instance"));
    source_ = addButton(*column, "source", {}, [this] { offerSources(); });
    for (QPushButton* button : {whole_, source_})
        button->setStyleSheet("QPushButton { text-align: left; padding: 4px 6px; }");
    whole_->setIcon(QIcon(":/icons/up.svg"));
    fault_->setObjectName("fault");
    fault_->setWordWrap(true);
    fault_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    column->addWidget(fault_);

    QHBoxLayout* prefabRow = makeRow();
    column->addLayout(prefabRow);
    edit_ = addButton(*prefabRow, "edit", {}, [this] { commands_.edit(instance_); });
    unpack_ = addButton(*prefabRow, "unpack", tr("Unpack"), [this] { commands_.unpackSelected(); });
    unpack_->setToolTip(tr("Turn the instance into ordinary objects, which no longer follow the prefab"));

    heading_->setMinimumHeight(22);
    column->addWidget(heading_);
    rows_->setSpacing(0);
    column->addLayout(rows_);
    QHBoxLayout* overridesRow = makeRow();
    column->addLayout(overridesRow);
    revertAll_ =
        addButton(*overridesRow, "revertAll", tr("Revert All"), [this] { commands_.revert(owner_, overrides_); });
    applyAll_ = addButton(*overridesRow, "applyAll", tr("Apply All"), [this] { commands_.apply(owner_, overrides_); });
}

void InstanceSection::present(const Object* object) {
    const Document& document = workbench_.document();
    const Object* instance = !object || object->instance() ? object : holderOf(document, *object);
    setVisible(instance != nullptr);
    Overrides overrides = instance ? overridesOf(document, *object) : Overrides();
    const bool canApply = instance && !isBuiltInPrefab(document.find(ownerOf(*object))->instance()->source);
    const bool isSame = instance && part_ == object->id && overrides == overrides_ && canApply == canApply_ &&
                        isBrokenInstance(*instance) != fault_->isHidden();
    overrides_ = std::move(overrides);
    canApply_ = canApply;
    part_ = instance ? object->id : "";
    if (!instance) return;
    instance_ = instance->id;
    owner_ = ownerOf(*object);
    showSource(*instance);
    if (!isSame) showOverrides();
}

void InstanceSection::mark(ShownField& field) {
    Overrides own;
    std::ranges::copy_if(overrides_, std::back_inserter(own),
                         [&](const Override& each) { return each.member == part_ && each.affects(field.state.path); });
    if (!own.empty()) field.revert = [this, own] { runSoon([this, own] { commands_.revert(owner_, own); }); };
}

QPushButton* InstanceSection::addButton(QBoxLayout& row, const char* name, const QString& text,
                                        const std::function<void()>& run) {
    auto* button = new QPushButton(text);
    button->setObjectName(name);
    button->setFocusPolicy(Qt::TabFocus);
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(button, &QPushButton::clicked, this, [this, run] { runSoon(run); });
    row.addWidget(button);
    return button;
}

void InstanceSection::offerSources() {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(QIcon(":/icons/folder.svg"), tr("Choose a File…"), this,
                    [this] { runSoon([this] { commands_.chooseSource(instance_); }); });
    menu->addSeparator();
    for (const std::string& source : builtInPrefabs())
        menu->addAction(plainMenuText(commands_.titleOf({{}, Vec2{}, Instance{source}})), this,
                        [this, source] { runSoon([this, source] { commands_.setSource(instance_, source); }); });
    menu->popup(source_->mapToGlobal(source_->rect().bottomLeft()));
}

void InstanceSection::showSource(const Object& instance) {
    const bool isWhole = part_ == instance.id;
    const bool isBuiltIn = isBuiltInPrefab(instance.instance()->source);
    const QString title = commands_.titleOf(instance);
    const QString fault = faultOf(workbench_.document(), instance);
    whole_->setVisible(!isWhole);
    whole_->setText(plainMenuText(tr(" Part of %1").arg(toQString(instance.id))));
    source_->setVisible(isWhole);
    source_->setEnabled(!instance.isMember());
    source_->setIcon(QIcon(fault.isEmpty() ? ":/icons/prefab.svg" : ":/icons/error.svg"));
    source_->setText(' ' + plainMenuText(isBuiltIn ? tr("%1 (built in)").arg(title) : title));
    source_->setToolTip(plainTip(tr("%1\nClick to use another prefab.").arg(toQString(instance.instance()->source))));
    fault_->setVisible(!fault.isEmpty());
    fault_->setText(tr("%1\nClick above to choose another file.").arg(fault));
    edit_->setVisible(isWhole && fault.isEmpty());
    edit_->setText(isBuiltIn ? tr("Save as Own…") : tr("Edit Prefab"));
    edit_->setToolTip(isBuiltIn ? tr("Copy it to a prefab file that you can change")
                                : tr("Open it in a tab. Every instance follows."));
    unpack_->setVisible(isWhole && fault.isEmpty());
}

void InstanceSection::showOverrides() {
    while (QLayoutItem* item = rows_->takeAt(0)) {
        delete item->widget();
        delete item;
    }
    // A member's overrides are marked on its fields. A list above those would move them as they are edited.
    const bool isWhole = part_ == instance_;
    heading_->setVisible(isWhole && !overrides_.empty());
    for (QPushButton* button : {revertAll_, applyAll_}) button->setVisible(!isWhole || !overrides_.empty());
    revertAll_->setEnabled(!overrides_.empty());
    applyAll_->setEnabled(canApply_ && !overrides_.empty());
    applyAll_->setToolTip(canApply_ ? tr("Make these changes in the prefab, for every instance")
                                    : tr("A built-in prefab cannot be changed. Save it as your own first."));
    if (!isWhole) return;
    if (overrides_.empty() && !isBrokenInstance(*workbench_.document().find(part_))) {
        QLabel* hint = makeLabel("dim", tr("Double-click a part to change it in this instance alone."));
        hint->setWordWrap(true);
        rows_->addWidget(hint);
    }
    const std::size_t listed = std::min(overrides_.size(), mostOverridesListed);
    for (std::size_t i = 0; i < listed; ++i) rows_->addWidget(makeOverrideRow(overrides_[i]));
    if (listed < overrides_.size())
        rows_->addWidget(
            makeLabel("dim", tr("and %1 more: select a part to see its own").arg(overrides_.size() - listed)));
}

QWidget* InstanceSection::makeOverrideRow(const Override& each) {
    const QString member = each.member == part_ ? QString() : toQString(each.member.substr(part_.size() + 1)) + " · ";
    QLabel* label = makeLabel("overridden", member + overrideText(each));
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    label->setToolTip(plainTip(label->text()));
    QToolButton* revert = makeIconButton("reset", tr("Back to the prefab's"));
    QToolButton* apply = makeIconButton("prefab", tr("Apply to the prefab"));
    connect(revert, &QToolButton::clicked, this,
            [this, each] { runSoon([this, each] { commands_.revert(owner_, {each}); }); });
    connect(apply, &QToolButton::clicked, this,
            [this, each] { runSoon([this, each] { commands_.apply(owner_, {each}); }); });

    auto* row = new QWidget;
    row->setObjectName(toQString(each.member + ':' + each.field));
    QHBoxLayout* layout = makeRow(row);
    layout->addWidget(label, 1);
    layout->addWidget(revert);
    layout->addWidget(apply);
    apply->setVisible(canApply_);
    return row;
}

void InstanceSection::runSoon(const std::function<void()>& run) {
    QTimer::singleShot(0, this, [this, run] {
        workbench_.commitTyping();
        const Object* selected = workbench_.selection().single();
        if (selected && selected->id == part_ && (selected->instance() || selected->isMember())) run();
    });
}

}  // namespace ledge
