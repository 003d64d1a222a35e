#pragma once

#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <filesystem>

namespace ledge {

/// Asks what a new prefab is called, and shows the file that follows from that. It accepts no file that exists.
class PrefabNameDialog : public QDialog {
    Q_OBJECT

public:
    PrefabNameDialog(QWidget& parent, const QString& title, const QString& name, std::filesystem::path folder);

    QString name() const { return name_->text().simplified(); }
    std::filesystem::path file() const;

private:
    void chooseFolder();
    void showFile();
    bool isTaken() const;

    std::filesystem::path folder_;
    QLineEdit* name_;
    QLabel* folderLabel_;
    QLabel* fileLabel_;
    QPushButton* accept_ = nullptr;
};

}  // namespace ledge
