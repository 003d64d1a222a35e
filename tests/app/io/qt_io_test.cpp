#include <QImage>
#include <QTest>
#include <csignal>
#include <fcntl.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include "fields/files.h"
#include "io/qt_io.h"
#include "support/maps.h"
#include "support/scratch.h"
#include "support/suite.h"

using namespace ledge;
using namespace ledge::test;
namespace fs = std::filesystem;

class QtIoTest : public QObject {
    Q_OBJECT

private slots:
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

        QVERIFY(error.endsWith("file: cannot be written: File too large"));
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

    void aLinkToNothingMakesItsTarget() {
        const Scratch scratch;
        fs::create_symlink("target", scratch / "link");
        writeFile(scratch / "link", "new");
        QCOMPARE(readFile(scratch / "target"), "new");
    }

    void aReadOnlyFileIsKept() {
        if (geteuid() == 0) QSKIP("root may write any file");
        const Scratch scratch;
        fs::permissions(scratch.write("file", "old"), fs::perms::owner_read);
        QVERIFY(errorOf([&] { writeFile(scratch / "file", "new"); }).contains("file: cannot be written"));
        QCOMPARE(readFile(scratch / "file"), "old");
    }

    void aPathThatIsNotUtf8IsWrittenAllTheSame() {
        const Scratch scratch;
        fs::create_directory(scratch / "caf\xE9");
        const fs::path folderBefore = fs::current_path();
        const auto goBack = qScopeGuard([&] { fs::current_path(folderBefore); });
        fs::current_path(scratch / "caf\xE9");
        writeFile(scratch / "caf\xE9/menu", "the first, which is longer");
        writeFile("menu", "second");
        QCOMPARE(readFile(scratch / "caf\xE9/menu"), "second");
        fs::remove_all(scratch / "caf\xE9");  // which Qt could not
    }

    void picturesAreMeasuredByTheirContent() {
        const Scratch scratch;
        QImage image(300, 5, QImage::Format_RGB32);
        image.fill(Qt::red);
        for (const char* format : {"PNG", "JPEG", "BMP"}) {
            QVERIFY(image.save((scratch / "sheet.png").c_str(), format));
            QCOMPARE(qtIo().measureImage(scratch / "sheet.png"), (Vec2{300, 5}));
        }
        QCOMPARE(qtIo().measureImage(scratch.write("caf\xE9.png", blankPng(2, 3))), (Vec2{2, 3}));
        fs::remove(scratch / "caf\xE9.png");  // which `QTemporaryDir` could not
        QCOMPARE(qtIo().measureImage(scratch.write("a.svg", "<svg width='4' height='4'/>")), Vec2{});
        QVERIFY(!qtIo().measureImage(scratch.write("notes.png", "not a picture")));
        QVERIFY(!qtIo().measureImage(scratch.write("cut.png", blankPng(2, 3).substr(0, 20))));
        QVERIFY(!qtIo().measureImage(scratch / "absent.png"));
    }

    void base64MayBeWrappedAndUnpadded() {
        for (const char* text : {"TGVkZ2U=", "TGVkZ2U", "\n  TGVk\r\n\tZ2U=\n"})
            QCOMPARE(qtIo().decodeBase64(text), "Ledge");
        QVERIFY(!qtIo().decodeBase64("TGVk*2U="));
    }
};

LEDGE_SUITE(QtIoTest)
#include "qt_io_test.moc"
