#include <QStringEncoder>
#include <QTest>
#include <csignal>
#include <fcntl.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include "fields/files.h"
#include "support/scratch.h"
#include "support/suite.h"

using namespace ledge;
using namespace ledge::test;
namespace fs = std::filesystem;

class FilesTest : public QObject {
    Q_OBJECT

private slots:
    void readsEachEncodingAlike() {
        const Scratch scratch;
        const QString text = "[é ス 🙂]";
        for (const auto encoding : {QStringEncoder::Utf8, QStringEncoder::Utf16LE, QStringEncoder::Utf16BE})
            for (const auto mark : {QStringEncoder::Flag::Default, QStringEncoder::Flag::WriteBom}) {
                QStringEncoder encoder(encoding, mark);
                const QByteArray bytes = encoder(text);
                QCOMPARE(readTextFile(scratch.write("x", bytes.toStdString())), text.toStdString());
            }
    }

    void namesWhatCannotBeRead() {
        const Scratch scratch;
        fs::resize_file(scratch.write("big", ""), (256 << 20) + 1);
        QVERIFY(errorOf([&] { readTextFile(scratch / "big"); }).endsWith("big: is larger than the limit of 256 MB"));
        QVERIFY(errorOf([&] { readTextFile(scratch / "absent"); }).contains("absent: cannot be read"));
        QVERIFY(errorOf([&] { readTextFile(scratch.folder()); }).contains("cannot be read"));
    }

    void writingFollowsALinkAndKeepsPermissions() {
        const Scratch scratch;
        const fs::perms chosen = fs::perms::owner_read | fs::perms::owner_write | fs::perms::group_read;
        fs::permissions(scratch.write("real/file", "old"), chosen);
        fs::create_symlink("real/file", scratch / "link");
        writeFile(scratch / "link", "new");
        QVERIFY(fs::is_symlink(scratch / "link"));
        QCOMPARE(readFile(scratch / "real/file"), "new");
        QVERIFY(fs::status(scratch / "real/file").permissions() == chosen);
        QCOMPARE(scratch.listing(), "link real real/file");
    }

    void aWriteThatRunsOutOfRoomLeavesTheOldFile() {
        const Scratch scratch;
        const fs::path file = scratch.write("file", "old");
        rlimit before{};
        getrlimit(RLIMIT_FSIZE, &before);
        const rlimit tight = {10, before.rlim_max};
        const auto handler = std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &tight);
        const QString error = errorOf([&] { writeFile(file, std::string(100, 'x')); });
        setrlimit(RLIMIT_FSIZE, &before);
        std::signal(SIGXFSZ, handler);

        QVERIFY(error.contains("file: cannot be written"));
        QCOMPARE(readFile(file), "old");
        QCOMPARE(scratch.listing(), "file");
    }

    void namesWhatCannotBeWritten() {
        const Scratch scratch;
        fs::create_symlink("loop", scratch / "loop");
        for (const fs::path& file : {scratch / "absent/file", scratch.folder(), scratch / "loop"})
            QVERIFY(errorOf([&] { writeFile(file, "x"); }).startsWith(QString(file.c_str()) + ": cannot be written"));
        QCOMPARE(scratch.listing(), "loop");
    }

    void aPipeIsWrittenToAndNotReplaced() {
        const Scratch scratch;
        const fs::path pipe = scratch / "pipe";
        QCOMPARE(mkfifo(pipe.c_str(), 0600), 0);
        const int reader = open(pipe.c_str(), O_RDONLY | O_NONBLOCK);
        writeFile(pipe, "abc");
        std::string got(3, ' ');
        QCOMPARE(read(reader, got.data(), got.size()), 3);
        close(reader);
        QCOMPARE(got, "abc");
    }

    void forgivesPathsFromWindows() {
        const Scratch scratch;
        const fs::path file = scratch.write("Art/Stone.png", "");
        QVERIFY(resolvePath(scratch.folder(), "art\\STONE.PNG") == file);
        QVERIFY(resolvePath(scratch.folder(), "art\\moss.png") == scratch / "art/moss.png");
    }

    void aRelativePathLeadsBackFromALinkedFolder() {
        const Scratch scratch;
        const fs::path image = scratch.write("art/a.png", "");
        scratch.write("deep/down/level.json", "");
        fs::create_directory_symlink("deep/down", scratch / "near");
        QCOMPARE(relativePath(scratch.folder(), image), "art/a.png");
        QCOMPARE(relativePath(scratch / "near", image), "../../art/a.png");
    }
};

LEDGE_SUITE(FilesTest)
#include "files_test.moc"
