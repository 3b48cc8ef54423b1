# Compiles the catalogues into levelscope-app. Qt's own qt_add_translations would also add a target that runs plain
# lupdate, which cannot see the core's sentences and would drop them.
find_package(Qt6 REQUIRED COMPONENTS LinguistTools)
file(GLOB catalogues CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/translations/*.ts)
set(compiled_catalogues)
foreach(catalogue IN LISTS catalogues)
  cmake_path(GET catalogue STEM name)
  set(compiled ${CMAKE_CURRENT_BINARY_DIR}/${name}.qm)
  add_custom_command(OUTPUT ${compiled} COMMAND Qt6::lrelease -silent -nounfinished ${catalogue} -qm ${compiled}
                     DEPENDS ${catalogue} VERBATIM)
  list(APPEND compiled_catalogues ${compiled})
endforeach()
# Left uncompressed, a catalogue is read where it lies, at no cost to starting up.
qt_add_resources(levelscope-app translations BASE ${CMAKE_CURRENT_BINARY_DIR} PREFIX /translations
                 FILES ${compiled_catalogues} OPTIONS --no-compress)
