#pragma once

#include <QString>
#include <filesystem>
#include <string>
#include <string_view>

namespace ledge {

/// The page that plays a bundle, before it is given one.
class WebPage {
public:
    /// Reads the file that LEDGE_WEB_PAGE names, or else ../share/ledge/web/page.html from the program, so it needs a
    /// `QCoreApplication`. Throws an `Error` if that is missing or has no place for a bundle.
    WebPage();

    const std::filesystem::path& file() const { return file_; }

    /// The title stays text, whatever it holds.
    std::string filledWith(const QString& title, std::string_view bundle) const;

private:
    std::filesystem::path file_;
    std::string text_;
};

}  // namespace ledge
