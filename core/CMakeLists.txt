find_package(fmt REQUIRED)
find_package(tl-expected REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(hwy REQUIRED)
find_package(Threads REQUIRED)
find_path(PCG_INCLUDE_DIR pcg_random.hpp REQUIRED)
find_path(XXHASH_INCLUDE_DIR xxhash.h REQUIRED)

file(GLOB_RECURSE core_sources CONFIGURE_DEPENDS *.cpp)
list(FILTER core_sources EXCLUDE REGEX "/core/(formats|sound)/[^/]*$")
add_library(levelscope-core STATIC ${core_sources})
add_library(Levelscope::core ALIAS levelscope-core)
target_include_directories(levelscope-core PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
target_compile_features(levelscope-core PUBLIC cxx_std_20)
# A fused multiply-add rounds differently, so a run would depend on the machine. The headers hold arithmetic too.
target_compile_options(levelscope-core PUBLIC $<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-ffp-contract=off>)
target_include_directories(levelscope-core SYSTEM PUBLIC $<BUILD_INTERFACE:${PCG_INCLUDE_DIR}> PRIVATE ${XXHASH_INCLUDE_DIR})
target_link_libraries(levelscope-core PUBLIC fmt::fmt tl::expected PRIVATE $<BUILD_INTERFACE:nlohmann_json::nlohmann_json> hwy::hwy Threads::Threads)
# Highway 1.0.3 does not compile under -march=native on recent processors without this.
set_source_files_properties(fish/fish_index.cpp PROPERTIES COMPILE_DEFINITIONS HWY_WANT_AVX3_DL SKIP_PRECOMPILE_HEADERS ON)
levelscope_build_by_folder(levelscope-core)
target_precompile_headers(levelscope-core PRIVATE <algorithm> <functional> <memory> <optional> <span> <variant>
                          <fmt/format.h> <tl/expected.hpp> <pcg_random.hpp>)

if(LEVELSCOPE_APP)
  find_package(PkgConfig REQUIRED)
  pkg_check_modules(archives REQUIRED IMPORTED_TARGET zlib libzstd libzip)
  pkg_check_modules(audio REQUIRED IMPORTED_TARGET sndfile kissfft-float soundtouch)

  # These are apart from the core so that a game which links it needs none of their libraries.
  file(GLOB format_sources CONFIGURE_DEPENDS formats/*.cpp sound/*.cpp)
  add_library(levelscope-formats STATIC ${format_sources})
  target_link_libraries(levelscope-formats PUBLIC levelscope-core Qt6::Core PkgConfig::archives PkgConfig::audio)
  qt_add_resources(levelscope-formats tileset PREFIX / FILES formats/levelscope-bubbles.png)
  levelscope_build_by_folder(levelscope-formats)
  target_precompile_headers(levelscope-formats PRIVATE <QtCore> <span> <fmt/format.h> <tl/expected.hpp> <pcg_random.hpp>)
endif()
