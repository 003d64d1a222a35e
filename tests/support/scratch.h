#pragma once

#include <QTemporaryDir>
#include <filesystem>
#include <ledge/error.h>
#include <string>
#include <string_view>

namespace ledge::test {

/// A folder for one test's files, removed with it.
class Scratch {
public:
    std::filesystem::path folder() const { return folder_.path().toStdString(); }
    std::filesystem::path operator/(std::string_view name) const { return folder() / name; }

    /// Makes the folders on the way too.
    std::filesystem::path write(std::string_view name, std::string_view bytes) const;
    /// Every file and folder in it, sorted, with a space between them.
    QString listing() const;

private:
    QTemporaryDir folder_;
};

/// JSON written with ' for ", so that it reads well in a C++ string.
std::string json(std::string text);

/// The message of the `Error` that `act` throws; empty if it throws none.
template <typename Act>
QString errorOf(const Act& act) {
    try {
        act();
    } catch (const Error& error) {
        return error.what();
    }
    return {};
}

}  // namespace ledge::test
