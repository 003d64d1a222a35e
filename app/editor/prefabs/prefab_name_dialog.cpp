#include "editor/prefabs/prefab_name_dialog.h"

#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QRegularExpression>
#include <QStyle>

#include "editor/files/messages.h"
#include "level/prefabs/prefab.h"
#include "view/qt_conversions.h"

namespace ledge {
namespace {

constexpr int longestPrefabName = 60;  // letters, which leaves any file system room for the suffix
constexpr int folderLabelWidth = 280;  // px

/// "key-and-door" for "Key and door!". It is safe as a file's name on any system, and as an id.
QString fileStemFor(const QString& name) {
    static const QRegularExpression gaps(R"([^\p{L}\p{M}\p{N}_]+)");
    return name.toLower().split(gaps, Qt::SkipEmptyParts).join('-');
}

}  // namespace

PrefabNameDialog::PrefabNameDialog(QWidget& parent, const QString& title, const QString& name,
                                   std::filesystem::path folder)
    : QDialog(&parent),
      folder_(std::move(folder)),
      name_(new QLineEdit(name)),
      folderLabel_(new QLabel),
      fileLabel_(new QLabel) {
    setWindowTitle(title);
    name_->setObjectName("name");
    name_->setMaxLength(longestPrefabName);
    for (int number = 2; isTaken(); ++number)
        name_->setText(QString("%1 %2").arg(name.left(longestPrefabName / 2)).arg(number));
    name_->selectAll();
    folderLabel_->setTextFormat(Qt::PlainText);
    folderLabel_->setMinimumWidth(folderLabelWidth);
    fileLabel_->setObjectName("file");
    fileLabel_->setTextFormat(Qt::PlainText);
    fileLabel_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

    auto* change = new QPushButton(tr("&Change…"));
    change->setAutoDefault(false);
    auto* folderRow = new QHBoxLayout;
    folderRow->addWidget(folderLabel_, 1);
    folderRow->addWidget(change);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Save | QDialogButtonBox::Cancel);
    accept_ = buttons->button(QDialogButtonBox::Save);
    auto* form = new QFormLayout(this);
    form->addRow(tr("&Name"), name_);
    form->addRow(tr("Folder"), folderRow);
    form->addRow(tr("File"), fileLabel_);
    form->addRow(buttons);

    connect(name_, &QLineEdit::textChanged, this, &PrefabNameDialog::showFile);
    connect(change, &QPushButton::clicked, this, &PrefabNameDialog::chooseFolder);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons, &QDialogButtonBox::accepted, this, [this] { isTaken() ? showFile() : accept(); });
    showFile();
}

std::filesystem::path PrefabNameDialog::file() const {
    return folder_ / toPath(fileStemFor(name()) + toQString(prefabSuffix));
}

void PrefabNameDialog::chooseFolder() {
    const QString chosen = QFileDialog::getExistingDirectory(this, tr("Folder for the Prefab"), fromPath(folder_));
    if (!chosen.isEmpty()) folder_ = toPath(chosen);
    showFile();
}

void PrefabNameDialog::showFile() {
    const QString fileName = fromPath(file().filename());
    const QString refusal = fileStemFor(name()).isEmpty() ? tr("The name needs a letter or a digit.")
                            : isTaken()                   ? tr("%1 exists. Choose another name.").arg(fileName)
                                                          : QString();
    folderLabel_->setText(fontMetrics().elidedText(fromPath(folder_), Qt::ElideLeft, folderLabelWidth));
    folderLabel_->setToolTip(plainTip(fromPath(folder_)));
    fileLabel_->setText(refusal.isEmpty() ? fileName : refusal);
    fileLabel_->setProperty("role", refusal.isEmpty() ? "dim" : "error");
    fileLabel_->style()->polish(fileLabel_);
    accept_->setEnabled(refusal.isEmpty());
}

bool PrefabNameDialog::isTaken() const {
    std::error_code unreadable;  // writing will say so
    return !fileStemFor(name()).isEmpty() &&
           std::filesystem::exists(std::filesystem::symlink_status(file(), unreadable));
}

}  // namespace ledge
