find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)

# One test program for a folder of src/, linked to its library and to any named after it.
function(farfell_tests name)
  file(GLOB sources CONFIGURE_DEPENDS ${name}/*.cpp)
  add_executable(${name}_tests ${sources})
  target_include_directories(${name}_tests PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
  target_compile_options(${name}_tests PRIVATE -O1) # Tests compile in half the time.
  target_compile_definitions(${name}_tests PRIVATE FARFELL_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
  target_link_libraries(${name}_tests PRIVATE ${name} ${ARGN} GTest::gtest_main rapidcheck)
  set_target_properties(${name}_tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY
                                                 ${CMAKE_CURRENT_BINARY_DIR})
  add_test(NAME ${name} COMMAND ${name}_tests)
  set_tests_properties(${name} PROPERTIES ENVIRONMENT "RC_PARAMS=seed=1" TIMEOUT 600)
endfunction()

farfell_tests(core)
farfell_tests(voxel)
farfell_tests(noise)
farfell_tests(worldgen)
farfell_tests(light)
farfell_tests(mesh light)
farfell_tests(terrain)
farfell_tests(game)
farfell_tests(save game)
farfell_tests(render ui)
farfell_tests(ui)
farfell_tests(cli)
foreach(name save ui cli)
  add_dependencies(${name}_tests farfell)
  target_compile_definitions(${name}_tests PRIVATE FARFELL_PROGRAM="$<TARGET_FILE:farfell>")
endforeach()

add_library(stuck_pointer MODULE support/stuck_pointer.cpp)
add_dependencies(ui_tests stuck_pointer)
target_compile_definitions(ui_tests PRIVATE FARFELL_STUCK_POINTER="$<TARGET_FILE:stuck_pointer>")

find_program(GLSLANG glslangValidator REQUIRED)
set(shader_folder ${PROJECT_SOURCE_DIR}/shaders)
file(GLOB_RECURSE stages CONFIGURE_DEPENDS ${shader_folder}/*.vert ${shader_folder}/*.frag)
add_test(NAME shaders COMMAND sh -ec "for stage; do ${GLSLANG} -l -I. \"$stage\"; done" - ${stages}
         WORKING_DIRECTORY ${shader_folder})
farfell_tests(audio PkgConfig::sndfile)
