#include "editor/panels/inspector/level_page.h"

#include <algorithm>
#include <array>

#include "editor/panels/form/controls.h"
#include "editor/panels/form/settings_fields.h"
#include "editor/panels/inspector/clock_edits.h"
#include "editor/panels/inspector/picture_icon.h"
#include "editor/pictures/picture_dialog.h"
#include "editor/scenery/background_edits.h"
#include "editor/workbench/own_tool.h"
#include "view/qt_conversions.h"

namespace ledge {
namespace {

constexpr int listRowHeight = 22;
constexpr int mostListRowsShown = 6;

QListWidget* addListTo(FormSection& section, const char* name) {
    auto* list = new QListWidget;
    list->setObjectName(name);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    section.addAboveRows(list);
    return list;
}

void fitToRows(QListWidget& list) {
    for (int row = 0; row < list.count(); ++row) list.item(row)->setSizeHint({0, listRowHeight});
    list.setFixedHeight(std::min(list.count(), mostListRowsShown) * listRowHeight + 2);
    list.setVisible(list.count() > 0);
}

bool hasParallax(const Art& art) {
    return std::ranges::any_of(art.layers, [](const ArtLayer& layer) { return layer.parallax != Vec2{1, 1}; });
}

/// What is changed most comes first.
ShownFields layerFields(const std::vector<FieldState>& all, int layer) {
    static constexpr std::array<std::string_view, 7> first{"image",   "parallax", "repeatX", "repeatY",
                                                           "inFront", "scale",    "offset"};
    ShownFields fields = settingsFields(all, "art.layers." + std::to_string(layer) + ".");
    std::ranges::stable_sort(fields, {},
                             [](const ShownField& field) { return std::ranges::find(first, field.state.info->key); });
    return fields;
}

}  // namespace

LevelPage::LevelPage(Workbench& workbench)
    : FormPage(workbench.document()),
      workbench_(workbench),
      level_(addSection(workbench.editsPrefab() ? tr("Prefab") : tr("Level"))),
      art_(addSection(tr("Art"))),
      layers_(addSection(tr("Layers"))),
      clocks_(addSection(tr("Clocks"))),
      properties_(addSection(tr("Properties"))),
      clockList_(addListTo(clocks_, "clocks")),
      removeClock_(addButton(clocks_, "clock.close", tr("Remove the clock"), [this] { removeClock(); })),
      layerList_(addListTo(layers_, "layers")),
      toolAction_(
          addOwnTool(workbench, "background", tr("Background"), tool_, workbench.images(), [this] { return layer_; })) {
    addLayerButtons();
    addButton(clocks_, "clock.add", tr("Add a clock, which conditions can read"), [this] { addClock(); });
    connect(clockList_, &QListWidget::currentTextChanged, this, [this](const QString& name) {
        clock_ = name.toStdString();
        refreshSoon();
    });
    connect(layerList_, &QListWidget::currentRowChanged, this, [this](int row) {
        layer_ = layerList_->count() - 1 - row;
        refreshSoon();
    });
    connect(layerList_, &QListWidget::itemPressed, this, [this] { showHandles(true); });
    connect(&document(), &Document::changed, this, [this](const Change& change) {
        if (change.settings) refreshSoon();
    });
    connect(&document(), &Document::wasReset, this, [this] {
        showHandles(false);
        report({});
    });
    connect(&workbench.selection(), &Selection::changed, this, [this] {
        if (!workbench_.selection().ids().empty()) showHandles(false);
    });
    connect(&workbench.images(), &ImageCache::changed, this, &LevelPage::refreshSoon);
}

void LevelPage::addBackgroundImage() {
    const PictureRequest request{.title = tr("Add a Background"), .crops = false};
    if (const auto picture = choosePicture(*window(), document(), workbench_.levelFile(), request))
        applyWithBackground({tr("Add Background Image")}, picture->image);
}

void LevelPage::makeBackgroundOf(const std::string& id) {
    applyWithBackground({.text = tr("Make Background"), .remove = {id}}, document().find(id)->look.image);
}

void LevelPage::applyWithBackground(Edit edit, const std::string& image) {
    layer_ = addBackground(edit.settings.emplace(document().settings()), image, workbench_.images());
    apply(std::move(edit));
    showHandles(true);
    scrollTo(layers_);
}

void LevelPage::refresh() {
    const std::vector<FieldState> fields = fieldsOf(document().settings());
    showLayers(fields);
    showClocks();
    ShownFields plain;
    ShownFields properties;
    for (ShownField& field : settingsFields(fields, ""))
        if (field.state.info->type != FieldType::named)
            (hasOwnKeys(*field.state.info) ? properties : plain).push_back(std::move(field));
    const bool isPrefab = workbench_.editsPrefab();
    if (isPrefab) std::erase_if(plain, [](const ShownField& field) { return field.state.path != "name"; });
    level_.present(plain);
    properties_.present(properties);
    ShownFields art = settingsFields(fields, "art.");
    if (!hasParallax(*document().settings().art))
        std::erase_if(art, [](const ShownField& field) { return field.state.path == "art.parallaxOrigin"; });
    art_.present(art);
    if (!isPrefab) return;
    art_.hide();
    layers_.hide();
}

std::optional<Edit> LevelPage::editFor(const FieldEdit& edit) {
    const LevelSettings& settings = document().settings();
    if (!edit.path.starts_with(clockPath)) return settingsEdit(settings, edit);
    if (!settings.clocks.contains(clock_)) return std::nullopt;
    if (edit.path != clockNamePath) return clockFieldEdit(settings, clock_, edit);

    const Value typed = edit.change({});
    const std::string name = typed.isText() ? typed.text() : "";
    apply(counterRenaming(document(), clock_, name));
    if (!document().settings().clocks.contains(clock_)) clock_ = name;
    return std::nullopt;
}

QToolButton* LevelPage::addButton(FormSection& section, const QString& name, const QString& tip,
                                  const std::function<void()>& act) {
    QToolButton* button = makeIconButton(name.section('.', 1), tip);
    button->setObjectName(name);
    section.addToHeading(button);
    connect(button, &QToolButton::clicked, this, act);
    return button;
}

void LevelPage::showClocks() {
    const std::map<std::string, CounterClock>& clocks = document().settings().clocks;
    if (!clocks.contains(clock_)) clock_ = clocks.empty() ? "" : clocks.begin()->first;

    const QSignalBlocker quiet(clockList_);
    clockList_->clear();
    for (const auto& clock : clocks) {
        clockList_->addItem(toQString(clock.first));
        if (clock.first == clock_) clockList_->setCurrentRow(clockList_->count() - 1);
    }
    fitToRows(*clockList_);
    removeClock_->setEnabled(!clocks.empty());
    clocks_.present(clockFields(document().settings(), clock_));
}

void LevelPage::addClock() {
    LevelSettings settings = document().settings();
    clock_ = document().freshCounterName("clock");
    settings.clocks[clock_] = {};
    apply({.text = tr("Add Clock"), .settings = std::move(settings)});
}

void LevelPage::removeClock() {
    LevelSettings settings = document().settings();
    settings.clocks.erase(clock_);
    apply({.text = tr("Remove Clock"), .settings = std::move(settings)});
}

void LevelPage::addLayerButtons() {
    handles_ = addButton(layers_, "layer.move", tr("Move and scale the background on the canvas"),
                         [this] { showHandles(!toolAction_.isChecked()); });
    handles_->setCheckable(true);
    connect(&toolAction_, &QAction::toggled, handles_, &QToolButton::setChecked);
    fit_ = addButton(layers_, "layer.fit", tr("Fit the background to the camera"), [this] { fitLayer(); });
    raise_ = addButton(layers_, "layer.up", tr("Bring the layer forward"), [this] { moveLayer(1); });
    lower_ = addButton(layers_, "layer.down", tr("Send the layer back"), [this] { moveLayer(-1); });
    remove_ = addButton(layers_, "layer.close", tr("Remove the layer"), [this] { removeLayer(); });
    addButton(layers_, "layer.add", tr("Add a background"), [this] { addBackgroundImage(); });
    addFirst_ = new QPushButton(tr("Add a Background…"));
    addFirst_->setFocusPolicy(Qt::TabFocus);
    layers_.addAboveRows(addFirst_);
    connect(addFirst_, &QPushButton::clicked, this, &LevelPage::addBackgroundImage);
}

void LevelPage::showLayers(const std::vector<FieldState>& fields) {
    const std::vector<ArtLayer>& layers = document().settings().art->layers;
    const int count = static_cast<int>(layers.size());
    layer_ = std::min(std::max(layer_, 0), count - 1);

    const QSignalBlocker quiet(layerList_);
    layerList_->clear();
    for (auto layer = layers.rbegin(); layer != layers.rend(); ++layer) {
        const auto* backdrop = std::get_if<Backdrop>(&layer->content);
        const QIcon icon = backdrop ? pictureIcon({backdrop->image}, workbench_.images()) : QIcon(":/icons/tiles.svg");
        new QListWidgetItem(icon.isNull() ? QIcon(":/icons/warning.svg") : icon,
                            layer->name.empty() ? tr("Unnamed") : toQString(layer->name), layerList_);
    }
    layerList_->setCurrentRow(count - 1 - layer_);
    fitToRows(*layerList_);
    raise_->setEnabled(layer_ + 1 < count);
    lower_->setEnabled(layer_ > 0);
    remove_->setEnabled(count > 0);
    addFirst_->setVisible(count == 0);

    const Backdrop* backdrop = backdropAt(document().settings(), layer_);
    for (QToolButton* button : {handles_, fit_}) button->setEnabled(backdrop != nullptr);
    if (!backdrop) showHandles(false);
    ShownFields shown = layerFields(fields, layer_);
    if (backdrop) {
        shown.front().picture = pictureIcon({backdrop->image}, workbench_.images());
        shown.front().choose = [this] { chooseLayerImage(); };
    }
    layers_.present(shown);
    workbench_.repaintCanvas();
}

void LevelPage::chooseLayerImage() {
    const Backdrop* backdrop = backdropAt(document().settings(), layer_);
    if (!backdrop) return;
    const PictureRequest request{tr("Choose a Background"), {backdrop->image}, false};
    if (const auto picture = choosePicture(*window(), document(), workbench_.levelFile(), request))
        take({"art.layers." + std::to_string(layer_) + ".image", tr("Image"), changeTo(picture->image)});
}

void LevelPage::showHandles(bool shown) {
    EditContext& context = workbench_.editContext();
    if (shown && backdropAt(document().settings(), layer_)) {
        toolAction_.trigger();
        context.canvas().setFocus();
    } else if (toolAction_.isChecked()) {
        emit context.toolRequested("select");
    }
}

void LevelPage::fitLayer() {
    LevelSettings settings = document().settings();
    if (!backdropAt(settings, layer_)) return;
    fitBackground(settings, layer_, workbench_.images());
    apply({.text = tr("Fit Background"), .settings = std::move(settings)});
}

void LevelPage::moveLayer(int by) {
    changeLayers(tr("Reorder Layers"), [&](std::vector<ArtLayer>& layers) {
        const int to = layer_ + by;
        if (std::min(layer_, to) < 0 || std::max(layer_, to) >= std::ssize(layers)) return;
        std::swap(layers[layer_], layers[to]);
        layer_ = to;
    });
}

void LevelPage::removeLayer() {
    changeLayers(tr("Remove Layer"), [&](std::vector<ArtLayer>& layers) {
        if (layer_ >= 0 && layer_ < std::ssize(layers)) layers.erase(layers.begin() + layer_);
    });
}

void LevelPage::changeLayers(const QString& text, const std::function<void(std::vector<ArtLayer>&)>& change) {
    LevelSettings settings = document().settings();
    changeArt(settings, [&](Art& art) { change(art.layers); });
    apply({.text = text, .settings = std::move(settings)});
}

}  // namespace ledge
