#pragma once

#include <SDL.h>
#include <cmath>
#include <filesystem>
#include <ledge/ledge.h>
#include <map>
#include <png.h>
#include <string>
#include <vector>

/// Draws terrains from their PNG sheets. Its textures go with the renderer.
class TileDrawer {
public:
    TileDrawer(SDL_Renderer* renderer, const std::filesystem::path& levelFolder)
        : renderer_(renderer), art_(levelFolder) {}

    void draw(const ledge::ObjectView& terrain, const ledge::Rect& camera, double seconds) {
        for (const ledge::TileView& tile : art_.tilesOf(terrain, camera, seconds)) {
            // SDL flips and then turns, so a diagonal flip is a mirror image turned by a quarter.
            const bool flipX = tile.flipDiagonal ? tile.flipY : tile.flipX;
            const bool flipY = tile.flipDiagonal ? !tile.flipX : tile.flipY;
            const auto flip =
                static_cast<SDL_RendererFlip>((flipX ? SDL_FLIP_HORIZONTAL : 0) | (flipY ? SDL_FLIP_VERTICAL : 0));
            const ledge::Vec2 size = tile.flipDiagonal ? ledge::Vec2{tile.box.height, tile.box.width} : tile.box.size();
            const ledge::Vec2 corner =
                tile.box.centre() - size / 2 - ledge::Vec2{std::round(camera.left), std::round(camera.top)};
            const SDL_FRect target = {static_cast<float>(corner.x), static_cast<float>(corner.y),
                                      static_cast<float>(size.x), static_cast<float>(size.y)};
            const SDL_Rect crop = {static_cast<int>(tile.crop.left), static_cast<int>(tile.crop.top),
                                   static_cast<int>(tile.crop.width), static_cast<int>(tile.crop.height)};

            if (SDL_Texture* texture = textureOf(tile.image)) {
                SDL_SetTextureAlphaMod(texture, static_cast<Uint8>(terrain.look().opacity * 255));
                SDL_RenderCopyExF(renderer_, texture, &crop, &target, terrain.angle() + (tile.flipDiagonal ? 90 : 0),
                                  nullptr, flip);
            } else {
                SDL_SetRenderDrawColor(renderer_, 170, 180, 200, 255);
                SDL_RenderFillRectF(renderer_, &target);
            }
        }
    }

private:
    /// Null if it is missing or is no PNG.
    SDL_Texture* textureOf(std::string_view image) {
        const auto [entry, isNew] = textures_.try_emplace(std::string(image));
        try {
            if (isNew) entry->second = decode(art_.readImage(image));
        } catch (const ledge::Error& error) {
            SDL_Log("%s", error.what());
        }
        return entry->second;
    }

    SDL_Texture* decode(const std::string& bytes) const {
        png_image png{};
        png.version = PNG_IMAGE_VERSION;
        if (png_image_begin_read_from_memory(&png, bytes.data(), bytes.size()) == 0) return nullptr;
        png.format = PNG_FORMAT_RGBA;
        std::vector<Uint32> pixels(std::size_t{png.width} * png.height);
        if (png_image_finish_read(&png, nullptr, pixels.data(), 0, nullptr) == 0) return nullptr;

        const auto width = static_cast<int>(png.width);
        SDL_Texture* texture = SDL_CreateTexture(renderer_, SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_STATIC, width,
                                                 static_cast<int>(png.height));
        SDL_UpdateTexture(texture, nullptr, pixels.data(), width * 4);
        SDL_SetTextureBlendMode(texture, SDL_BLENDMODE_BLEND);
        return texture;
    }

    SDL_Renderer* renderer_;
    ledge::TerrainArt art_;
    std::map<std::string, SDL_Texture*> textures_;
};
