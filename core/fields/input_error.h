#pragma once

#include <ledge/error.h>
#include <string>

namespace ledge {

/// Where something is in a file. Any part may be empty.
struct Place {
    std::string file = {};
    int line = 0;             // from 1
    std::string object = {};  // an id
    std::string field = {};   // such as motion.nodes[1].speed
};

/// Reads as: ferry.json: object "ferry", field motion.nodes[1].speed: must be above 0, but is -120
class InputError : public Error {
public:
    InputError(Place place, std::string cause);

    const Place& place() const { return place_; }
    const std::string& cause() const { return cause_; }

private:
    Place place_;
    std::string cause_;
};

}  // namespace ledge
