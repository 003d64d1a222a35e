#pragma once

#include <cstdint>
#include <memory>
#include <tuple>
#include <type_traits>

// Walks through a struct by a list of its members, so that hashing, saving and packing need no lists of their own.
namespace ledge::sim {

/// A tuple of pointers to every member of a struct. state_members.h has those of the state.
template <typename Struct>
constexpr std::nullptr_t membersOf = nullptr;

template <typename T>
concept HasMembers = !std::is_null_pointer_v<decltype(membersOf<T>)>;

/// Converts to any type, and so can stand for any one member in an initialiser.
struct AnyMember {
    template <typename T>
    operator T() const;
};

/// How many members an aggregate has: the most initialisers that it takes.
template <typename Struct, typename... Given>
constexpr std::size_t countMembers() {
    if constexpr (requires { Struct{Given()..., AnyMember()}; })
        return countMembers<Struct, Given..., AnyMember>();
    else
        return sizeof...(Given);
}

template <typename Member, typename... Members>
constexpr int timesListed(Member member, Members... list) {
    const auto isSame = [member]<typename Other>(Other other) {
        if constexpr (std::is_same_v<Member, Other>) return member == other;
        return false;
    };
    return (isSame(list) + ...);
}

template <typename Struct, typename List>
constexpr bool listsEachMemberOnce(const List& list) {
    return std::tuple_size_v<List> == countMembers<Struct>() &&
           std::apply([](auto... members) { return ((timesListed(members, members...) == 1) && ...); }, list);
}

/// Visits the members that `list` points to.
template <typename Struct, typename List, typename Visit>
void forEachOf(Struct& value, const List& list, const Visit& visit) {
    std::apply([&](auto... members) { (visit(value.*members), ...); }, list);
}

template <typename Struct, typename Visit>
void forEachMember(Struct& value, const Visit& visit) {
    using Plain = std::remove_const_t<Struct>;
    static_assert(listsEachMemberOnce<Plain>(membersOf<Plain>), "membersOf must list each member of the struct once");
    forEachOf(value, membersOf<Plain>, visit);
}

/// A number, a flag, an id or an enumeration.
template <typename T>
concept Scalar = std::is_arithmetic_v<T> || std::is_enum_v<T>;

template <typename T>
concept Pointer = requires {
    typename T::element_type;
};

template <typename T>
concept FixedList = requires {
    std::tuple_size<T>::value;
};

/// Visits every scalar in a value, in order. A list gives its length first, and a pointer whether it is set.
template <typename T, typename Visit>
void forEachScalar(const T& value, const Visit& visit) {
    if constexpr (Scalar<T>) {
        visit(value);
    } else if constexpr (HasMembers<T>) {
        forEachMember(value, [&](const auto& member) { forEachScalar(member, visit); });
    } else if constexpr (Pointer<T>) {
        visit(value != nullptr);
        if (value) forEachScalar(*value, visit);
    } else {
        if constexpr (!FixedList<T>) visit(static_cast<std::uint32_t>(value.size()));
        for (const auto& item : value) forEachScalar(item, visit);
    }
}

/// The reverse: makes a default value into the one whose scalars `take` gives, by setting its argument to the next.
template <typename T, typename Take>
void fillFromScalars(T& value, const Take& take) {
    const auto fill = [&](auto& part) { fillFromScalars(part, take); };
    if constexpr (Scalar<T>) {
        take(value);
    } else if constexpr (HasMembers<T>) {
        forEachMember(value, fill);
    } else if constexpr (Pointer<T>) {
        bool isSet = false;
        take(isSet);
        if (!isSet) return;
        auto made = std::make_shared<std::remove_const_t<typename T::element_type>>();
        fill(*made);
        value = std::move(made);
    } else if constexpr (FixedList<T>) {
        for (auto& item : value) fill(item);
    } else {
        std::uint32_t length = 0;
        for (take(length); length > 0; --length) {
            typename T::value_type item{};
            fill(item);
            if constexpr (requires { value.append(item); })
                value.append(item);
            else
                value.push_back(item);
        }
    }
}

}  // namespace ledge::sim
