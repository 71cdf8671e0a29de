#include <gtest/gtest.h>

#include "solution.hpp"

TEST(Public, WorkedExample) {
    RateLimiter limiter(2, 10);
    EXPECT_TRUE(limiter.allow(0, "a"));
    EXPECT_TRUE(limiter.allow(4, "a"));
    EXPECT_FALSE(limiter.allow(7, "a"));
    EXPECT_EQ(limiter.wait(7, "a"), 3);
    EXPECT_TRUE(limiter.allow(7, "b"));
    EXPECT_TRUE(limiter.allow(10, "a"));
    EXPECT_EQ(limiter.wait(10, "a"), 4);
}

TEST(Public, ANewUserNeedNotWait) {
    RateLimiter limiter(2, 10);
    EXPECT_EQ(limiter.wait(0, "a"), 0);
}

TEST(Public, RequestsMayShareAMoment) {
    RateLimiter limiter(2, 10);
    EXPECT_TRUE(limiter.allow(5, "a"));
    EXPECT_TRUE(limiter.allow(5, "a"));
    EXPECT_FALSE(limiter.allow(5, "a"));
}
