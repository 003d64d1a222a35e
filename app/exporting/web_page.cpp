#include "exporting/web_page.h"

#include <QCoreApplication>
#include <QDir>
#include <algorithm>
#include <ledge/error.h>

#include "fields/file_source.h"
#include "fields/files.h"
#include "io/qt_io.h"
#include "view/qt_conversions.h"

namespace ledge {
namespace {

constexpr std::string_view titlePlaceholder = "@LEDGE_TITLE@";
constexpr std::string_view bundlePlaceholder = "@LEDGE_BUNDLE@";

std::filesystem::path webPageFile() {
    const QString installed = QDir::cleanPath(QCoreApplication::applicationDirPath() + "/../share/ledge/web/page.html");
    return toPath(qEnvironmentVariable("LEDGE_WEB_PAGE", installed));
}

}  // namespace

WebPage::WebPage() : file_(webPageFile()) {
    if (!diskFiles()->has(file_))
        throw Error("The web player is missing: there is no " + file_.string() +
                    ". To build it, run ./dev web in Ledge's source folder.");
    text_ = readFile(file_);
    if (text_.find(bundlePlaceholder) == std::string::npos)
        throw Error(file_.string() + ": has no " + std::string(bundlePlaceholder) + " for the game to go in");
}

// In one pass, so that a placeholder within the title is left as it is.
std::string WebPage::filledWith(const QString& title, std::string_view bundle) const {
    std::string page;
    for (std::string_view rest = text_;;) {
        const std::size_t next = std::min(rest.find(titlePlaceholder), rest.find(bundlePlaceholder));
        page += rest.substr(0, next);
        if (next == std::string_view::npos) return page;
        const bool isTitle = rest.substr(next).starts_with(titlePlaceholder);
        page += isTitle ? title.toHtmlEscaped().toStdString() : qtIo().encodeBase64(bundle);
        rest.remove_prefix(next + (isTitle ? titlePlaceholder : bundlePlaceholder).size());
    }
}

}  // namespace ledge
