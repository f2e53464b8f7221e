# The fuzz targets. As part of the tests they are only compiled, and the program that writes their
# seeds is built. As a project of its own, which scripts/fuzz configures with Clang, this folder
# links them to libFuzzer and to a copy of the parsers that is built with the sanitizers.
cmake_minimum_required(VERSION 3.22)

if(TARGET formats)
  add_library(fuzz_targets OBJECT image_fuzz.cpp nbt_fuzz.cpp vox_fuzz.cpp)
  target_link_libraries(fuzz_targets PRIVATE formats)
  add_executable(fuzz_seeds seeds.cpp)
  target_include_directories(fuzz_seeds PRIVATE ..)
  target_link_libraries(fuzz_seeds PRIVATE formats)
  return()
endif()

project(FarfellFuzz LANGUAGES CXX)
set(CMAKE_CXX_STANDARD 20)
find_package(glm REQUIRED)
find_package(ZLIB REQUIRED)
find_package(TIFF REQUIRED)
find_package(Qt6 REQUIRED COMPONENTS Gui)

set(sanitizers -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all)
add_compile_options(-O1 -gline-tables-only -D_GLIBCXX_ASSERTIONS ${sanitizers})
add_link_options(${sanitizers})

set(sources
    formats/gzip formats/likeness formats/litematic formats/minecraft_looks formats/minecraft_state
    formats/nbt formats/nearest_block formats/schematic formats/sponge formats/translator
    formats/vox_scene voxel/block voxel/catalogue voxel/shape voxel/volume
    formats/height_map formats/image_format formats/image_raster formats/image_scaler
    formats/image_tiff worldgen/land_patch)
list(TRANSFORM sources REPLACE "(.+)" "../../src/\\1.cpp")
add_library(parsers STATIC ${sources})
target_include_directories(parsers PUBLIC ../../src)
target_link_libraries(parsers PUBLIC glm::glm ZLIB::ZLIB TIFF::TIFF Qt6::Gui)

foreach(name image nbt vox)
  add_executable(${name}_fuzz ${name}_fuzz.cpp)
  target_link_libraries(${name}_fuzz PRIVATE parsers)
endforeach()
