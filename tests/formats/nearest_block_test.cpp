#include "formats/nearest_block.h"

#include <gtest/gtest.h>

#include "render/block_images.h"

namespace farfell {
namespace {

TEST(NearestBlock, FindsEachBlockByItsOwnColour) {
  const BlockColours colours = BlockImages{}.colours();
  const NearestBlock nearest{colours, plainCubes(), Face::Up};
  for (const Block block : plainCubes())
    EXPECT_EQ(nearest(colours.top(block, {})).colour, colours.top(block, {}));
}

TEST(NearestBlock, MeasuresInOklab) {
  EXPECT_LT(glm::distance(perceived({1, 1, 1}), {1, 0, 0}), 1e-3);
  EXPECT_LT(glm::distance(perceived({1, 0, 0}), {0.628, 0.225, 0.126}), 1e-3);
}

}  // namespace
}  // namespace farfell
