#include "editor/panels/form/form_page.h"

#include <QApplication>
#include <QScrollBar>
#include <algorithm>

#include "editor/panels/form/controls.h"
#include "editor/panels/form/text_box.h"
#include "fields/input_error.h"
#include "view/qt_conversions.h"

namespace ledge {
namespace {

QLabel* makeFootnote(const char* role, const char* name) {
    QLabel* label = makeLabel(role);
    label->setObjectName(name);
    label->setWordWrap(true);
    label->setAlignment(Qt::AlignTop);
    label->hide();
    return label;
}

}  // namespace

FormPage::FormPage(Document& document)
    : document_(document),
      layout_(makeColumn(this)),
      sections_(new QVBoxLayout(new QWidget)),
      scroll_(new QScrollArea),
      help_(makeFootnote("dim", "formHelp")),
      refusal_(makeFootnote("error", "formRefusal")) {
    sections_->setContentsMargins(8, 2, 4, 8);
    sections_->setSpacing(8);
    sections_->addStretch();
    scroll_->setWidget(sections_->parentWidget());
    scroll_->setWidgetResizable(true);
    scroll_->setFocusPolicy(Qt::ClickFocus);
    layout_->setSpacing(0);
    layout_->addWidget(scroll_, 1);
    layout_->addWidget(help_);
    layout_->addWidget(refusal_);
    help_->setFixedHeight(2 * fontMetrics().lineSpacing() + 10);
    help_->show();

    // New rows are laid out over several turns of the event loop, and each makes the page longer.
    connect(scroll_->verticalScrollBar(), &QScrollBar::rangeChanged, this, [this] {
        if (scrollTarget_) scrollTo(*scrollTarget_);
    });
    connect(scroll_->verticalScrollBar(), &QScrollBar::actionTriggered, this, [this] { scrollTarget_ = nullptr; });
    refreshTimer_.setSingleShot(true);
    connect(&refreshTimer_, &QTimer::timeout, this, [this] {
        if (isVisible()) refresh();
    });
    connect(qApp, &QApplication::focusChanged, help_, [this](const QWidget* /*before*/, const QWidget* now) {
        for (const QWidget* inside = isAncestorOf(now) ? now : nullptr; inside; inside = inside->parentWidget())
            if (const auto* row = qobject_cast<const FieldRow*>(inside)) explain(row->help());
    });
}

void FormPage::addHeader(QWidget* widget) { layout_->insertWidget(0, widget); }

FormSection& FormPage::addSection(const QString& title) {
    auto* section = new FormSection(title);
    sections_->insertWidget(sections_->count() - 1, section);
    connect(section, &FormSection::rowAdded, this, [this](FieldRow& row) {
        connect(&row, &FieldRow::edited, this, &FormPage::take);
        connect(&row, &FieldRow::refused, this, &FormPage::report);
        connect(&row, &FieldRow::hovered, this, [this, &row] { explain(row.help()); });
    });
    return *section;
}

void FormPage::refreshSoon() { refreshTimer_.start(0); }

void FormPage::scrollTo(const FormSection& section) {
    scrollTarget_ = &section;
    scroll_->verticalScrollBar()->setValue(section.y());
}

void FormPage::apply(Edit edit, Gesture gesture) { report(document_.apply(std::move(edit), gesture)); }

void FormPage::report(const std::optional<QString>& refusal) {
    refusal_->setText(refusal.value_or(QString()));
    refusal_->setVisible(refusal.has_value());
    help_->setVisible(!refusal);
    refreshSoon();  // a control may be showing what was refused
}

void FormPage::commitTyping() {
    if (auto* box = qobject_cast<TextBox*>(focusWidget())) box->commit();
}

void FormPage::showEvent(QShowEvent* /*event*/) {
    explain({});
    refreshSoon();
}

// In reading order. Qt's own order is that in which the rows happened to be made.
bool FormPage::focusNextPrevChild(bool next) {
    QList<QWidget*> stops = findChildren<QWidget*>();
    stops.removeIf(
        [](const QWidget* w) { return !w->isVisible() || !w->isEnabled() || !(w->focusPolicy() & Qt::TabFocus); });
    const auto placeOf = [this](const QWidget* widget) {
        const QPoint centre = widget->mapTo(this, widget->rect().center());
        return std::pair(centre.y(), centre.x());
    };
    std::sort(stops.begin(), stops.end(), [&](const QWidget* a, const QWidget* b) { return placeOf(a) < placeOf(b); });
    const qsizetype at = stops.indexOf(focusWidget());
    QWidget* target = at < 0 ? nullptr : stops.value(at + (next ? 1 : -1));
    if (!target) return QWidget::focusNextPrevChild(next);
    target->setFocus(next ? Qt::TabFocusReason : Qt::BacktabFocusReason);
    return true;
}

void FormPage::take(const FieldEdit& edit) {
    scrollTarget_ = nullptr;
    if (!edit.continues) gesture_ = document_.beginGesture();
    try {
        if (std::optional<Edit> made = editFor(edit)) apply(std::move(*made), gesture_);
        refreshSoon();
    } catch (const InputError& error) {
        // A cause reads on from the field's name, unless it is about the whole group that the field is in.
        const std::string& field = error.place().field;
        const bool readsOn = !edit.path.starts_with(field + ".");
        report(edit.label + (readsOn ? " " : ": ") + toQString(error.cause()) + '.');
    }
}

void FormPage::explain(const QString& help) {
    help_->setText(help.isEmpty() ? tr("Point at a field to see what it does. Blue ones differ from their defaults.")
                                  : help);
}

}  // namespace ledge
