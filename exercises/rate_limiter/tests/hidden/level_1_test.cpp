#include <gtest/gtest.h>

#include "solution.hpp"

TEST(Hidden, ARequestStopsCountingExactlyAWindowLater) {
    RateLimiter limiter(2, 10);
    limiter.allow(3, "a");
    limiter.allow(3, "a");
    EXPECT_FALSE(limiter.allow(12, "a"));
    EXPECT_EQ(limiter.wait(13, "a"), 0);
    EXPECT_TRUE(limiter.allow(13, "a"));
    EXPECT_TRUE(limiter.allow(13, "a"));
}

TEST(Hidden, RefusedRequestsDoNotCount) {
    RateLimiter limiter(2, 10);
    limiter.allow(0, "a");
    limiter.allow(0, "a");
    EXPECT_FALSE(limiter.allow(8, "a"));
    EXPECT_FALSE(limiter.allow(9, "a"));
    EXPECT_TRUE(limiter.allow(10, "a"));
}

TEST(Hidden, TheWindowSlides) {
    RateLimiter limiter(2, 10);
    limiter.allow(8, "a");
    limiter.allow(9, "a");
    EXPECT_FALSE(limiter.allow(11, "a"));
    EXPECT_EQ(limiter.wait(11, "a"), 7);
}

TEST(Hidden, AskingIsNotARequest) {
    RateLimiter limiter(2, 10);
    limiter.allow(0, "a");
    EXPECT_EQ(limiter.wait(1, "a"), 0);
    EXPECT_EQ(limiter.wait(1, "a"), 0);
    EXPECT_TRUE(limiter.allow(1, "a"));
}

TEST(Hidden, UsersAreSeparate) {
    RateLimiter limiter(2, 10);
    limiter.allow(0, "a");
    limiter.allow(0, "a");
    EXPECT_EQ(limiter.wait(0, "b"), 0);
    EXPECT_TRUE(limiter.allow(0, "b"));
    EXPECT_EQ(limiter.wait(0, "a"), 10);
}

TEST(Hidden, TimesCanBeHuge) {
    RateLimiter limiter(2, 10);
    limiter.allow(999999999999990, "a");
    limiter.allow(999999999999992, "a");
    EXPECT_EQ(limiter.wait(999999999999995, "a"), 5);
}

TEST(Hidden, OtherLimitsWorkAlike) {
    RateLimiter strict(1, 5000000000);
    EXPECT_TRUE(strict.allow(0, "a"));
    EXPECT_FALSE(strict.allow(1, "a"));
    EXPECT_EQ(strict.wait(1, "a"), 4999999999);
}
