#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>

using Time = std::int64_t;

class RateLimiter {
public:
    RateLimiter(int limit, Time window) {}

    // Admits and counts a request, or refuses it.
    bool allow(Time now, const std::string& user) {
        throw std::logic_error("Not implemented");
    }

    // Returns how long it is until a request would be admitted.
    Time wait(Time now, const std::string& user) {
        throw std::logic_error("Not implemented");
    }
};
