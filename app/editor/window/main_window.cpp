#include "editor/window/main_window.h"

#include <QCloseEvent>
#include <optional>

#include "editor/window/features.h"
#include "editor/window/latin_shortcuts.h"
#include "editor/window/tab_strip.h"
#include "editor/window/window_parts.h"

namespace ledge {

struct MainWindow::Parts {
    explicit Parts(MainWindow& window) : shared(window), tabs(shared), strip(tabs) {}

    WindowParts shared;
    Tabs tabs;
    TabStrip strip;
    LatinShortcuts latinShortcuts;
    std::optional<Features> features;
};

MainWindow::MainWindow() : parts_(std::make_unique<Parts>(*this)) {
    parts_->shared.centres->addAbove(&parts_->strip);
    parts_->features.emplace(parts_->tabs);
    connect(&parts_->tabs, &Tabs::listChanged, this, &MainWindow::showTitle);
    showTitle();
    parts_->shared.docks.restore();
}

MainWindow::~MainWindow() {
    if (QWidget* focused = focusWidget()) focused->clearFocus();
    parts_->tabs.disconnect(&parts_->tabs);  // what closes from here on is not to be noted as closed
    parts_->features.reset();
    parts_->shared.docks.deleteShared();
    parts_.reset();
}

Tabs& MainWindow::workspace() const { return parts_->tabs; }

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(workspace().mayCloseAll());
    if (event->isAccepted()) parts_->shared.docks.remember();
}

void MainWindow::showTitle() {
    setWindowTitle(QString(tab().name()).replace("[*]", "[*][*]") + "[*] — Ledge");
    setWindowModified(tab().isModified());
}

}  // namespace ledge
