include(CMakeFindDependencyMacro)
find_dependency(fmt)
find_dependency(tl-expected)
find_dependency(hwy)
find_dependency(Threads)
find_path(PCG_INCLUDE_DIR pcg_random.hpp REQUIRED)

include(${CMAKE_CURRENT_LIST_DIR}/LevelscopeTargets.cmake)
set_property(TARGET Levelscope::core APPEND PROPERTY INTERFACE_INCLUDE_DIRECTORIES ${PCG_INCLUDE_DIR})
