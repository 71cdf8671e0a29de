// The templates of the C++ driver for calls mode: see docs/drivers.md. This header is precompiled,
// and what needs no template is in driver.cpp. Generated code after the solution implements
// `define`, which registers the constructor and each method.
#ifndef GREENROOM_DRIVER_H
#define GREENROOM_DRIVER_H

#include "standard_library.h"

namespace greenroom {

// What a method's result is, unless it is the index of a parameter that changes in place.
constexpr int NOTHING = -2;
constexpr int RETURNED = -1;

void define();
[[noreturn]] void fail_to_load(const char* message);
void missing(const char* signature);
void add_constructor(void (*call)(const void*), const char* signature);
void add_method(void (*call)(const void*), const void* function, size_t size, const char* signature);

// These take the next value of the case. They throw if it is not of the kind that is asked for.
void require(char expected);
bool take_null();
bool next_item(char closing);
void read(bool& value);
void read(char& value);
void read(long long& value);
void read(double& value);
void read(std::string& value);
void read(std::string_view& value);
void read(std::vector<int>& value);
void read(std::vector<std::string>& value);
void read(std::vector<std::vector<int>>& value);

// These add to the answer.
void emit(const char* json);
void separate();
void write(bool value);
void write(char value);
void write(long long value);
void write(double value);
void write(std::string_view value);
void write(const std::vector<int>& value);
void write(const std::vector<std::string>& value);
void write(const std::vector<std::vector<int>>& value);
[[noreturn]] void cannot_write(const char* what);

void start_clock();
void stop_clock();

// Where the fields are in a node. A list's has one link, and a tree's has two.
struct NodeLayout {
    void* (*make)(int value);
    long long (*value)(const void* node);
    void** (*link)(void* node, int index);
    int links;
};

void* read_nodes(const NodeLayout& layout);
void write_nodes(const NodeLayout& layout, void* first);

#define GREENROOM_TRAIT(name, expression)                     \
    template <class T, class = void>                          \
    constexpr bool name = false;                              \
    template <class T>                                        \
    constexpr bool name<T, std::void_t<decltype(expression)>> = true;

GREENROOM_TRAIT(is_list_node, std::declval<T>()->next)
GREENROOM_TRAIT(is_tree_node, std::declval<T>()->left)
GREENROOM_TRAIT(is_optional, std::declval<T>().has_value())
GREENROOM_TRAIT(is_map, std::declval<typename T::mapped_type>())
GREENROOM_TRAIT(is_set, std::declval<typename T::key_type>())
GREENROOM_TRAIT(is_range, std::declval<T>().begin())
GREENROOM_TRAIT(is_tuple, std::tuple_size<T>::value)
#undef GREENROOM_TRAIT

template <class Node>
NodeLayout layout_of() {
    auto make = [](int value) -> void* {
        if constexpr (std::is_aggregate_v<Node>) {
            return new Node{value};
        } else {
            return new Node(value);
        }
    };
    auto value = [](const void* node) -> long long { return static_cast<const Node*>(node)->val; };
    auto link = [](void* pointer, int index) {
        Node* node = static_cast<Node*>(pointer);
        if constexpr (is_tree_node<Node*>) {
            return reinterpret_cast<void**>(index == 0 ? &node->left : &node->right);
        } else {
            return reinterpret_cast<void**>(&node->next);
        }
    };
    return {make, value, link, is_tree_node<Node*> ? 2 : 1};
}

template <class T>
constexpr bool is_node = std::is_pointer_v<T> && (is_list_node<T> || is_tree_node<T>);

template <class T>
using NodeOf = std::remove_const_t<std::remove_pointer_t<T>>;

template <class T>
void read(T& value) {
    if constexpr (std::is_arithmetic_v<T>) {
        std::conditional_t<std::is_integral_v<T>, long long, double> wide;
        greenroom::read(wide);
        value = static_cast<T>(wide);
    } else if constexpr (is_node<T>) {
        value = static_cast<T>(read_nodes(layout_of<NodeOf<T>>()));
    } else if constexpr (is_optional<T>) {
        if (!take_null()) greenroom::read(value.emplace());
    } else if constexpr (is_map<T>) {
        for (require('{'); next_item('}');) {
            typename T::key_type key;
            greenroom::read(key);
            require(':');
            greenroom::read(value[key]);
        }
    } else {
        for (require('['); next_item(']');) {
            typename T::value_type item{};
            greenroom::read(item);
            value.push_back(std::move(item));
        }
    }
}

template <class T>
void write(const T& value) {
    if constexpr (std::is_integral_v<T>) {
        greenroom::write(static_cast<long long>(value));
    } else if constexpr (std::is_floating_point_v<T>) {
        greenroom::write(static_cast<double>(value));
    } else if constexpr (std::is_convertible_v<T, std::string_view>) {
        greenroom::write(std::string_view(value));
    } else if constexpr (is_node<T>) {
        write_nodes(layout_of<NodeOf<T>>(), const_cast<NodeOf<T>*>(value));
    } else if constexpr (is_optional<T>) {
        value ? greenroom::write(*value) : emit("null");
    } else if constexpr (is_map<T>) {
        if constexpr (std::is_convertible_v<typename T::key_type, std::string_view>) {
            emit("{");
            for (const auto& entry : value) {
                separate();
                greenroom::write(entry.first);
                emit(":");
                greenroom::write(entry.second);
            }
            emit("}");
        } else {
            cannot_write("a map whose keys are not strings");
        }
    } else if constexpr (is_set<T>) {
        cannot_write("a set");
    } else if constexpr (is_range<T>) {
        emit("[");
        for (const typename T::value_type& item : value) {
            separate();
            greenroom::write(item);
        }
        emit("]");
    } else {
        cannot_write(is_tuple<T> ? "a pair or a tuple" : "a value of another type");
    }
}

template <class Class>
Class* current = nullptr;

// The case's object. A class that only holds functions is made when it is first needed.
template <class Class>
Class& object() {
    if constexpr (std::is_default_constructible_v<Class>) {
        if (!current<Class>) current<Class> = new Class();
    }
    return *current<Class>;
}

// Reads an argument for each of the parameters, and passes them all to `use`. This compiles
// faster than a tuple does.
template <class... Parameters>
struct Arguments {
    template <class Use, class... Values>
    static void pass(Use use, Values&... values) {
        require(']');
        start_clock();
        use(values...);
    }
};

template <class First, class... Others>
struct Arguments<First, Others...> {
    template <class Use, class... Values>
    static void pass(Use use, Values&... values) {
        std::decay_t<First> value{};
        require(',');
        greenroom::read(value);
        Arguments<Others...>::pass(use, values..., value);
    }
};

template <int index, class First, class... Others>
void write_nth(const First& first, const Others&... others) {
    if constexpr (index == 0) {
        greenroom::write(first);
    } else {
        write_nth<index - 1>(others...);
    }
}

template <int result, class Function, class Class, class Returned, class... Parameters>
void call(const void* stored) {
    Function function = *static_cast<const Function*>(stored);
    Arguments<Parameters...>::pass([function](std::decay_t<Parameters>&... values) {
        auto invoke = [&]() -> Returned {
            if constexpr (std::is_void_v<Class>) {
                return function(static_cast<Parameters&&>(values)...);
            } else {
                return (object<Class>().*function)(static_cast<Parameters&&>(values)...);
            }
        };
        if constexpr (result == RETURNED && !std::is_void_v<Returned>) {
            auto&& returned = invoke();
            stop_clock();
            greenroom::write(returned);
        } else {
            invoke();
            stop_clock();
            if constexpr (result >= 0) {
                write_nth<result>(values...);
            } else {
                emit("null");
            }
        }
    });
}

template <int result, class Class, class Returned, class... Parameters, class Function>
void add(Function function, const char* signature) {
    if constexpr (result >= 0) {
        using Changed = std::tuple_element_t<result, std::tuple<Parameters...>>;
        static_assert(std::is_reference_v<Changed> || std::is_pointer_v<Changed>);
    }
    add_method(call<result, Function, Class, Returned, Parameters...>, &function, sizeof function,
               signature);
}

template <int result, class Returned, class... Parameters>
void method(Returned (*function)(Parameters...), const char* signature) {
    add<result, void, Returned, Parameters...>(function, signature);
}

template <int result, class Class, class Returned, class... Parameters>
void method(Returned (Class::*function)(Parameters...), const char* signature) {
    add<result, Class, Returned, Parameters...>(function, signature);
}

template <int result, class Class, class Returned, class... Parameters>
void method(Returned (Class::*function)(Parameters...) const, const char* signature) {
    add<result, Class, Returned, Parameters...>(function, signature);
}

template <class Class, class... Parameters>
auto construct(void (*)(Parameters...)) {
    return +[](const void*) {
        delete std::exchange(current<Class>, nullptr);
        Arguments<Parameters...>::pass([](std::decay_t<Parameters>&... values) {
            // The object may keep references to its arguments, so these are never freed.
            current<Class> = new Class(
                static_cast<Parameters&&>(*new std::decay_t<Parameters>(std::move(values)))...);
            stop_clock();
            emit("null");
        });
    };
}

template <class Class, class Signature>
void constructor(const char* signature) {
    add_constructor(construct<Class>(static_cast<Signature*>(nullptr)), signature);
}

}  // namespace greenroom

#endif
