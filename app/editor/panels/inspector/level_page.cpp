#include "editor/panels/inspector/level_page.h"

#include <algorithm>

#include "editor/files/file_dialogs.h"
#include "editor/panels/form/controls.h"
#include "editor/panels/form/settings_fields.h"
#include "fields/files.h"
#include "view/qt_conversions.h"

namespace ledge {
namespace {

constexpr int layerRowHeight = 22;
constexpr int mostLayerRowsShown = 6;

}  // namespace

LevelPage::LevelPage(Document& document)
    : FormPage(document),
      level_(addSection(tr("Level"))),
      art_(addSection(tr("Art"))),
      layers_(addSection(tr("Layers"))),
      list_(new QListWidget),
      raise_(addLayerButton("up", tr("Bring the layer forward"), [this] { moveLayer(1); })),
      lower_(addLayerButton("down", tr("Send the layer back"), [this] { moveLayer(-1); })),
      remove_(addLayerButton("close", tr("Remove the layer"), [this] { removeLayer(); })) {
    addLayerButton("add", tr("Add a background image"), [this] { addBackgroundImage(); });
    list_->setObjectName("layers");
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    layers_.addAboveRows(list_);
    connect(list_, &QListWidget::currentRowChanged, this, [this](int row) {
        layer_ = list_->count() - 1 - row;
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
    level_.present(settingsFields(fields, ""));
    art_.present(settingsFields(fields, "art."));
    layers_.present(settingsFields(fields, "art.layers." + std::to_string(layer_) + "."));
}

std::optional<Edit> LevelPage::editFor(const FieldEdit& edit) { return settingsEdit(document().settings(), edit); }

QToolButton* LevelPage::addLayerButton(const QString& icon, const QString& tip, const std::function<void()>& act) {
    QToolButton* button = makeIconButton(icon, tip);
    button->setObjectName("layer." + icon);
    layers_.addToHeading(button);
    connect(button, &QToolButton::clicked, this, act);
    return button;
}

void LevelPage::showLayers() {
    const std::vector<ArtLayer>& layers = document().settings().art->layers;
    const int count = static_cast<int>(layers.size());
    layer_ = std::min(std::max(layer_, 0), count - 1);

    const QSignalBlocker quiet(list_);
    list_->clear();
    for (auto layer = layers.rbegin(); layer != layers.rend(); ++layer) {
        const bool isTiles = std::holds_alternative<TileGrid>(layer->content);
        auto* item = new QListWidgetItem(QIcon(isTiles ? ":/icons/tiles.svg" : ":/icons/image.svg"),
                                         layer->name.empty() ? tr("Unnamed") : toQString(layer->name), list_);
        item->setSizeHint({0, layerRowHeight});
    }
    list_->setCurrentRow(count - 1 - layer_);
    list_->setFixedHeight(std::min(count, mostLayerRowsShown) * layerRowHeight + 2);
    list_->setVisible(count > 0);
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
