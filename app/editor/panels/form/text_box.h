#pragma once

#include <QLineEdit>

#include "editor/panels/form/shown_field.h"

namespace ledge {

/// A line of text that counts once the user presses Enter or leaves it. Esc takes the typing back. Both keys let go
/// of the keyboard.
class TextBox : public QLineEdit {
    Q_OBJECT

public:
    explicit TextBox(QWidget* parent = nullptr);

    /// It does not disturb typing that is under way.
    void present(const QString& text, const QString& placeholder = {});
    /// Dim words inside the box: what the value is, and its unit.
    void setCaptions(const QString& before, const QString& after);
    /// With a list of names, it takes no typing: a click, Down or Space opens the list.
    void offer(NameList names);
    void openList();
    void commit();

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

signals:
    void committed(const QString& text);
    void picked(const QString& name);
    /// Up is 1 and Down is -1; ten times that with Shift.
    void stepped(int steps);

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void showPresented();
    bool opensList(const QKeyEvent& event) const;

    QString presented_;
    QString before_;
    QString after_;
    NameList names_;
    QAction* arrow_ = nullptr;
    bool focusedByClick_ = false;
};

}  // namespace ledge
