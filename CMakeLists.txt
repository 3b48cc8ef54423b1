cmake_minimum_required(VERSION 3.25)
project(Levelscope VERSION 0.3.1 LANGUAGES CXX)

option(LEVELSCOPE_APP "Build the editor and the command line, which need Qt" ${PROJECT_IS_TOP_LEVEL})
option(LEVELSCOPE_TESTS "Build the tests and benchmarks" ${PROJECT_IS_TOP_LEVEL})
option(LEVELSCOPE_WERROR "Treat warnings as errors" ${PROJECT_IS_TOP_LEVEL})

option(LEVELSCOPE_UNITY "Compile each folder as one unit: a first build is far quicker, and a small change slower" ON)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
  add_compile_options(-fno-math-errno -fno-semantic-interposition)
  add_compile_options(-Wall -Wextra -Wpedantic -Wconversion -Wno-sign-conversion -Wshadow -Wold-style-cast
                      -Wnon-virtual-dtor -Woverloaded-virtual $<$<BOOL:${LEVELSCOPE_WERROR}>:-Werror>)
  # Left to itself, GCC joins a Vec2's two halves through the stack, which stalls each call that takes one.
  add_compile_options($<$<CXX_COMPILER_ID:GNU>:-fno-tree-slp-vectorize>)
  # GCC 12 gives this warning for sound uses of std::optional.
  add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)
  # And this one for file-local types, when a unity build includes their file.
  add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
  if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
    add_compile_options(-mpopcnt)
  endif()
endif()

if(LEVELSCOPE_APP)
  find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Widgets Svg Multimedia)
endif()

function(levelscope_build_by_folder target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${LEVELSCOPE_UNITY} UNITY_BUILD_MODE GROUP)
  get_target_property(sources ${target} SOURCES)
  list(FILTER sources INCLUDE REGEX "\\.cpp$")
  foreach(source IN LISTS sources)
    cmake_path(GET source PARENT_PATH folder)
    if(folder AND NOT folder MATCHES "/\\.rcc$")
      file(RELATIVE_PATH folder ${PROJECT_SOURCE_DIR} ${folder})
      string(MAKE_C_IDENTIFIER ${folder} group)
      set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
    endif()
  endforeach()
endfunction()

add_subdirectory(core)
if(LEVELSCOPE_APP)
  add_subdirectory(app)
endif()
if(PROJECT_IS_TOP_LEVEL)
  include(cmake/Install.cmake)
endif()
if(LEVELSCOPE_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
