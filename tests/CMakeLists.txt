# Needs nothing but the core, so that it can be built with other compilers and flags.
add_executable(replay-recordings determinism/replay_recordings.cpp)
target_link_libraries(replay-recordings PRIVATE levelscope-core)

if(NOT LEVELSCOPE_APP)
  return()
endif()

find_package(Qt6 REQUIRED COMPONENTS Test)
file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
add_library(levelscope-test-support STATIC ${support_sources})
levelscope_build_by_folder(levelscope-test-support)
target_link_libraries(levelscope-test-support PUBLIC levelscope-app Qt6::Test)
set_source_files_properties(support/allocation_count.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
set_source_files_properties(support/source_path.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON
                            COMPILE_DEFINITIONS LEVELSCOPE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_precompile_headers(levelscope-test-support PUBLIC <QtWidgets> <QtTest> <bitset> <span> <fmt/format.h> <tl/expected.hpp>)

file(GLOB_RECURSE test_sources CONFIGURE_DEPENDS core/*.cpp app/*.cpp manual/*_test.cpp)
add_executable(levelscope-tests main.cpp ${test_sources})
levelscope_build_by_folder(levelscope-tests)
set_target_properties(levelscope-tests PROPERTIES AUTOMOC ON)
target_link_libraries(levelscope-tests PRIVATE levelscope-test-support)
# The tests themselves gain nothing from the optimiser, which would double their build time.
target_compile_options(levelscope-tests PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang>:-O0>)
add_dependencies(levelscope-tests levelscope-cli levelscope)

# One program holds every suite; CTest runs it once for each file.
# moc loses its way at a # inside a raw string, so tests spell those with escapes.
list(FILTER test_sources INCLUDE REGEX "_test.cpp$")
foreach(source IN LISTS test_sources)
  get_filename_component(suite ${source} NAME_WE)
  add_test(NAME ${suite} COMMAND levelscope-tests ${suite})
  set_tests_properties(${suite} PROPERTIES TIMEOUT 300)
endforeach()

# The example of embedding is built against an installed copy by its test. Here it is only for clang-tidy to find.
add_executable(my-game EXCLUDE_FROM_ALL embed/my_game.cpp)
target_link_libraries(my-game PRIVATE Levelscope::core)
if(UNIX)
  add_test(NAME install_test COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/embed/install_test ${PROJECT_BINARY_DIR} -G${CMAKE_GENERATOR}
           -DCMAKE_CXX_COMPILER=${CMAKE_CXX_COMPILER} -DCMAKE_CXX_FLAGS=${CMAKE_CXX_FLAGS})
endif()

file(GLOB screenshot_sources CONFIGURE_DEPENDS manual/screenshots/*.cpp)
add_executable(make-screenshots EXCLUDE_FROM_ALL ${screenshot_sources})
levelscope_build_by_folder(make-screenshots)
target_link_libraries(make-screenshots PRIVATE levelscope-test-support)

add_executable(fuzz-readers EXCLUDE_FROM_ALL fuzz/fuzz_readers.cpp)
target_link_libraries(fuzz-readers PRIVATE levelscope-formats)
target_link_options(fuzz-readers PRIVATE -fsanitize=fuzzer)

find_package(benchmark QUIET)
if(benchmark_FOUND)
  file(GLOB bench_sources CONFIGURE_DEPENDS bench/*.cpp)
  add_executable(levelscope-bench EXCLUDE_FROM_ALL ${bench_sources})
  levelscope_build_by_folder(levelscope-bench)
  target_link_libraries(levelscope-bench PRIVATE levelscope-test-support benchmark::benchmark)
endif()
