find_package(Qt6 6.4 REQUIRED COMPONENTS Multimedia)

# Big resources are patched into an object file, which spares the compiler megabytes of hex.
set(assets ${PROJECT_SOURCE_DIR}/assets)
file(GLOB recordings CONFIGURE_DEPENDS RELATIVE ${assets} ${assets}/sounds/* ${assets}/music/*)
list(TRANSFORM recordings REPLACE ".+" "<file alias=\"\\0\">${assets}/\\0</file>")
list(JOIN recordings "\n" recordings)
file(CONFIGURE OUTPUT recordings.qrc CONTENT "<RCC><qresource>\n${recordings}\n</qresource></RCC>")
qt_add_big_resources(embedded ${CMAKE_CURRENT_BINARY_DIR}/recordings.qrc OPTIONS --no-compress)

add_executable(farfell-speaker main.cpp ${embedded})
target_link_libraries(farfell-speaker PRIVATE voxel Qt6::Multimedia)
add_dependencies(audio farfell-speaker)
