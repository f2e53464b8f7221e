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
farfell_library(light voxel)
farfell_library(mesh voxel)
# Or GCC copies Highway's tables to the stack for every Compress() on AVX2. AddressSanitizer
# would still poison them when their scope ends, so debug builds go without.
set_source_files_properties(mesh/face_list.cpp PROPERTIES
  COMPILE_OPTIONS $<$<NOT:$<CONFIG:Debug>>:-fmerge-all-constants>)
farfell_library(physics voxel)
farfell_library(save voxel Qt6::Core SQLite::SQLite3 zstd::libzstd_shared)
farfell_library(terrain light mesh save worldgen Qt6::Core)
farfell_library(formats terrain Qt6::Gui PkgConfig::codecs ${TINYGLTF})
farfell_library(edit terrain)
farfell_library(game edit formats physics terrain)

farfell_library(audio game)
add_subdirectory(audio/speaker)

farfell_library(render game Qt6::Gui OpenGL::GL)
target_compile_definitions(render PUBLIC GL_GLEXT_PROTOTYPES)
file(GLOB_RECURSE shaders CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/shaders/*)
file(GLOB textures CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/textures/*.png)
qt_add_resources(render art PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${shaders} ${textures})

farfell_library(ui audio render Qt6::OpenGLWidgets PkgConfig::xkb)
target_compile_options(ui PRIVATE $<$<CONFIG:Release>:-O1>) # Nothing in it is hot, and it is large.
file(GLOB theme CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/assets/ui/*)
qt_add_resources(ui theme PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${theme})
farfell_library(cli ui CLI11::CLI11)
target_compile_definitions(cli PRIVATE FARFELL_VERSION="${PROJECT_VERSION}")

add_executable(farfell cli/main.cpp)
target_link_libraries(farfell PRIVATE cli)
