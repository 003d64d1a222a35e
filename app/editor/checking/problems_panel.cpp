#include "editor/checking/problems_panel.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <utility>

#include "editor/files/messages.h"
#include "view/palette.h"
#include "view/qt_conversions.h"

namespace ledge {
namespace {

class ProblemsModel final : public QAbstractTableModel {
public:
    enum Column { objectColumn, messageColumn, codeColumn, columns };

    ProblemsModel(const ProblemWatch& watch, QObject* parent)
        : QAbstractTableModel(parent), problems_(watch.problems()) {
        connect(&watch, &ProblemWatch::changed, this, [this] {
            beginResetModel();
            endResetModel();
        });
    }

    int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(problems_.size());
    }
    int columnCount(const QModelIndex& /*parent*/) const override { return columns; }

    QVariant data(const QModelIndex& index, int role) const override {
        if (!index.isValid() || index.row() >= std::ssize(problems_)) return {};
        const Problem& problem = problems_[index.row()];
        if (role == Qt::DisplayRole) return textOf(problem, index.column());
        if (role == Qt::ToolTipRole) return plainTip(textOf(problem, index.column()));
        if (role == Qt::DecorationRole && index.column() == objectColumn) return iconOf(problem);
        if (role == Qt::ForegroundRole && index.column() == codeColumn) return palette::dimText;
        return {};
    }

private:
    static QString textOf(const Problem& problem, int column) {
        if (column == codeColumn) return toQString(nameOf(problem.code));
        if (column == objectColumn)
            return problem.object.empty() ? ProblemsPanel::tr("Level") : toQString(problem.object);
        const QString message = toQString(problem.message);
        return message.left(1).toUpper() + message.mid(1);
    }

    const Problems& problems_;
};

int widestCodeIn(const QFontMetrics& font) {
    int widest = 0;
    for (int code = 0; code <= static_cast<int>(ProblemCode::unknownKey); ++code)
        widest = std::max(widest, font.horizontalAdvance(toQString(nameOf(static_cast<ProblemCode>(code)))));
    return widest;
}

}  // namespace

QIcon iconOf(const Problem& problem) { return QIcon(problem.isError() ? ":/icons/error.svg" : ":/icons/warning.svg"); }

ProblemsPanel::ProblemsPanel(const ProblemWatch& watch, QWidget* parent) : QTreeView(parent), watch_(watch) {
    setObjectName("problemList");
    setAccessibleName(tr("Problems"));
    setModel(new ProblemsModel(watch, this));
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setHeaderHidden(true);
    setFrameShape(QFrame::NoFrame);
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(ProblemsModel::messageColumn, QHeaderView::Stretch);
    header()->resizeSection(ProblemsModel::objectColumn, 24 * fontMetrics().averageCharWidth());
    header()->resizeSection(ProblemsModel::codeColumn, widestCodeIn(fontMetrics()) + fontMetrics().height());
    connect(this, &QTreeView::clicked, this, &ProblemsPanel::choose);
}

void ProblemsPanel::setMayLackSome(bool may) {
    if (std::exchange(mayLackSome_, may) != may) viewport()->update();
}

void ProblemsPanel::paintEvent(QPaintEvent* event) {
    QTreeView::paintEvent(event);
    if (!watch_.problems().empty()) return;
    QPainter painter(viewport());
    painter.setPen(palette::dimText);
    painter.drawText(viewport()->rect(), Qt::AlignCenter,
                     mayLackSome_ ? tr("No problems found so far") : tr("No problems found"));
}

void ProblemsPanel::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) return choose(currentIndex());
    QTreeView::keyPressEvent(event);
}

void ProblemsPanel::choose(const QModelIndex& index) {
    if (index.isValid()) emit chosen(watch_.problems()[index.row()]);
}

}  // namespace ledge
