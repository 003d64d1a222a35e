#include "io/qt_io.h"

#include <QFile>
#include <QImageReader>
#include <QSaveFile>
#include <cerrno>
#include <fcntl.h>
#include <fstream>
#include <ledge/error.h>
#include <system_error>

#include "io/compose_sheet.h"
#include "level/picture_file.h"

namespace ledge {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void failToWrite(const fs::path& file, const std::string& cause) {
    throw Error(file.string() + ": cannot be written: " + cause);
}

/// Whether it is a device, a pipe or an open descriptor such as /dev/stdout, which renaming a file over would break.
bool isStream(fs::path file) {
    if (fs::exists(file) && !fs::is_regular_file(file)) return true;
    for (; fs::is_symlink(file); file = file.parent_path() / fs::read_symlink(file))
        if (fs::canonical(fs::absolute(file).parent_path()).string().starts_with("/proc/")) return true;
    return false;
}

/// A `QString` holds only a path that is UTF-8, but the command line takes any.
bool suitsQt(const fs::path& file) {
    const std::string whole = fs::absolute(file).string() + fs::weakly_canonical(file).string();  // links too
    return QString::fromStdString(whole).toStdString() == whole;
}

void writeInPlace(const fs::path& file, std::string_view bytes, std::ios::openmode mode) {
    std::ofstream stream(file, std::ios::binary | mode);
    if (!(stream << bytes << std::flush)) throw std::system_error(errno, std::generic_category());
}

void replaceWhole(const fs::path& file, std::string_view bytes) {
    const fs::path local = "." / file;  // to Qt, a name that starts with a colon is a resource
    QSaveFile output(QString::fromStdString(local.string()));

    // Unbuffered, because `commit` does not notice when flushing a buffer fails.
    bool isWritten = output.open(QIODevice::WriteOnly | QIODevice::Unbuffered);
    while (isWritten && !bytes.empty()) {
        const qint64 count = output.write(bytes.data(), std::ssize(bytes));
        isWritten = count > 0;
        if (isWritten) bytes.remove_prefix(count);
    }
    if (!isWritten || !output.commit()) failToWrite(file, output.errorString().toStdString());
}

std::optional<Vec2> measureImage(const fs::path& file) {
    QFile input;  // opened by descriptor, as a `QString` cannot hold every path
    if (!isPictureFile(file) ||
        !input.open(::open(file.c_str(), O_RDONLY | O_CLOEXEC), QIODevice::ReadOnly, QFile::AutoCloseHandle))
        return std::nullopt;
    QImageReader reader(&input);
    // Measuring a drawing may lay out its text, which ends a program that has no `QGuiApplication`.
    if (reader.format().startsWith("svg")) return Vec2{};
    const QSize size = reader.size();
    if (!size.isValid()) return std::nullopt;
    return Vec2{static_cast<double>(size.width()), static_cast<double>(size.height())};
}

std::optional<std::string> decodeBase64(std::string_view text) {
    QByteArray digits(text.data(), std::ssize(text));
    digits.removeIf([](char c) { return c == '=' || c == ' ' || c == '\n' || c == '\r' || c == '\t'; });
    const auto bytes = QByteArray::fromBase64Encoding(std::move(digits), QByteArray::AbortOnBase64DecodingErrors);
    return bytes ? std::optional(bytes.decoded.toStdString()) : std::nullopt;
}

std::string encodeBase64(std::string_view bytes) {
    return QByteArray::fromRawData(bytes.data(), std::ssize(bytes)).toBase64().toStdString();
}

}  // namespace

void writeFile(const fs::path& file, std::string_view bytes) {
    try {
        if (isStream(file))
            writeInPlace(file, bytes, std::ios::app);
        else if (suitsQt(file))
            replaceWhole(file, bytes);
        else
            writeInPlace(file, bytes, std::ios::trunc);
    } catch (const std::system_error& error) {
        failToWrite(file, error.code().message());
    }
}

Io qtIo() { return {writeFile, measureImage, decodeBase64, encodeBase64, composeSheet}; }

}  // namespace ledge
