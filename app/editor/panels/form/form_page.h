#pragma once

#include <QScrollArea>
#include <QTimer>

#include "editor/document/document.h"
#include "editor/panels/form/form_section.h"

namespace ledge {

/// A scrolling page of sections that edits the document, over a line that explains the field in hand or says why an
/// edit was refused.
class FormPage : public QWidget {
    Q_OBJECT

public:
    explicit FormPage(Document& document);

protected:
    /// Shows what the document holds.
    virtual void refresh() = 0;
    /// May throw an `InputError`. Empty if there is nothing to apply, as when the user cancelled.
    virtual std::optional<Edit> editFor(const FieldEdit& edit) = 0;

    Document& document() const { return document_; }
    /// Above the sections, where it does not scroll.
    void addHeader(QWidget* widget);
    FormSection& addSection(const QString& title);

    /// Once for any number of calls, and not while the page is out of sight.
    void refreshSoon();
    /// Scrolls to the top of the section, and stays there as it fills until the user scrolls or edits.
    void scrollTo(const FormSection& section);
    /// As if a row had asked for it.
    void take(const FieldEdit& edit);
    /// Says why if it is refused.
    void apply(Edit edit, Gesture gesture = Gesture::none);
    /// It stays until the next edit, or `report({})`.
    void report(const std::optional<QString>& refusal);
    void commitTyping();

    void showEvent(QShowEvent* event) override;
    bool focusNextPrevChild(bool next) override;

private:
    void explain(const QString& help);

    Document& document_;
    QVBoxLayout* layout_;
    QVBoxLayout* sections_;
    QScrollArea* scroll_;
    const FormSection* scrollTarget_ = nullptr;
    QLabel* help_;
    QLabel* refusal_;
    QTimer refreshTimer_;
    Gesture gesture_ = Gesture::none;
};

}  // namespace ledge
