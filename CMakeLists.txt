cmake_minimum_required(VERSION 3.22)
project(Farfell VERSION 0.1.0 DESCRIPTION "Voxel sandbox with a far horizon" LANGUAGES CXX)

option(FARFELL_DEVELOP "Build the tools and tests too, with warnings as errors" OFF)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# A fused multiply-add rounds differently, and a seed must give the same land on every CPU.
add_compile_options(-ffp-contract=off -fno-math-errno)
# Clang's -Wconversion, unlike GCC's, also objects to every int used as an index.
add_compile_options(-Wall -Wextra -Wconversion $<$<CXX_COMPILER_ID:Clang>:-Wno-sign-conversion>)
set(CMAKE_COMPILE_WARNING_AS_ERROR ${FARFELL_DEVELOP})

add_compile_definitions(QT_NO_KEYWORDS)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Widgets OpenGL OpenGLWidgets)
find_package(OpenGL REQUIRED)
find_package(glm REQUIRED)
find_package(hwy REQUIRED)
find_package(CLI11 REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(xkb REQUIRED IMPORTED_TARGET xkbcommon xkbcommon-x11)
find_package(SQLite3 3.37 REQUIRED)
find_package(zstd REQUIRED)
pkg_check_modules(codecs REQUIRED IMPORTED_TARGET zlib libzip libtiff-4)
find_library(TINYGLTF tinygltf REQUIRED)

add_subdirectory(src)
if(FARFELL_DEVELOP)
  pkg_check_modules(sndfile REQUIRED IMPORTED_TARGET sndfile)
  enable_testing()
  add_subdirectory(tests)
  add_subdirectory(tools)
endif()
add_subdirectory(packaging)
