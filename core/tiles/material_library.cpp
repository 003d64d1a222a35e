#include "tiles/material_library.h"

#include <algorithm>
#include <array>
#include <ledge/error.h>

#include "tiles/tile_chooser.h"

namespace ledge {
namespace {

struct EmbeddedMaterial {
    std::string_view name;
    std::string_view text;
    std::string_view sheet;
};

constexpr std::array embeddedMaterials = {
#include "built_in_materials.inc"
};

constexpr auto embeddedNames = [] {
    std::array<std::string_view, embeddedMaterials.size()> names;
    for (std::size_t i = 0; i < names.size(); ++i) names[i] = embeddedMaterials[i].name;
    return names;
}();

std::string sheetNameOf(const EmbeddedMaterial& embedded) { return ':' + std::string(embedded.name) + ".png"; }

std::shared_ptr<const LoadedMaterial> withChooser(LoadedMaterial loaded) {
    loaded.chooser = std::make_shared<const TileChooser>(loaded.material);
    return std::make_shared<const LoadedMaterial>(std::move(loaded));
}

std::shared_ptr<const LoadedMaterial> builtInNamed(std::string_view name) {
    static const auto all = [] {
        std::map<std::string_view, std::shared_ptr<const LoadedMaterial>> parsed;
        for (const EmbeddedMaterial& embedded : embeddedMaterials) {
            LoadedMaterial loaded{std::string(embedded.name)};
            loaded.material = parseMaterial(embedded.text, loaded.name);
            loaded.material.image = sheetNameOf(embedded);
            parsed[embedded.name] = withChooser(std::move(loaded));
        }
        return parsed;
    }();
    return all.at(name.empty() ? embeddedNames.front() : name);
}

std::shared_ptr<const LoadedMaterial> readMaterialFile(const std::filesystem::path& folder, const std::string& name,
                                                       const FileSource& source) {
    LoadedMaterial loaded{name, source.resolve(folder, name)};
    try {
        loaded.material = parseMaterial(source.readText(loaded.file), loaded.file.string());
    } catch (const Error& error) {
        loaded.error = error.what();
        return std::make_shared<const LoadedMaterial>(std::move(loaded));
    }
    loaded.material.image = source.relative(folder, source.resolve(loaded.file.parent_path(), loaded.material.image));
    return withChooser(std::move(loaded));
}

}  // namespace

std::span<const std::string_view> builtInMaterials() { return embeddedNames; }

bool isBuiltInMaterial(std::string_view name) {
    return name.empty() || std::find(embeddedNames.begin(), embeddedNames.end(), name) != embeddedNames.end();
}

std::string_view builtInSheet(std::string_view image) {
    if (!image.starts_with(':')) return {};
    for (const EmbeddedMaterial& embedded : embeddedMaterials)
        if (image == sheetNameOf(embedded)) return embedded.sheet;
    return {};
}

MaterialLibrary::MaterialLibrary(std::filesystem::path folder, SharedFiles source)
    : folder_(std::move(folder)), source_(std::move(source)) {}

std::shared_ptr<const LoadedMaterial> MaterialLibrary::find(const std::string& name) const {
    const std::scoped_lock lock(mutex_);
    auto& held = loaded_[name.empty() ? std::string(embeddedNames.front()) : name];
    if (!held) held = isBuiltInMaterial(name) ? builtInNamed(name) : readMaterialFile(folder_, name, *source_);
    return held;
}

std::vector<std::shared_ptr<const LoadedMaterial>> MaterialLibrary::loaded() const {
    const std::scoped_lock lock(mutex_);
    std::vector<std::shared_ptr<const LoadedMaterial>> all;
    all.reserve(loaded_.size());
    for (const auto& entry : loaded_) all.push_back(entry.second);
    return all;
}

bool MaterialLibrary::refresh() {
    const std::scoped_lock lock(mutex_);
    bool changed = false;
    for (auto& [name, held] : loaded_) {
        if (held->file.empty()) continue;
        auto fresh = readMaterialFile(folder_, name, *source_);
        if (fresh->material == held->material && fresh->error == held->error) continue;
        held = std::move(fresh);
        changed = true;
    }
    return changed;
}

void MaterialLibrary::put(const std::string& name, Material material) {
    const std::scoped_lock lock(mutex_);
    loaded_[name] = withChooser({.name = name, .material = std::move(material)});
}

}  // namespace ledge
