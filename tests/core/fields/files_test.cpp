#include <QStringEncoder>
#include <QTest>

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

    void halfASurrogatePairIsReplaced() {
        using namespace std::string_literals;
        const Scratch scratch;
        QCOMPARE(readTextFile(scratch.write("x", "[\0\x3D\xD8,\0\x42\xDE]\0"s)), "[\uFFFD,\uFFFD]");
        QCOMPARE(readTextFile(scratch.write("x", "[\0\x3D\xD8"s)), "[\uFFFD");
        QCOMPARE(readTextFile(scratch.write("x", "[\0]"s)), "[\uFFFD");
    }

    void namesWhatCannotBeRead() {
        const Scratch scratch;
        fs::resize_file(scratch.write("big", ""), (256 << 20) + 1);
        QVERIFY(errorOf([&] { readTextFile(scratch / "big"); }).endsWith("big: is larger than the limit of 256 MB"));
        QVERIFY(errorOf([&] { readTextFile(scratch / "absent"); }).contains("absent: cannot be read"));
        QVERIFY(errorOf([&] { readTextFile(scratch.folder()); }).contains("cannot be read"));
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
