#include "editor/window/top_bar.h"

#include <QHBoxLayout>
#include <QToolBar>
#include <QToolButton>

namespace ledge {
namespace {

QToolBar* makeToolBar(const QList<QAction*>& tools) {
    auto* bar = new QToolBar;
    bar->setObjectName("toolBar");
    bar->setIconSize({22, 22});
    bar->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
    for (QAction* tool : tools) {
        bar->addAction(tool);
        if (tool->isSeparator()) continue;
        const QString key = tool->shortcut().toString(QKeySequence::NativeText);
        tool->setToolTip(QString("%1 (%2)").arg(tool->iconText(), key));
        tool->setIconText(key);
        bar->widgetForAction(tool)->setFixedWidth(32);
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
