#include "editor/window/top_bar.h"

#include <QHBoxLayout>
#include <QHash>
#include <QMenu>
#include <QToolBar>
#include <QToolButton>

namespace ledge {
namespace {

constexpr int toolButtonWidth = 28;  // px
constexpr int dropDownWidth = 10;    // px, as in the theme

/// The button shows whichever of its tools was chosen last, and lists them all under its arrow.
void shareButton(QToolButton& button, QAction* tool) {
    const auto list = [&button](QAction* action) {
        button.menu()->addAction(action);
        QObject::connect(action, &QAction::toggled, &button, [&button, action](bool isChosen) {
            if (isChosen) button.setDefaultAction(action);
        });
    };
    if (!button.menu()) {
        button.setMenu(new QMenu(&button));
        button.setPopupMode(QToolButton::MenuButtonPopup);
        button.setFixedWidth(toolButtonWidth + dropDownWidth);
        list(button.defaultAction());
        // The mouse leaves it while the menu has the grab, which Qt does not tell it, so it would stay lit.
        QObject::connect(button.menu(), &QMenu::aboutToHide, &button,
                         [&button] { button.setAttribute(Qt::WA_UnderMouse, false); });
    }
    list(tool);
}

QToolBar* makeToolBar(const QList<QAction*>& tools) {
    auto* bar = new QToolBar;
    bar->setObjectName("toolBar");
    QHash<QString, QToolButton*> buttons;
    for (QAction* tool : tools) {
        if (tool->isSeparator()) {
            bar->addSeparator();
            continue;
        }
        tool->setIconText(tool->shortcut().toString(QKeySequence::PortableText).replace("Shift+", "⇧"));
        if (QToolButton* shared = buttons.value(tool->data().toString())) {
            shareButton(*shared, tool);
            continue;
        }
        auto* button = buttons[tool->objectName()] = new QToolButton;
        button->setDefaultAction(tool);
        button->setIconSize({22, 22});
        button->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
        button->setFocusPolicy(Qt::NoFocus);
        button->setFixedWidth(toolButtonWidth);
        bar->addWidget(button);
    }
    return bar;
}

QToolButton* makePlayButton(QAction* play) {
    auto* button = new QToolButton;
    button->setObjectName("playButton");
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setFocusPolicy(Qt::NoFocus);
    button->setDefaultAction(play);
    button->setMinimumWidth(80);
    return button;
}

}  // namespace

QWidget* makeTopBar(QMenuBar* menus, const QList<QAction*>& tools, QAction* play) {
    auto* bar = new QWidget;
    bar->setObjectName("topBar");
    menus->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    auto* layout = new QHBoxLayout(bar);
    layout->setContentsMargins(4, 2, 8, 3);
    layout->addWidget(menus, 0, Qt::AlignVCenter);
    layout->addStretch();
    layout->addWidget(makeToolBar(tools));
    layout->addStretch();
    layout->addWidget(makePlayButton(play));
    return bar;
}

}  // namespace ledge
