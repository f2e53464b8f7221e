#include "game/notation.h"

#include <gtest/gtest.h>

#include "core/error.h"

namespace farfell {
namespace {

TEST(Notation, ListsReadTheSameHoweverTheyAreSpaced) {
  for (const char* text : {"-3.25,130,7", " -3.25, 130 ,+7\r\n", "-3.25  130\t7", "(-3.25, 130, 7)",
                           "-3.25 / 130.0 / 7"}) {
    const Position at = positionFrom(text);
    EXPECT_EQ(glm::dvec3(at.x, at.y.value_or(0), at.z), glm::dvec3(-3.25, 130, 7.5)) << text;
  }
  EXPECT_EQ(lookFrom("90 -10.5").pitch, -10.5);
  EXPECT_EQ(boxFrom("4 5 6 : (1, 2, 3)"), boxFrom("1,2,3:4,5,6"));
  for (const char* text : {"640x480", "640 X 480", "640*480", "640,480"})
    EXPECT_EQ(sizeFrom(text), glm::ivec2(640, 480)) << text;
}

TEST(Notation, DecimalCommasAreRefusedAndNotMisread) {
  for (const char* text : {"10,5 20,5", "10,5;20,5", "10,5,130,20", "10,5 130 20", "", "()", "7"})
    EXPECT_THROW(positionFrom(text), UsageError) << text;
  EXPECT_THROW(lookFrom("90,5,10"), UsageError);
}

}  // namespace
}  // namespace farfell
