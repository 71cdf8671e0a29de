// Runs GoogleTest and reports each test as it ends. The report's format is described in
// docs/languages.md.
#include <gtest/gtest.h>

#include <fcntl.h>
#include <regex.h>
#include <unistd.h>

#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <iostream>
#include <sstream>
#include <string>

namespace {

constexpr int kReport = 3;
constexpr std::size_t kLongestText = 64000;

std::string Quoted(const std::string& text) {
    std::string json = "\"";
    for (unsigned char c : text.substr(0, kLongestText)) {
        char escaped[8];
        std::snprintf(escaped, sizeof escaped, c < ' ' || c == '"' || c == '\\' ? "\\u%04x" : "%c", c);
        json += escaped;
    }
    return json + '"';
}

std::string Field(const std::string& name, const std::string& value) {
    return "," + Quoted(name) + ":" + Quoted(value);
}

void Emit(const std::string& event, const std::string& fields = "") {
    dprintf(kReport, "{\"event\":%s%s}\n", Quoted(event).c_str(), fields.c_str());
}

std::string IdOf(const testing::TestInfo& test) {
    return std::string(test.test_suite_name()) + "." + test.name();
}

// EXPECT_EQ prints each operand's source, and then its value if that reads differently.
std::string Operands(const std::string& message) {
    const std::string heading = "Expected equality of these values:", value = "    Which is: ";
    std::istringstream lines(message);
    std::string line, operands[2];
    int count = 0;
    if (!std::getline(lines, line) || line != heading) return "";
    while (std::getline(lines, line) && line.rfind("  ", 0) == 0) {
        if (line.rfind(value, 0) == 0 && count > 0) {
            operands[count - 1] = line.substr(value.size());
        } else if (count < 2) {
            operands[count++] = line.substr(2);
        }
    }
    return Field("actual", operands[0]) + Field("expected", operands[1]) + ",\"either_order\":true";
}

std::string Describe(const testing::TestPartResult& failure) {
    const std::string message = failure.message();
    // An exception that escapes a test is the only failure without a place.
    if (failure.file_name() == nullptr) {
        const bool memory = message.find("std::bad_alloc") != std::string::npos;
        return Field("outcome", "error") + Field("message", message) +
               (memory ? Field("kind", "memory") : "");
    }
    const std::string operands = Operands(message);
    const bool whole = operands.empty() || message.size() < 300;
    return Field("outcome", "failed") + operands +
           Field("message", whole ? message : "the values are not equal") + ",\"frames\":[[" +
           Quoted(failure.file_name()) + "," + std::to_string(failure.line_number()) + ",\"\"]]";
}

class Reporter : public testing::EmptyTestEventListener {
    void OnTestStart(const testing::TestInfo& test) override {
        MarkOutput();
        Emit("start", Field("id", IdOf(test)) + Field("name", test.name()) +
                          Field("file", test.file()) + ",\"line\":" + std::to_string(test.line()));
        started_ = std::chrono::steady_clock::now();
    }

    void OnTestEnd(const testing::TestInfo& test) override {
        const std::chrono::duration<double> time = std::chrono::steady_clock::now() - started_;
        const testing::TestResult& result = *test.result();
        std::string fields = Field("outcome", result.Skipped() ? "skipped" : "passed");
        for (int part = result.total_part_count() - 1; part >= 0; part--) {
            if (result.GetTestPartResult(part).failed()) {
                fields = Describe(result.GetTestPartResult(part));
            }
        }
        MarkOutput();
        Emit("finish", fields + ",\"seconds\":" + std::to_string(time.count()));
        if (result.Failed() && std::getenv("GREENROOM_FAILFAST")) {
            Emit("end");
            _exit(0);
        }
    }

    void OnTestSuiteEnd(const testing::TestSuite& suite) override {
        const testing::TestResult& result = suite.ad_hoc_test_result();
        if (result.Failed()) {
            Emit("problem", Field("kind", "exception") + Describe(result.GetTestPartResult(0)));
        }
    }

    static void MarkOutput() {
        std::cout.flush();
        std::fflush(nullptr);
        dprintf(STDOUT_FILENO, "\036\036greenroom\036\036");
    }

    std::chrono::steady_clock::time_point started_;
};

// GoogleTest's own filter, listing the tests whose ids match a regular expression.
std::string Filter(const char* pattern) {
    regex_t selection;
    std::string filter = "none";
    if (regcomp(&selection, pattern, REG_EXTENDED | REG_NOSUB) != 0) return filter;
    const testing::UnitTest& tests = *testing::UnitTest::GetInstance();
    for (int suite = 0; suite < tests.total_test_suite_count(); suite++) {
        for (int test = 0; test < tests.GetTestSuite(suite)->total_test_count(); test++) {
            const std::string id = IdOf(*tests.GetTestSuite(suite)->GetTestInfo(test));
            if (regexec(&selection, id.c_str(), 0, nullptr, 0) == 0) filter += ":" + id;
        }
    }
    return filter;
}

int Setting(const char* name) {
    const char* value = std::getenv(name);
    return value == nullptr ? 0 : std::atoi(value);
}

// Counts the tests that would run. Listing them is the only way to have the filter applied.
int CountTests() {
    const int output = dup(STDOUT_FILENO), nowhere = open("/dev/null", O_WRONLY | O_CLOEXEC);
    dup2(nowhere, STDOUT_FILENO);
    testing::GTEST_FLAG(list_tests) = true;
    const int status = RUN_ALL_TESTS();
    testing::GTEST_FLAG(list_tests) = false;
    dup2(output, STDOUT_FILENO);
    close(output);
    return status == 0 ? testing::UnitTest::GetInstance()->test_to_run_count() : 0;
}

}  // namespace

// The arguments are the programs of all test files, this one first. Each replaces itself with the
// next, in two rounds: the first counts the tests, so that a crash cannot hide any, and the second
// runs them.
int main(int argc, char** argv) {
    std::setvbuf(stdout, nullptr, _IONBF, 0);
    testing::InitGoogleTest(&argc, argv);
    const int programs = argc - 1;
    int step = Setting("GREENROOM_STEP");
    if (const char* pattern = std::getenv("GREENROOM_SELECT")) {
        testing::GTEST_FLAG(filter) = Filter(pattern);
    }
    testing::TestEventListeners& listeners = testing::UnitTest::GetInstance()->listeners();
    delete listeners.Release(listeners.default_result_printer());
    if (step < programs) {
        const std::string planned = std::to_string(Setting("GREENROOM_PLANNED") + CountTests());
        setenv("GREENROOM_PLANNED", planned.c_str(), 1);
        if (step == programs - 1) Emit("plan", ",\"tests\":" + planned);
        // A lone program does both rounds itself, so that its globals are built only once.
        if (programs == 1) setenv("GREENROOM_STEP", std::to_string(++step).c_str(), 1);
    }
    if (step >= programs) {
        listeners.Append(new Reporter);
        const int status = RUN_ALL_TESTS();
        if (step == 2 * programs - 1) {
            Emit("end");
            _exit(status);
        }
    }
    setenv("GREENROOM_STEP", std::to_string(step + 1).c_str(), 1);
    argv[0] = argv[1 + (step + 1) % programs];
    execv(argv[0], argv);
    std::perror("cannot start the next test file");
    _exit(1);
}
