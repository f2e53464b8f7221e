#include "formats/nearest_block.h"

#include <gtest/gtest.h>

#include <glm/geometric.hpp>

#include "render/block_images.h"

namespace farfell {
namespace {

TEST(NearestBlock, FindsEachBlockByItsOwnColour) {
  const BlockColours colours = BlockImages{}.colours();
  const NearestBlock nearest{colours, plainCubes(), Face::Up};
  for (const Block block : plainCubes())
    EXPECT_EQ(nearest(colours.top(block, {})).colour, colours.top(block, {}));
}

TEST(NearestBlock, PureColoursKeepTheirHue) {
  std::vector<Block> wools = plainCubes();
  std::erase_if(wools, [](Block block) { return !typeOf(block).name.ends_with("_wool"); });
  const NearestBlock nearest{BlockImages{}.colours(), wools, Face::Up};
  for (const auto& [code, name] : {std::pair{0xff0000, "red_wool"},
                                   {0x00ff00, "lime_wool"},
                                   {0x0000ff, "blue_wool"},
                                   {0xffff00, "yellow_wool"},
                                   {0xff00ff, "magenta_wool"},
                                   {0xff8000, "orange_wool"}})
    EXPECT_EQ(typeOf(nearest(Rgb::hex(code).unit()).block).name, name);
}

TEST(NearestBlock, MeasuresInOklab) {
  EXPECT_LT(glm::distance(perceived({1, 1, 1}), {1, 0, 0}), 1e-3);
  EXPECT_LT(glm::distance(perceived({1, 0, 0}), {0.628, 0.225, 0.126}), 1e-3);
}

}  // namespace
}  // namespace farfell
