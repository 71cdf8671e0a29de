#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <string>
#include <unordered_map>

using Time = std::int64_t;

class RateLimiter {
public:
    RateLimiter(int limit, Time window) : limit_(limit), window_(window) {}

    bool allow(Time now, const std::string& user) {
        auto& ends = counting(now, user);
        if (ends.size() >= limit_) return false;
        ends.push_back(now + window_);
        return true;
    }

    Time wait(Time now, const std::string& user) {
        const auto& ends = counting(now, user);
        return ends.size() < limit_ ? 0 : ends.front() - now;
    }

private:
    // When each request that still counts will stop counting, soonest first.
    std::deque<Time>& counting(Time now, const std::string& user) {
        auto& ends = ends_[user];
        while (!ends.empty() && ends.front() <= now) ends.pop_front();
        return ends;
    }

    std::size_t limit_;
    Time window_;
    std::unordered_map<std::string, std::deque<Time>> ends_;
};
