#include "editor/window/file_drops.h"

#include <QDropEvent>
#include <QMimeData>
#include <QUrl>
#include <algorithm>

#include "view/qt_conversions.h"

namespace ledge {
namespace {

QStringList localFiles(const QMimeData& data) {
    QStringList files;
    for (const QUrl& url : data.urls())
        if (url.isLocalFile()) files.append(url.toLocalFile());
    return files;
}

}  // namespace

FileDrops::FileDrops(Workbench& workbench, Canvas& canvas, Tabs& tabs)
    : workbench_(workbench), window_(tabs.window()), canvas_(canvas), tabs_(tabs) {
    window_.setAcceptDrops(true);
    canvas.setAcceptDrops(false);
    window_.installEventFilter(this);
}

bool FileDrops::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::DragEnter && event->type() != QEvent::Drop) return false;
    if (!workbench_.isCurrent()) return false;
    auto& drop = static_cast<QDropEvent&>(*event);
    const QStringList files = localFiles(*drop.mimeData());
    if (files.isEmpty()) return false;
    drop.acceptProposedAction();
    if (event->type() == QEvent::DragEnter) return true;

    std::optional<Vec2> at;
    const QPointF pixel = canvas_.viewport()->mapFrom(&window_, drop.position());
    if (canvas_.isVisible() && canvas_.viewport()->rect().contains(pixel.toPoint())) at = canvas_.toLevel(pixel);
    // Later, so that the program they came from is not kept waiting on a dialog.
    QMetaObject::invokeMethod(
        this, [this, files, at] { offer(files, at); }, Qt::QueuedConnection);
    return true;
}

void FileDrops::offer(const QStringList& files, std::optional<Vec2> at) {
    std::vector<std::filesystem::path> left;
    for (const QString& name : files) {
        const std::filesystem::path file = toPath(name);
        const auto takes = [&](const Workbench::DropHandler& handler) { return handler(file, at); };
        if (!std::any_of(handlers_.begin(), handlers_.end(), takes)) left.push_back(file);
    }
    for (const std::filesystem::path& file : left)
        if (!tabs_.openAny(file)) return;  // one error is enough for a drop of the wrong files
}

}  // namespace ledge
