file(GLOB painter_sources CONFIGURE_DEPENDS textures/*.cpp)
add_executable(paint_textures ${painter_sources})
target_include_directories(paint_textures PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_options(paint_textures PRIVATE -O1) # It takes longer to compile than to run.
target_link_libraries(paint_textures PRIVATE core Qt6::Gui)
add_test(NAME textures COMMAND paint_textures --check ${PROJECT_SOURCE_DIR}/textures)

file(GLOB sound_sources CONFIGURE_DEPENDS sounds/*.cpp)
add_executable(make_sounds ${sound_sources})
target_include_directories(make_sounds PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_options(make_sounds PRIVATE -O2)
target_link_libraries(make_sounds PRIVATE voxel PkgConfig::sndfile)
add_test(NAME sounds COMMAND make_sounds --check ${PROJECT_SOURCE_DIR}/assets)

add_executable(build_lanterns posters/build_lanterns.cpp)
target_link_libraries(build_lanterns PRIVATE game)
