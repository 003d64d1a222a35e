#pragma once

#include <QMainWindow>
#include <memory>

#include "editor/window/level_tab.h"
#include "editor/window/tabs.h"

namespace ledge {

/// The editor's one window, which shows one of its tabs at a time. It starts on a new level.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    Tabs& workspace() const;

    // These are the current tab's.
    LevelTab& tab() const { return workspace().front(); }
    Canvas& canvas() const { return tab().canvas(); }
    const Menus& menus() const { return tab().menus(); }
    PlayWidget& preview() const { return tab().preview(); }
    OpenLevel& openLevel() const { return tab().openLevel(); }
    ImageCache& images() const { return tab().images(); }

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    struct Parts;

    void showTitle();

    std::unique_ptr<Parts> parts_;
};

}  // namespace ledge
