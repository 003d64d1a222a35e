#include "editor/panels/inspector/level_page.h"

#include <algorithm>

#include "editor/files/file_dialogs.h"
#include "editor/panels/form/controls.h"
#include "editor/panels/form/settings_fields.h"
#include "editor/panels/inspector/clock_edits.h"
#include "fields/files.h"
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

}  // namespace

LevelPage::LevelPage(Document& document)
    : FormPage(document),
      level_(addSection(tr("Level"))),
      clocks_(addSection(tr("Clocks"))),
      art_(addSection(tr("Art"))),
      layers_(addSection(tr("Layers"))),
      properties_(addSection(tr("Properties"))),
      clockList_(addListTo(clocks_, "clocks")),
      removeClock_(addButton(clocks_, "clock.close", tr("Remove the clock"), [this] { removeClock(); })),
      layerList_(addListTo(layers_, "layers")),
      raise_(addButton(layers_, "layer.up", tr("Bring the layer forward"), [this] { moveLayer(1); })),
      lower_(addButton(layers_, "layer.down", tr("Send the layer back"), [this] { moveLayer(-1); })),
      remove_(addButton(layers_, "layer.close", tr("Remove the layer"), [this] { removeLayer(); })) {
    addButton(layers_, "layer.add", tr("Add a background image"), [this] { addBackgroundImage(); });
    addButton(clocks_, "clock.add", tr("Add a clock, which conditions can read"), [this] { addClock(); });
    connect(clockList_, &QListWidget::currentTextChanged, this, [this](const QString& name) {
        clock_ = name.toStdString();
        refreshSoon();
    });
    connect(layerList_, &QListWidget::currentRowChanged, this, [this](int row) {
        layer_ = layerList_->count() - 1 - row;
        refreshSoon();
    });
    connect(&document, &Document::changed, this, [this](const Change& change) {
        if (change.settings) refreshSoon();
    });
    connect(&document, &Document::wasReset, this, [this] { report({}); });
}

void LevelPage::addBackgroundImage() {
    const std::optional<std::filesystem::path> image = chooseImage(*window(), document().folder());
    if (!image) return;
    const ArtLayer added{.name = image->stem().string(),
                         .content = Backdrop{.image = relativePath(document().folder(), *image), .repeatX = true},
                         .offset = document().settings().bounds.topLeft(),
                         .parallax = {0.5, 1}};
    changeLayers(tr("Add Background Image"), [&](std::vector<ArtLayer>& layers) {
        const auto place = std::find_if(layers.begin(), layers.end(), [](const ArtLayer& layer) {
            return layer.inFront || std::holds_alternative<TileGrid>(layer.content);
        });
        layer_ = static_cast<int>(place - layers.begin());
        layers.insert(place, added);
    });
}

void LevelPage::refresh() {
    const std::vector<FieldState> fields = fieldsOf(document().settings());
    showLayers();
    showClocks();
    ShownFields plain;
    ShownFields properties;
    for (ShownField& field : settingsFields(fields, ""))
        if (field.state.info->type != FieldType::named)
            (hasOwnKeys(*field.state.info) ? properties : plain).push_back(std::move(field));
    level_.present(plain);
    properties_.present(properties);
    art_.present(settingsFields(fields, "art."));
    layers_.present(settingsFields(fields, "art.layers." + std::to_string(layer_) + "."));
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

void LevelPage::showLayers() {
    const std::vector<ArtLayer>& layers = document().settings().art->layers;
    const int count = static_cast<int>(layers.size());
    layer_ = std::min(std::max(layer_, 0), count - 1);

    const QSignalBlocker quiet(layerList_);
    layerList_->clear();
    for (auto layer = layers.rbegin(); layer != layers.rend(); ++layer) {
        const bool isTiles = std::holds_alternative<TileGrid>(layer->content);
        new QListWidgetItem(QIcon(isTiles ? ":/icons/tiles.svg" : ":/icons/image.svg"),
                            layer->name.empty() ? tr("Unnamed") : toQString(layer->name), layerList_);
    }
    layerList_->setCurrentRow(count - 1 - layer_);
    fitToRows(*layerList_);
    raise_->setEnabled(layer_ + 1 < count);
    lower_->setEnabled(layer_ > 0);
    remove_->setEnabled(count > 0);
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
    Art art = *settings.art;
    change(art.layers);
    settings.art = std::make_shared<const Art>(std::move(art));
    apply({.text = text, .settings = std::move(settings)});
}

}  // namespace ledge
