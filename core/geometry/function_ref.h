#pragma once

#include <concepts>
#include <type_traits>
#include <utility>

namespace ledge {

template <typename Signature>
class FunctionRef;

/// A callback parameter that, unlike `std::function`, never allocates. It must not outlive the call.
template <typename Result, typename... Args>
class FunctionRef<Result(Args...)> {
public:
    template <typename Callable>
    requires std::is_invocable_r_v<Result, const Callable&, Args...> FunctionRef(const Callable& callable)
        : callable_(&callable), call_([](const void* target, Args... args) -> Result {
              return (*static_cast<const Callable*>(target))(std::forward<Args>(args)...);
          }) {}

    Result operator()(Args... args) const { return call_(callable_, std::forward<Args>(args)...); }

private:
    const void* callable_;
    Result (*call_)(const void*, Args...);
};

}  // namespace ledge
