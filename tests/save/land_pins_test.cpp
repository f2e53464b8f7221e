#include <bit>

#include "save/scratch.h"
#include "terrain/land.h"

namespace farfell {
namespace {

/// The land at one place, block by block and as it is surveyed from three distances.
std::uint64_t hashOfLand(const Generator& generator, ColumnPos place) {
  std::uint64_t hash = hashOfChunk(generator.chunk(ChunkPos::of(place)));
  for (const int stride : {1, 8, 128}) {
    std::array<SurfaceColumn, 64> columns;
    generator.survey({place, stride, 8, 8}, columns);
    for (const SurfaceColumn& column : columns) {
      hash = hashOf(hashOfTints(hash, column.tints), std::bit_cast<std::uint32_t>(column.ground),
                    column.fluidTop, column.coverBottom, column.coverTop);
      for (const Block block : {column.top, column.cliff, column.fluid, column.cover, column.stem})
        hash = hashOf(hash, hashOfText(typeOf(block).name));
    }
  }
  return hash;
}

/// One line for each biome and feature and for two edges of the world, in each of two seeds.
void writePins(std::ostream& pins) {
  for (const Seed seed : {Seed{1}, Seed{-987'654'321'987}}) {
    const Generator generator{seed};
    const auto pin = [&](std::string_view name, ColumnPos place) {
      pins << seed.value << ' ' << name << ' ' << place.x << ' ' << place.z << ' '
           << hashOfLand(generator, place) << '\n';
    };
    for (const Destination& destination : allDestinations())
      if (const auto spot = generator.locate(destination, {}))
        pin(nameOf(destination), {spot->feet.x, spot->feet.z});
    pin("edge", {kWorldReach - 2000, 5});
    pin("corner", {-kWorldReach, -kWorldReach});
  }
}

TEST(Land, IsWhatItsGeneratorVersionPinned) {
  const std::string file = FARFELL_SOURCE_DIR "/tests/save/generator" +
                           std::to_string(static_cast<int>(kGeneratorVersion)) + ".pins";
  if (std::getenv("FARFELL_PIN_LAND") != nullptr) {
    std::ofstream pins{file};
    writePins(pins);
  }

  std::ifstream pins{file};
  std::optional<Generator> generator;
  std::string name;
  std::string shifted;
  ColumnPos place;
  std::uint64_t hash = 0;
  int count = 0;
  for (Seed seed; pins >> seed.value >> name >> place.x >> place.z >> hash; ++count) {
    if (!generator || generator->seed() != seed) generator.emplace(seed);
    if (hashOfLand(*generator, place) != hash) shifted += name + ' ';
  }
  EXPECT_TRUE(pins.eof() && count > std::ssize(allDestinations())) << file;
  EXPECT_EQ(shifted, "") << "Saved builds would no longer fit their land. See 'Generator "
                            "versions' in docs/save-format.md.";
}

}  // namespace
}  // namespace farfell
