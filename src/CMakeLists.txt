# One static library a folder, linked to the libraries named after it.
function(farfell_library name)
  file(GLOB sources CONFIGURE_DEPENDS ${name}/*.cpp)
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
  add_library(${name} STATIC ${sources})
  target_include_directories(${name} PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
  target_link_libraries(${name} PUBLIC ${ARGN})
endfunction()

farfell_library(core glm::glm)
# Each Highway target is compiled again; these add little over their neighbours.
target_compile_definitions(core PUBLIC "HWY_DISABLED_TARGETS=(HWY_SSSE3|HWY_AVX3_DL)")
farfell_library(voxel core hwy::hwy)
farfell_library(noise core hwy::hwy)
farfell_library(worldgen noise voxel)
