#include "view/input/gamepad.h"

#include <SDL.h>
#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <numbers>
#include <optional>
#include <utility>

namespace ledge {
namespace {

constexpr int pollMilliseconds = 8;
constexpr double stickDeadZone = 0.4 * SDL_JOYSTICK_AXIS_MAX;

/// The directions of the stick that count as one button. Angles are in degrees, clockwise from the right.
struct Sector {
    double middle = 0;
    double halfWidth = 0;

    bool contains(double x, double y) const {
        const double angle = std::atan2(y, x) * 180 / std::numbers::pi;
        return std::hypot(x, y) > stickDeadZone && std::abs(std::remainder(angle - middle, 360)) <= halfWidth;
    }
};

// They overlap around the diagonals. Up and down are narrower, since they take ladders and drop through floors.
constexpr Sector stickRight{0, 65};
constexpr Sector stickLeft{180, 65};
constexpr Sector stickUp{270, 50};
constexpr Sector stickDown{90, 50};

/// A button, and the sector of the left stick that does the same.
struct PadBinding {
    Control control = Control::jump;
    SDL_GameControllerButton button = SDL_CONTROLLER_BUTTON_INVALID;
    std::optional<Sector> stick = {};
};

constexpr std::array padBindings{
    PadBinding{Control::left, SDL_CONTROLLER_BUTTON_DPAD_LEFT, stickLeft},
    PadBinding{Control::right, SDL_CONTROLLER_BUTTON_DPAD_RIGHT, stickRight},
    PadBinding{Control::up, SDL_CONTROLLER_BUTTON_DPAD_UP, stickUp},
    PadBinding{Control::down, SDL_CONTROLLER_BUTTON_DPAD_DOWN, stickDown},
    PadBinding{Control::jump, SDL_CONTROLLER_BUTTON_A},
    PadBinding{Control::jump, SDL_CONTROLLER_BUTTON_Y},
    PadBinding{Control::dash, SDL_CONTROLLER_BUTTON_X},
    PadBinding{Control::dash, SDL_CONTROLLER_BUTTON_B},
    PadBinding{Control::dash, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER},
    PadBinding{Control::rewind, SDL_CONTROLLER_BUTTON_LEFTSHOULDER},
    PadBinding{Control::restart, SDL_CONTROLLER_BUTTON_BACK},
    PadBinding{Control::pause, SDL_CONTROLLER_BUTTON_START},
};

}  // namespace

/// SDL's controller subsystem, and the pads that are open in it.
class Gamepad::Pads {
public:
    Pads() {
        SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");                // Ctrl+C must still end the program
        SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");  // the window is not SDL's
        started_ = SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0;
    }

    ~Pads() {
        open_.clear();
        if (started_) SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
    }

    void update() {
        if (!started_) return;
        SDL_GameControllerUpdate();
        SDL_FlushEvents(SDL_FIRSTEVENT, SDL_LASTEVENT);  // states are read instead
        std::erase_if(open_, [](const auto& pad) { return !SDL_GameControllerGetAttached(pad.second.get()); });
        for (int device = 0; device < SDL_NumJoysticks(); ++device) {
            const SDL_JoystickID id = SDL_JoystickGetDeviceInstanceID(device);
            if (open_.contains(id) || !SDL_IsGameController(device)) continue;
            if (Pad pad{SDL_GameControllerOpen(device), SDL_GameControllerClose}) open_.emplace(id, std::move(pad));
        }
    }

    bool holds(const PadBinding& binding) const {
        return std::any_of(open_.begin(), open_.end(), [&](const auto& entry) {
            SDL_GameController* pad = entry.second.get();
            return SDL_GameControllerGetButton(pad, binding.button) != 0 ||
                   (binding.stick &&
                    binding.stick->contains(SDL_GameControllerGetAxis(pad, SDL_CONTROLLER_AXIS_LEFTX),
                                            SDL_GameControllerGetAxis(pad, SDL_CONTROLLER_AXIS_LEFTY)));
        });
    }

private:
    using Pad = std::unique_ptr<SDL_GameController, decltype(&SDL_GameControllerClose)>;

    bool started_ = false;
    std::map<SDL_JoystickID, Pad> open_;
};

Gamepad::Gamepad(Controls& controls, std::function<bool()> hasFocus)
    : controls_(controls), hasFocus_(std::move(hasFocus)) {
    timer_.callOnTimeout([this] { poll(); });
}

Gamepad::~Gamepad() = default;

void Gamepad::setEnabled(bool enabled) {
    if (enabled) {
        if (!pads_) pads_ = std::make_unique<Pads>();
        timer_.start(pollMilliseconds);
    } else {
        timer_.stop();
        controls_.releaseAll(InputDevice::gamepad);
    }
}

void Gamepad::poll() {
    if (!isEnabled()) return;
    pads_->update();
    const bool focused = hasFocus_();
    for (const PadBinding& binding : padBindings) {
        if (focused && isEnabled() && pads_->holds(binding))  // a press may have ended play
            controls_.press(InputDevice::gamepad, binding.button, binding.control);
        else
            controls_.release(InputDevice::gamepad, binding.button);
    }
}

}  // namespace ledge
