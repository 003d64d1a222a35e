#include "editor/painting/paint_actions.h"

#include <QFile>
#include <array>

namespace ledge {
namespace {

constexpr std::array layersInOrder{TerrainLayer::behind, TerrainLayer::ground, TerrainLayer::front};

}  // namespace

PaintActions::PaintActions(EditContext& context, PaintState& state, CellCommands& cells)
    : context_(context), state_(state), cells_(cells) {
    addChoices();
    addFlips();
    addEdits();
    connect(&state, &PaintState::changed, this, [this] {
        if (state_.choices().method != PaintMethod::select) context_.selectCells({});
        refresh();
        emit context_.toolChanged();
    });
    connect(&state, &PaintState::terrainsChanged, &context, &EditContext::toolChanged);
    connect(&context, &EditContext::cellsChanged, this, &PaintActions::refresh);
    refresh();
}

QAction* PaintActions::actionFor(const QKeyEvent& event) const {
    Qt::KeyboardModifiers modifiers = event.modifiers() & ~Qt::KeypadModifier;
    if (event.key() >= Qt::Key_0 && event.key() <= Qt::Key_9)
        modifiers &= ~Qt::ShiftModifier;  // as on French keyboards
    const QKeySequence pressed(QKeyCombination(modifiers, static_cast<Qt::Key>(event.key())));
    for (const auto& [keys, action] : keys_) {
        if (keys != pressed) continue;
        // These two keys are left to the window when it has the better use for them: pasting objects, and the path.
        if (action == paste_ && !CellCommands::canPaste()) return nullptr;
        if (event.key() == Qt::Key_P && !context_.cells().empty()) return nullptr;
        return action->isEnabled() ? action : nullptr;
    }
    return nullptr;
}

QAction* PaintActions::add(const QString& name, const QString& text, const char* keys,
                           const std::function<void()>& run) {
    const QList<QKeySequence> listed = QKeySequence::listFromString(keys);
    const QString shown = listed.front().toString(QKeySequence::NativeText);
    auto* action = new QAction(text + '\t' + shown, this);
    action->setObjectName("paint." + name);
    action->setIconText(text);
    action->setToolTip(QString("%1 (%2)").arg(text, shown));
    if (const QString icon = ":/icons/paint-" + name + ".svg"; QFile::exists(icon)) action->setIcon(QIcon(icon));
    connect(action, &QAction::triggered, this, [this, run] {
        emit context_.toolRequested("paint");
        run();
    });
    for (const QKeySequence& key : listed) keys_.emplace_back(key, action);
    return action;
}

void PaintActions::addChoices() {
    const auto addMethod = [this](const QString& name, const QString& text, const char* keys) {
        const auto method = static_cast<PaintMethod>(methods_.size());
        methods_.append(add(name, text, keys, [this, method] {
            state_.change([method](PaintChoices& choices) { choices.method = method; });
        }));
    };
    addMethod("brush", tr("Brush"), "B");
    addMethod("rectangle", tr("Rectangle"), "P");
    addMethod("fill", tr("Fill"), "F");
    addMethod("eraser", tr("Eraser"), "E");
    addMethod("select", tr("Select Cells"), "R");
    addMethod("tile", tr("Change a Tile"), "T");

    const auto addShape = [this](const QString& name, const QString& text, const char* keys) {
        const auto shape = static_cast<BrushShape>(shapes_.size());
        shapes_.append(add(name, text, keys, [this, shape] { state_.chooseShape(shape); }));
    };
    addShape("solid", tr("Solid Ground"), "1");
    addShape("one-way", tr("One-way Tops"), "2");
    addShape("slope", tr("Slopes"), "3");
    addShape("spikes", tr("Spikes"), "4");
    addShape("ladder", tr("Ladders"), "5");
    addShape("art", tr("Art Only"), "6");

    const auto addLayer = [this](const QString& name, const QString& text, const QString& label, const char* keys) {
        const TerrainLayer layer = layersInOrder.at(static_cast<std::size_t>(layers_.size()));
        layers_.append(add(name, text, keys, [this, layer] {
            state_.change([layer](PaintChoices& choices) { choices.layer = layer; });
        }));
        layers_.back()->setIconText(label);
    };
    addLayer("behind", tr("Decoration Behind"), tr("Behind"), "7");
    addLayer("ground", tr("Ground Layer"), tr("Ground"), "8");
    addLayer("front", tr("Decoration in Front"), tr("Front"), "9");
    for (QAction* action : methods_ + shapes_ + layers_) action->setCheckable(true);
}

void PaintActions::addFlips() {
    flips_ = {
        add("flip-x", tr("Flip Left to Right"), "X; Ctrl+Shift+H", [this] { flip({CellFlip::x}); }),
        add("flip-y", tr("Flip Top to Bottom"), "Y; Ctrl+Shift+V", [this] { flip({CellFlip::y}); }),
        add("turn-left", tr("Turn Left"), "Shift+Z",
            [this] {
                flip({CellFlip::diagonal, CellFlip::y});
            }),
        add("turn-right", tr("Turn Right"), "Z",
            [this] {
                flip({CellFlip::diagonal, CellFlip::x});
            }),
    };
}

void PaintActions::addEdits() {
    const auto selecting = [this](void (CellCommands::*command)()) {
        return [this, command] {
            state_.change([](PaintChoices& choices) { choices.method = PaintMethod::select; });
            (cells_.*command)();
        };
    };
    needingCells_ = {
        add("cut", tr("Cut Cells"), "Ctrl+X",
            [this] {
                cells_.copy();
                cells_.erase(tr("Cut Cells"));
            }),
        add("copy", tr("Copy Cells"), "Ctrl+C", [this] { cells_.copy(); }),
        add("duplicate", tr("Duplicate Cells"), "Ctrl+D", [this] { cells_.duplicate(); }),
        add("delete", tr("Delete Cells"), "Del; Backspace", [this] { cells_.erase(tr("Delete Cells")); }),
    };
    paste_ = add("paste", tr("Paste Cells"), "Ctrl+V", selecting(&CellCommands::paste));
    edits_ = needingCells_;
    edits_.insert(2, paste_);
    edits_.append(add("all", tr("Select All Cells"), "Ctrl+A", selecting(&CellCommands::selectAll)));
}

void PaintActions::flip(const std::vector<CellFlip>& flips) {
    if (!context_.cells().empty()) return cells_.flip(flips);
    if (!state_.choices().brush.stamp)
        return emit context_.message(tr("Choose tiles or select cells first. A material finds its own direction."));
    state_.change([&](PaintChoices& choices) {
        for (const CellFlip flip : flips) choices.brush.stamp = flipped(*choices.brush.stamp, flip);
    });
}

void PaintActions::refresh() {
    const PaintChoices& choices = state_.choices();
    const std::optional<BrushShape> shape = choices.brushForLayer().shape;
    for (qsizetype i = 0; i < methods_.size(); ++i)
        methods_[i]->setChecked(choices.method == static_cast<PaintMethod>(i));
    for (qsizetype i = 0; i < shapes_.size(); ++i) shapes_[i]->setChecked(shape == static_cast<BrushShape>(i));
    for (qsizetype i = 0; i < layers_.size(); ++i)
        layers_[i]->setChecked(choices.layer == layersInOrder.at(static_cast<std::size_t>(i)));
    for (QAction* action : needingCells_) action->setEnabled(!context_.cells().empty());
}

}  // namespace ledge
