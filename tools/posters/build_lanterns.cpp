// Makes a world with a pavilion, a pool and an avenue of coloured lamps, for scripts/posters.
#include <iostream>

#include "game/notation.h"
#include "game/open_world.h"

namespace {

using namespace farfell;
using enum Block;

/// Positions are relative to the first block above the middle of the terrace.
ChangeSet lanternCourt(const BlockPos& middle) {
  ChangeSet changes;
  const auto put = [&](const BlockPos& a, const BlockPos& b, Block block) {
    BlockBox::spanning(middle + a, middle + b).forEach([&](const BlockPos& pos) {
      changes.push_back({pos, block});
    });
  };
  put({-10, 0, -24}, {10, 20, 14}, Air);
  put({-10, -8, -24}, {10, -1, 14}, Calcite);
  put({-4, -2, -10}, {4, -1, 13}, Water);

  constexpr std::array kLamps{RedLamp, BlueLamp, GreenLamp};
  for (int n = 0; n < 6; ++n) {
    const BlockPos foot{n % 2 == 0 ? -7 : 7, 0, 7 - n / 2 * 8};
    put(foot, foot + BlockPos{0, 1, 0}, StoneBricks);
    put(foot + BlockPos{0, 2, 0}, foot + BlockPos{0, 2, 0},
        kLamps[(n + n / 2 * 2) % kLamps.size()]);
    put(foot + BlockPos{0, 3, 0}, foot + BlockPos{0, 3, 0}, SprucePlanks);
  }

  put({-6, 0, -23}, {6, 0, -13}, StoneBricks);
  for (const int x : {-5, -2, 2, 5})
    for (const int z : {-22, -14}) put({x, 1, z}, {x, 5, z}, OakLog);
  put({-4, 1, -22}, {4, 5, -22}, OakPlanks);
  for (int step = 0; step < 6; ++step)
    put({step - 7, 6 + step, step - 24}, {7 - step, 6 + step, -12 - step}, RedTerracotta);
  for (const int x : {-4, 0, 4}) put({x, 5, -16}, {x, 5, -16}, Glowstone);
  put({0, 1, -19}, {0, 2, -19}, GoldBlock);
  put({0, 12, -18}, {0, 12, -18}, Glowstone);
  return changes;
}

}  // namespace

int main(int argc, char** argv) try {
  if (argc != 4) throw std::runtime_error{"usage: build_lanterns WORLD SEED X,Y,Z"};
  OpenWorld world{argv[1], {.seed = Seed::fromText(argv[2])}};
  world.game().terrain().apply(lanternCourt(blockAt(world.game().feetAt(positionFrom(argv[3])))));
  if (const auto failure = world.flush()) throw std::runtime_error{*failure};
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
