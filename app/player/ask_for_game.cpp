#include "player/ask_for_game.h"

#include <QFileDialog>
#include <QMessageBox>
#include <ledge/error.h>

#include "view/qt_conversions.h"

namespace ledge {

std::optional<LoadedGame> askForGame(PlayerOptions& options) {
    for (;;) {
        const QString chosen = QFileDialog::getOpenFileName(
            nullptr, QObject::tr("Choose a Game or a Level to Play"), fromPath(options.game.parent_path()),
            QObject::tr("Ledge projects, levels and bundles (*.json *.ledge);;All files (*)"));
        if (chosen.isEmpty()) return std::nullopt;
        options.game = toPath(chosen);
        try {
            return loadForPlay(options);
        } catch (const Error& error) {
            QMessageBox box(QMessageBox::Warning, QObject::tr("Cannot Play That File"), toQString(error.what()));
            box.setTextFormat(Qt::PlainText);
            box.exec();
        }
    }
}

}  // namespace ledge
