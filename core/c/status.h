#pragma once

#include <ledge/ledge_c.h>
#include <stdexcept>
#include <string>
#include <string_view>
#include <type_traits>

// How failures cross the C interface.
namespace ledge::c {

/// Ends a call with a status that no exception of the C++ interface stands for.
class Refusal : public std::runtime_error {
public:
    Refusal(ledge_status status, const std::string& message) : std::runtime_error(message), status_(status) {}

    ledge_status status() const { return status_; }

private:
    ledge_status status_;
};

/// Keeps the message for `ledge_last_error`, and returns the status. Failures that are part of normal use, such as a
/// short buffer, come here without the cost of an exception.
ledge_status fail(ledge_status status, std::string_view message) noexcept;

/// The same for the exception that is being handled.
ledge_status failWithException() noexcept;

/// Runs the body of a C function, which returns a status or nothing.
template <typename Body>
ledge_status guarded(const Body& body) noexcept {
    try {
        if constexpr (std::is_void_v<decltype(body())>) {
            body();
            return LEDGE_OK;
        } else {
            return body();
        }
    } catch (...) {
        return failWithException();
    }
}

}  // namespace ledge::c
