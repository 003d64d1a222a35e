// libFuzzer's entry points. LEDGE_FUZZ_READER names the reader; ./dev fuzz runs each in turn.
#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>
#include <iostream>
#include <random>
#include <string>

#include "fuzz/readers.h"

extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t room);

/// Random bytes seldom leave a file well formed, so half of the mutations swap one number for an awkward one.
extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t room, unsigned seed) {
    constexpr std::array awkward{"0",       "1",        "2",     "-1",         "7",          "90",
                                 "1000",    "0.5",      "0.001", "1e-9",       "1e-300",     "100000",
                                 "9999999", "-9999999", "1e300", "4294967295", "2147483648", "65536"};
    std::minstd_rand random(seed);
    std::string text(reinterpret_cast<const char*>(data), size);
    const std::size_t digit = text.find_first_of("0123456789", random() % (size + 1));
    if (random() % 2 == 0 || digit == std::string::npos) return LLVMFuzzerMutate(data, size, room);

    const std::size_t first = text.find_last_not_of("-.0123456789e", digit) + 1;
    text.replace(first, text.find_first_not_of("-.0123456789e", digit) - first, awkward[random() % awkward.size()]);
    text.resize(std::min(text.size(), room));
    std::copy(text.begin(), text.end(), data);
    return text.size();
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static const ledge::test::Reader read = [] {
        const char* name = std::getenv("LEDGE_FUZZ_READER");
        const ledge::test::Reader found = ledge::test::readerNamed(name != nullptr ? name : "");
        if (found == nullptr) {
            std::cerr << "Set LEDGE_FUZZ_READER to the name of a reader in readers.cpp, such as level.\n";
            std::exit(2);
        }
        return found;
    }();
    read({reinterpret_cast<const char*>(data), size});
    return 0;
}
