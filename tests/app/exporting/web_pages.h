#pragma once

#include <QByteArray>
#include <QtGlobal>

#include "fields/files.h"
#include "support/scratch.h"

namespace ledge::test {

/// While it lives, exports for the web fill a small page of its own, in this program and those that it starts.
class SmallWebPage {
public:
    SmallWebPage() {
        qputenv("LEDGE_WEB_PAGE", folder_.write("page.html", "<title>@LEDGE_TITLE@</title>[@LEDGE_BUNDLE@]").c_str());
    }
    ~SmallWebPage() { qunsetenv("LEDGE_WEB_PAGE"); }

    std::filesystem::path file() const { return folder_ / "page.html"; }

    static std::string bundleIn(const std::filesystem::path& exported) {
        const QByteArray page = QByteArray::fromStdString(readFile(exported));
        return QByteArray::fromBase64(page.mid(page.lastIndexOf('[') + 1).chopped(1)).toStdString();
    }

private:
    Scratch folder_;
};

}  // namespace ledge::test
