include(CMakeFindDependencyMacro)
find_dependency(box2d 2.4)

include(${CMAKE_CURRENT_LIST_DIR}/LedgeTargets.cmake)
