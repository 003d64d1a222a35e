#pragma once

#include <SDL.h>
#include <array>
#include <cstddef>
#include <functional>
#include <ledge/ledge.h>
#include <map>
#include <png.h>
#include <string>
#include <vector>

/// Draws the pictures and shapes of a frame list. Its textures go with the renderer.
class ItemDrawer {
public:
    ItemDrawer(SDL_Renderer* renderer, const ledge::FrameList& frames, const std::vector<std::string>& images)
        : renderer_(renderer) {
        SDL_SetRenderDrawBlendMode(renderer, SDL_BLENDMODE_BLEND);
        for (const std::string& image : images) textures_[image] = decode(frames.readImage(image));
    }

    void draw(const ledge::DrawItem& item, const ledge::FrameView& view) const {
        const Texture texture = item.kind == ledge::DrawKind::picture ? textures_.find(item.image)->second : Texture{};
        if (texture.handle != nullptr)
            SDL_SetTextureScaleMode(texture.handle, item.smooth ? SDL_ScaleModeLinear : SDL_ScaleModeNearest);

        std::array<SDL_Vertex, 4> vertices{};
        for (std::size_t i = 0; i < vertices.size(); ++i) {
            const double u = (i == 1 || i == 2 ? item.crop.right() : item.crop.left) / texture.size.x;
            const double v = (i >= 2 ? item.crop.bottom() : item.crop.top) / texture.size.y;
            vertices[i] = {pointOf((item.corners[i] - view.area.topLeft()) * view.scale),
                           {item.color.red, item.color.green, item.color.blue, item.color.alpha},
                           pointOf({u, v})};
        }
        constexpr std::array triangles{0, 1, 2, 0, 2, 3};
        SDL_RenderGeometry(renderer_, texture.handle, vertices.data(), 4, triangles.data(), 6);
    }

private:
    struct Texture {
        SDL_Texture* handle = nullptr;  // null if the image is damaged
        ledge::Vec2 size = {1, 1};
    };

    static SDL_FPoint pointOf(ledge::Vec2 point) { return {static_cast<float>(point.x), static_cast<float>(point.y)}; }

    Texture decode(const std::string& bytes) const {
        png_image png{};
        png.version = PNG_IMAGE_VERSION;
        if (png_image_begin_read_from_memory(&png, bytes.data(), bytes.size()) == 0) return {};
        png.format = PNG_FORMAT_RGBA;
        std::vector<Uint32> pixels(std::size_t{png.width} * png.height);
        if (png_image_finish_read(&png, nullptr, pixels.data(), 0, nullptr) == 0) return {};

        const auto width = static_cast<int>(png.width);
        SDL_Texture* texture = SDL_CreateTexture(renderer_, SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_STATIC, width,
                                                 static_cast<int>(png.height));
        SDL_UpdateTexture(texture, nullptr, pixels.data(), width * 4);
        SDL_SetTextureBlendMode(texture, SDL_BLENDMODE_BLEND);
        return {texture, {static_cast<double>(png.width), static_cast<double>(png.height)}};
    }

    SDL_Renderer* renderer_;
    std::map<std::string, Texture, std::less<>> textures_;
};
