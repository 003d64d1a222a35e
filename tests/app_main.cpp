#include <QApplication>

#include "editor/window/theme.h"
#include "support/sandbox.h"
#include "support/suite.h"

int main(int argc, char** argv) {
    const ledge::test::Sandbox sandbox;
    const QApplication application(argc, argv);
    ledge::applyTheme();
    return ledge::test::runSuites(argc, argv);
}
