#include "c/status.h"

#include <array>
#include <ledge/error.h>
#include <new>

#include "c/utf8.h"

namespace ledge::c {
namespace {

// One of the core's two globals; the table of handles is the other. A call that fails may have no handle to keep its
// message in. It is an array so that it can tell of a lack of memory, and has no destructor to outlive the library.
thread_local std::array<char, 2048> lastError = {};

}  // namespace

ledge_status fail(ledge_status status, std::string_view message) noexcept {
    // A message may quote a damaged file, or be cut within a character, and bindings decode it strictly.
    message = message.substr(0, lastError.size() - 1);
    char* const kept = lastError.data();
    kept[message.copy(kept, message.size())] = '\0';
    for (std::size_t at = 0; (at += validUtf8Bytes(message.substr(at))) < message.size(); ++at) kept[at] = '?';
    return status;
}

ledge_status failWithException() noexcept {
    try {
        throw;
    } catch (const Refusal& refusal) {
        return fail(refusal.status(), refusal.what());
    } catch (const Error& error) {
        return fail(LEDGE_BAD_FILE, error.what());
    } catch (const std::invalid_argument& error) {
        return fail(LEDGE_BAD_ARGUMENT, error.what());
    } catch (const std::bad_alloc&) {
        return fail(LEDGE_OUT_OF_MEMORY, "There is not enough memory");
    } catch (const std::exception& error) {
        return fail(LEDGE_FAILED, error.what());
    } catch (...) {
        return fail(LEDGE_FAILED, "Ledge failed for an unknown reason");
    }
}

}  // namespace ledge::c

const char* ledge_version() { return LEDGE_VERSION; }
const char* ledge_last_error() { return ledge::c::lastError.data(); }
