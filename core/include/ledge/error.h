#pragma once

#include <stdexcept>

namespace ledge {

/// A file that cannot be read or written. `what()` names the file, the place in it and the cause.
class Error : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

}  // namespace ledge
