#pragma once

// Every source of the module is compiled with this first. libc++ makes several kB of code for each use of std::sort,
// and Ledge has some sixty uses. This overload of its inner function makes each a Shell sort. No result depends on the
// order in which equal elements are left, which already differs between libraries.

#include <utility>

_LIBCPP_BEGIN_NAMESPACE_STD

template <class Policy, class Iterator, class Less>
requires true  // so that it is preferred
    constexpr void
    __sort_impl(Iterator first, Iterator last, Less& less) {
    const auto size = last - first;
    for (auto gap = size; gap > 1;) {
        gap = gap < 12 ? 1 : gap * 5 / 11;  // Gonnet and Baeza-Yates's gaps
        for (auto next = gap; next < size; ++next) {
            auto value = std::move(first[next]);
            auto place = next;
            for (; place >= gap && less(value, first[place - gap]); place -= gap)
                first[place] = std::move(first[place - gap]);
            first[place] = std::move(value);
        }
    }
}

_LIBCPP_END_NAMESPACE_STD
