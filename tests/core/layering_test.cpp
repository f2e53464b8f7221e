#include <gtest/gtest.h>

#include <filesystem>
#include <fstream>
#include <map>
#include <set>

namespace farfell {
namespace {

TEST(Layering, IncludesPointDownward) {
  const std::map<std::string, int> ranks{
      {"core", 0},    {"noise", 1}, {"voxel", 1},   {"worldgen", 2}, {"light", 2},   {"mesh", 2},
      {"physics", 2}, {"save", 2},  {"terrain", 3}, {"edit", 4},     {"formats", 4}, {"game", 5},
      {"render", 6},  {"audio", 6}, {"ui", 7},      {"cli", 8}};
  int includes = 0;
  for (const auto& entry :
       std::filesystem::recursive_directory_iterator{FARFELL_SOURCE_DIR "/src"}) {
    const std::string folder = *entry.path().lexically_relative(FARFELL_SOURCE_DIR "/src").begin();

    std::ifstream file{entry.path()};
    for (std::string line; std::getline(file, line);) {
      if (!line.starts_with("#include")) continue;
      ++includes;
      const std::string used = line.substr(10, line.find('/') - 10);
      if (line[9] == '"' && line.find('/') != std::string::npos) {
        EXPECT_TRUE(used == folder || ranks.at(used) < ranks.at(folder)) << entry << line;
      }
      const bool draws = used == "GL" || used.starts_with("QOpenGL") || used == "QWidget>";
      EXPECT_FALSE(draws && ranks.at(folder) <= ranks.at("game")) << entry << line;
    }
  }
  EXPECT_GT(includes, 100);
}

/// Two types of one name in the one namespace would share their inline functions, silently.
TEST(Layering, NoTwoHeadersDefineATypeOfTheSameName) {
  std::set<std::string> names;
  for (const auto& entry :
       std::filesystem::recursive_directory_iterator{FARFELL_SOURCE_DIR "/src"}) {
    std::ifstream file{entry.path()};
    for (std::string line; entry.path().extension() == ".h" && std::getline(file, line);) {
      if (line.starts_with("enum ")) line.erase(0, 5);
      if (!(line.starts_with("struct ") || line.starts_with("class ")) ||
          line.find('{') == std::string::npos)
        continue;
      line.erase(0, line.find(' ') + 1);
      EXPECT_TRUE(names.insert(line.substr(0, line.find(' '))).second) << entry << line;
    }
  }
  EXPECT_GT(names.size(), 100);
}

}  // namespace
}  // namespace farfell
