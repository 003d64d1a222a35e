#include "editor/window/menus.h"

#include <QRegularExpression>

namespace ledge {
namespace {

QString withoutMnemonic(const QString& text) {
    static const QRegularExpression mnemonic("&(.)");
    return text.section('\t', 0, 0).replace(mnemonic, "\\1");
}

QString keysOf(const QAction& action) {
    // Keys that are not shortcuts, such as the arrows on the canvas, follow a tab in the text.
    if (action.text().contains('\t')) return action.text().section('\t', 1);
    QStringList keys;
    for (const QKeySequence& key : action.shortcuts()) keys.append(key.toString(QKeySequence::NativeText));
    return keys.join(", ");
}

void listMenu(const QMenu& menu, const QString& title, std::vector<ListedAction>& listed) {
    for (QAction* action : menu.actions()) {
        if (action->isSeparator() || !action->isVisible()) continue;
        const QString text = withoutMnemonic(action->text());
        if (const QMenu* submenu = action->menu())
            listMenu(*submenu, title + " > " + text, listed);
        else
            listed.push_back({action, title, text, keysOf(*action)});
    }
}

}  // namespace

Menus::Menus(QWidget* parent) : QMenuBar(parent) {
    setNativeMenuBar(false);  // a desktop's own bar would keep the keys of the tabs behind alive
    for (const QString& title : {tr("&File"), tr("&Edit"), tr("&Arrange"), tr("&Tools"), tr("&View"), tr("&Play"),
                                 tr("&Level"), tr("P&roject"), tr("&Help")})
        menus_.push_back(addMenu(title));
    menu(Menu::project).menuAction()->setVisible(false);  // until it has an action
}

QMenu& Menus::menu(Menu which) const { return *menus_[static_cast<std::size_t>(which)]; }

std::vector<ListedAction> Menus::listActions() const {
    std::vector<ListedAction> listed;
    for (const QMenu* menu : menus_) listMenu(*menu, withoutMnemonic(menu->title()), listed);
    return listed;
}

}  // namespace ledge
