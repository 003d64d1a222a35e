#include "editor/panels/counters/counters_panel.h"

#include <QAbstractTableModel>
#include <QHeaderView>
#include <QPainter>
#include <algorithm>

#include "editor/files/messages.h"
#include "editor/panels/form/controls.h"
#include "editor/panels/inspector/clock_edits.h"
#include "editor/panels/inspector/name_lists.h"
#include "fields/input_error.h"
#include "sim/presence.h"
#include "view/palette.h"
#include "view/qt_conversions.h"

namespace ledge {

namespace {

/// A disc for a counter, and a ring for a clock.
QIcon swatchOf(const QColor& color, bool isClock) {
    constexpr int side = 64;  // px, enough for any screen's scale
    QPixmap picture(side, side);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(color, side / 8.0));
    painter.setBrush(isClock ? Qt::transparent : color);
    painter.drawEllipse(QPointF(side * 0.6, side * 0.5), side * 0.27, side * 0.27);
    painter.end();
    return picture;
}

}  // namespace

class CounterModel final : public QAbstractTableModel {
public:
    CounterModel(Workbench& workbench, QObject* parent)
        : QAbstractTableModel(parent),
          workbench_(workbench),
          document_(workbench.document()),
          playback_(workbench.playback()) {}

    void followNames() {
        std::size_t hash = document_.counters().hashOfNames();
        for (const auto& clock : document_.settings().clocks) hash = qHash(toQString(clock.first), hash);
        if (std::exchange(hashOfNames_, hash) == hash) return;
        beginResetModel();
        names_ = counterNamesIn(document_);
        endResetModel();
    }

    const std::string& nameAt(int row) const { return names_[static_cast<std::size_t>(row)]; }
    bool isClock(int row) const { return document_.settings().clocks.contains(nameAt(row)); }

    std::int64_t valueAt(int row) const {
        return sim::counterValue(playback_.frame().world, playback_.state(), sim::counterIdOf(nameAt(row)));
    }

    void setValue(int row, std::int64_t value) {
        value = std::max<std::int64_t>(value, 0);
        if (!isClock(row) && value != valueAt(row)) playback_.setCounter(nameAt(row), value);
    }

    int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(names_.size());
    }

    int columnCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : CountersPanel::moreColumn + 1;
    }

    Qt::ItemFlags flags(const QModelIndex& index) const override {
        const bool isEditable = index.column() == CountersPanel::nameColumn ||
                                (index.column() == CountersPanel::valueColumn && !isClock(index.row()));
        return isEditable ? Qt::ItemIsEnabled | Qt::ItemIsEditable : Qt::ItemIsEnabled;
    }

    QVariant data(const QModelIndex& index, int role) const override {
        const int row = index.row();
        const bool isName = index.column() == CountersPanel::nameColumn;
        const bool isValue = index.column() == CountersPanel::valueColumn;
        switch (role) {
            case Qt::DisplayRole:
                if (isName) return toQString(nameAt(row));
                if (isValue) return qlonglong{valueAt(row)};
                return isClock(row) ? "" : index.column() == CountersPanel::lessColumn ? "−" : "+";
            case Qt::EditRole:
                if (isName) return toQString(nameAt(row));
                return static_cast<uint>(std::min<std::int64_t>(valueAt(row), std::numeric_limits<int>::max()));
            case Qt::DecorationRole:
                return isName ? swatchOf(palette::ofCounter(nameAt(row)), isClock(row)) : QVariant();
            case Qt::ForegroundRole:
                return isName || (isValue && valueAt(row) > 0) ? palette::text : palette::dimText;
            case Qt::TextAlignmentRole:
                return isName ? QVariant() : static_cast<int>(Qt::AlignCenter);
            case Qt::ToolTipRole:
                return plainTip(tipFor(row, isName));
            default:
                return {};
        }
    }

    bool setData(const QModelIndex& index, const QVariant& value, int /*role*/) override {
        if (index.column() == CountersPanel::valueColumn) {
            setValue(index.row(), value.toLongLong());
        } else if (const std::string to = value.toString().trimmed().toStdString(); to != nameAt(index.row())) {
            // Later, since it resets this model while the view is still closing its text box.
            QMetaObject::invokeMethod(
                this, [this, from = nameAt(index.row()), to] { rename(from, to); }, Qt::QueuedConnection);
        }
        return true;
    }

private:
    QString tipFor(int row, bool isName) const {
        if (isName)
            return CountersPanel::tr("%1: click to select what uses it, or double-click to rename it")
                .arg(toQString(nameAt(row)));
        return isClock(row) ? CountersPanel::tr("A clock follows the time, and cannot be set")
                            : CountersPanel::tr("Sets it from the playhead on. The level does not change.");
    }

    void rename(const std::string& from, const std::string& to) {
        try {
            if (const auto refusal = document_.apply(counterRenaming(document_, from, to)))
                workbench_.showMessage(*refusal);
        } catch (const InputError& error) {
            workbench_.showMessage(CountersPanel::tr("Not renamed: %1").arg(QString::fromUtf8(error.what())));
        }
    }

    Workbench& workbench_;
    Document& document_;
    Playback& playback_;
    std::vector<std::string> names_;
    std::size_t hashOfNames_ = 0;
};

CountersPanel::CountersPanel(Workbench& workbench)
    : workbench_(workbench),
      model_(new CounterModel(workbench, this)),
      rows_(new QTableView),
      emptyNote_(makeLabel("dim", tr("No counters yet. Place a pickup, or drag a wire from a switch."))) {
    constexpr int rowHeight = 22;
    setObjectName("counters");
    rows_->setObjectName("counterRows");
    rows_->setModel(model_);
    rows_->setFocusPolicy(Qt::NoFocus);  // the keyboard may be steering the hero
    rows_->setSelectionMode(QTableView::NoSelection);
    rows_->setEditTriggers(QTableView::NoEditTriggers);
    rows_->setShowGrid(false);
    rows_->setWordWrap(false);
    rows_->setTextElideMode(Qt::ElideMiddle);
    rows_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    for (QHeaderView* header : {rows_->horizontalHeader(), rows_->verticalHeader()}) {
        header->hide();
        header->setMinimumSectionSize(rowHeight);
        header->setDefaultSectionSize(rowHeight);
    }
    rows_->horizontalHeader()->setSectionResizeMode(nameColumn, QHeaderView::Stretch);
    rows_->setColumnWidth(valueColumn, 2 * rowHeight);
    emptyNote_->setWordWrap(true);
    emptyNote_->setMargin(8);

    QVBoxLayout* column = makeColumn(this);
    column->addWidget(emptyNote_);
    column->addWidget(rows_, 1);

    connect(rows_, &QTableView::pressed, this, &CountersPanel::click);
    connect(rows_, &QTableView::doubleClicked, this,
            [this](const QModelIndex& index) { index.column() == nameColumn ? rows_->edit(index) : click(index); });
    connect(&workbench.document(), &Document::changed, this, &CountersPanel::followLevel);
    connect(&workbench.document(), &Document::wasReset, this, &CountersPanel::followLevel);
    connect(&workbench.playback(), &Playback::frameChanged, this, &CountersPanel::followPlayhead);
}

void CountersPanel::showEvent(QShowEvent* /*event*/) { followLevel(); }

void CountersPanel::followLevel() {
    if (!isVisible()) return;
    model_->followNames();
    emptyNote_->setVisible(model_->rowCount({}) == 0);
    rows_->viewport()->update();
}

// It repaints and does not tell the view that its data changed, which would undo what is being typed.
void CountersPanel::followPlayhead() {
    if (!isVisible()) return;
    std::vector<std::int64_t> values;
    for (int row = std::max(0, rows_->rowAt(0));
         row < model_->rowCount({}) && rows_->rowViewportPosition(row) < height(); ++row)
        values.push_back(model_->valueAt(row));
    if (std::exchange(valuesInSight_, values) != values) rows_->viewport()->update();
}

void CountersPanel::click(const QModelIndex& index) {
    const int row = index.row();
    if (index.column() == nameColumn) return selectUsersOf(model_->nameAt(row));
    if (model_->isClock(row)) return;
    if (index.column() == valueColumn) return rows_->edit(index);
    model_->setValue(row, model_->valueAt(row) + (index.column() == moreColumn ? 1 : -1));
}

void CountersPanel::selectUsersOf(const std::string& name) {
    const CounterUsers& users = workbench_.document().counters().usersOf(name);
    Ids ids;
    for (const auto* objects : {&users.sources, &users.readers})
        for (const Object* object : *objects) ids.push_back(object->id);
    workbench_.selection().set(workbench_.document().inDrawOrder(ids));
}

}  // namespace ledge
