// The part of the C++ driver for calls mode that is the same for every solution: see driver.h.
#include "driver.h"

#include <cxxabi.h>
#include <pthread.h>
#include <signal.h>
#include <unistd.h>

namespace greenroom {
namespace {

// How many times a result may repeat nodes that it shares.
constexpr size_t MAX_SHARED_NODES = 1000000;

struct Method {
    // Null if the solution lacks the method.
    void (*call)(const void*);
    const char* signature;
    // The bytes of a pointer to a function or to a member.
    alignas(std::max_align_t) char function[32];
};

// Thrown when the arguments do not fit the solution's parameters.
struct Mismatch {};

// Thrown when a result has no JSON form.
struct Unwritable {
    const char* what;
};

Method the_constructor;
std::vector<Method> methods;
const char* cursor;
std::string answer;
std::chrono::steady_clock::time_point started;
long long nanoseconds;
size_t stack_bytes;
char* stack_top;

void send(int descriptor, std::string_view text) {
    while (!text.empty()) {
        ssize_t written = ::write(descriptor, text.data(), text.size());
        if (written < 0 && errno != EINTR) return;
        if (written > 0) text.remove_prefix(written);
    }
}

// Marks the end of what has been printed so far, and then writes a line of the report.
void report(const std::string& line) {
    std::cout.flush();
    std::clog.flush();
    fflush(stdout);
    fflush(stderr);
    send(1, "\x1e\x1f");
    send(3, line + "\n");
}

std::string quote(std::string_view text) {
    answer.clear();
    write(text);
    return answer;
}

void report_error(const char* mark, const std::string& message) {
    report(mark + (" {\"message\":" + quote(message)) + "}");
}

bool take(char expected) {
    if (*cursor != expected) return false;
    ++cursor;
    return true;
}

bool take(std::string_view word) {
    if (strncmp(cursor, word.data(), word.size()) != 0) return false;
    cursor += word.size();
    return true;
}

// Reads what follows a backslash. Greenroom writes only control characters as \u escapes.
char read_escape() {
    switch (char letter = *cursor++) {
        case 'b': return '\b';
        case 'f': return '\f';
        case 'n': return '\n';
        case 'r': return '\r';
        case 't': return '\t';
        case 'u': cursor += 4; return std::stoi(std::string(cursor - 4, 4), nullptr, 16);
        default: return letter;
    }
}

std::string thrown_type() {
    const char* mangled = abi::__cxa_current_exception_type()->name();
    char* readable = abi::__cxa_demangle(mangled, nullptr, nullptr, nullptr);
    std::string name = readable ? readable : mangled;
    free(readable);
    return name;
}

// Makes the call whose arguments come next, and says whether the case can go on.
bool make_call(const Method& method) {
    std::string expected = std::string("Expected: ") + method.signature;
    if (!method.call) {
        report_error("?", "The solution lacks this method. " + expected);
        return false;
    }
    try {
        answer.clear();
        method.call(method.function);
        report("= " + std::to_string(nanoseconds) + " " + answer);
        return true;
    } catch (const Unwritable& result) {
        report("~ " + std::to_string(nanoseconds) + " " + quote(result.what));
        return true;
    } catch (const Mismatch&) {
        report_error("!", "The signature does not fit. " + expected);
    } catch (const std::exception& error) {
        bool is_marker = strcasecmp(error.what(), "not implemented") == 0;
        report_error(is_marker ? "?" : "!", thrown_type() + ": " + error.what());
    } catch (const char* text) {
        report_error("!", text);
    } catch (const std::string& text) {
        report_error("!", text);
    } catch (...) {
        report_error("!", "An exception of type " + thrown_type());
    }
    return false;
}

// Says whether the stack overflowed. The signal then ends the process.
void on_crash(int signal, siginfo_t* details, void*) {
    char* address = static_cast<char*>(details->si_addr);
    size_t depth = stack_top - address;
    if (address < stack_top && depth > stack_bytes / 2 && depth < stack_bytes + (1 << 20)) {
        send(2, "fatal error: stack overflow\n");
    }
    raise(signal);
}

void watch_for_crashes() {
    static char spare_stack[1 << 17];
    stack_t spare{};
    spare.ss_sp = spare_stack;
    spare.ss_size = sizeof spare_stack;
    sigaltstack(&spare, nullptr);
    struct sigaction action{};
    action.sa_sigaction = on_crash;
    action.sa_flags = SA_SIGINFO | SA_ONSTACK | SA_RESETHAND;
    sigaction(SIGSEGV, &action, nullptr);
    sigaction(SIGBUS, &action, nullptr);
}

void* run_cases(void*) {
    stack_top = static_cast<char*>(__builtin_frame_address(0));
    watch_for_crashes();
    define();
    std::ifstream cases(".greenroom/calls.jsonl");
    for (std::string line; std::getline(cases, line);) {
        cursor = line.c_str();
        report("case");
        for (require('['); next_item(']');) {
            long long index;
            require('[');
            read(index);
            if (!make_call(index < 0 ? the_constructor : methods[index])) break;
        }
    }
    send(3, "end\n");
    _exit(0);
}

}  // namespace

void fail_to_load(const char* message) {
    send(3, "load {\"message\":" + quote(message) + "}\n");
    _exit(0);
}

void missing(const char* signature) { methods.push_back({nullptr, signature, {}}); }

void add_constructor(void (*call)(const void*), const char* signature) {
    the_constructor = {call, signature, {}};
}

void add_method(void (*call)(const void*), const void* function, size_t size, const char* signature) {
    methods.push_back({call, signature, {}});
    memcpy(methods.back().function, function, size);
}

void require(char expected) {
    if (!take(expected)) throw Mismatch();
}

bool take_null() { return take("null"); }

bool next_item(char closing) { return take(',') || !take(closing); }

void read(bool& value) {
    value = take("true");
    if (!value && !take("false")) throw Mismatch();
}

void read(char& value) {
    std::string text;
    read(text);
    if (text.size() != 1) throw Mismatch();
    value = text[0];
}

void read(long long& value) {
    char* end;
    value = strtoll(cursor, &end, 10);
    if (end == cursor || *end == '.' || *end == 'e') throw Mismatch();
    cursor = end;
}

void read(double& value) {
    char* end;
    value = strtod(cursor, &end);
    if (end == cursor) throw Mismatch();
    cursor = end;
}

void read(std::string& value) {
    for (require('"'); !take('"');) value += take('\\') ? read_escape() : *cursor++;
}

// The solution may keep the view, so its text is never freed.
void read(std::string_view& value) {
    std::string* text = new std::string;
    read(*text);
    value = *text;
}

// The commonest lists are compiled here, once.
void read(std::vector<int>& value) { read<>(value); }
void read(std::vector<std::string>& value) { read<>(value); }
void read(std::vector<std::vector<int>>& value) { read<>(value); }
void write(const std::vector<int>& value) { write<>(value); }
void write(const std::vector<std::string>& value) { write<>(value); }
void write(const std::vector<std::vector<int>>& value) { write<>(value); }

void emit(const char* json) { answer += json; }

void separate() {
    if (answer.back() != '[' && answer.back() != '{') answer += ',';
}

void write(bool value) { emit(value ? "true" : "false"); }

void write(char value) { write(std::string_view(&value, 1)); }

void write(long long value) { answer += std::to_string(value); }

void write(double value) {
    if (std::isnan(value)) return emit("NaN");
    if (std::isinf(value)) return emit(value > 0 ? "Infinity" : "-Infinity");
    char text[32];
    snprintf(text, sizeof text, "%.15g", value);
    if (strtod(text, nullptr) != value) snprintf(text, sizeof text, "%.17g", value);
    emit(text);
    if (!strpbrk(text, ".e")) emit(".0");
}

void write(std::string_view value) {
    answer += '"';
    for (unsigned char byte : value) {
        if (byte < ' ') {
            char escape[8];
            snprintf(escape, sizeof escape, "\\u%04x", byte);
            answer += escape;
            continue;
        }
        if (byte == '"' || byte == '\\') answer += '\\';
        answer += byte;
    }
    answer += '"';
}

void cannot_write(const char* what) { throw Unwritable{what}; }

void start_clock() { started = std::chrono::steady_clock::now(); }

void stop_clock() {
    nanoseconds = std::chrono::nanoseconds(std::chrono::steady_clock::now() - started).count();
}

void* read_nodes(const NodeLayout& layout) {
    void* first = nullptr;
    std::deque<void**> places{&first};
    for (require('['); next_item(']'); places.pop_front()) {
        if (take_null()) continue;
        long long value;
        read(value);
        void* node = *places.front() = layout.make(value);
        for (int index = 0; index < layout.links; ++index) {
            places.push_back(layout.link(node, index));
            *places.back() = nullptr;
        }
    }
    return first;
}

// Writes level by level. More levels than distinct nodes can only come from a cycle.
void write_nodes(const NodeLayout& layout, void* first) {
    bool is_tree = layout.links == 2;
    std::unordered_set<void*> seen;
    std::vector<void*> level{first}, next;
    size_t written = 0;
    emit("[");
    for (size_t depth = 0; first && !level.empty(); ++depth) {
        if (depth > seen.size()) {
            cannot_write(is_tree ? "a tree with a cycle" : "a linked list with a cycle");
        }
        for (void* node : level) {
            if (!node && !is_tree) continue;
            separate();
            if (!node) {
                emit("null");
                continue;
            }
            seen.insert(node);
            if (++written > seen.size() + MAX_SHARED_NODES) {
                cannot_write("a tree with a cycle, or with too many shared nodes");
            }
            write(layout.value(node));
            for (int index = 0; index < layout.links; ++index) {
                next.push_back(*layout.link(node, index));
            }
        }
        level.swap(next);
        next.clear();
    }
    emit("]");
}

}  // namespace greenroom

// The argument is the size of the solution's stack in megabytes.
int main(int count, char** arguments) {
    // Unbuffered, so that a crash or a time-out loses no prints.
    setvbuf(stdout, nullptr, _IONBF, 0);
    greenroom::stack_bytes = size_t(count > 1 ? atoi(arguments[1]) : 128) << 20;
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, greenroom::stack_bytes);
    pthread_attr_setguardsize(&attributes, 1 << 20);
    pthread_t thread;
    if (pthread_create(&thread, &attributes, greenroom::run_cases, nullptr) != 0) {
        greenroom::run_cases(nullptr);
    }
    pthread_join(thread, nullptr);
}
