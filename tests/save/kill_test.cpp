#include <sys/mman.h>
#include <sys/wait.h>

#include <atomic>
#include <csignal>
#include <thread>

#include "save/sky_world.h"

namespace farfell {
namespace {

using namespace std::chrono_literals;
using Kills = Scratch;

/// A number that is written in blocks at every spot, by one change.
constexpr int kBits = 16;

int numberAt(Terrain& terrain, const BlockPos& spot) {
  int number = 0;
  for (int bit = 0; bit < kBits; ++bit)
    number |= (terrain.at(spot + BlockPos{bit, 0, 0}) == Block::GoldBlock ? 1 : 0) << bit;
  return number;
}

[[noreturn]] void countUntilKilled(const Path& path, std::atomic<int>& saved) {
  OpenWorld world{path, aloft()};
  OpenWorld::Clock::time_point now{1h};
  for (int number = numberAt(terrainOf(world), kSpots[0]) + 1;; ++number) {
    ChangeSet digits;
    for (const BlockPos& spot : kSpots)
      for (int bit = 0; bit < kBits; ++bit)
        digits.push_back(
            {spot + BlockPos{bit, 0, 0}, (number >> bit & 1) != 0 ? Block::GoldBlock : Block::Air});
    terrainOf(world).apply(digits);
    world.game().face({0, number / 1000.0});
    if (number % 2 != 0) {
      world.autosave(now += 1s);
    } else if (!world.flush()) {
      saved = number;
    }
  }
}

// The first kills come at each write to the disk in turn, from the world's creation on, and the
// next 200 at random moments.
TEST_F(Kills, LoseNoFinishedSaveAndLeaveNoHalfOfAChange) {
  constexpr int kAtWrites = 100;
  void* shared = mmap(nullptr, 64, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  auto& saved = *new (shared) std::atomic<int>{0};
  int journals = 0;
  for (int round = 0; round < kAtWrites + 200; ++round) {
    SCOPED_TRACE(round);
    const int before = saved;
    const pid_t child = fork();
    ASSERT_GE(child, 0);
    if (child == 0) {
      const FaultyDisk disk{[round, writes = 0]() mutable {
        return round < kAtWrites && writes++ == round && raise(SIGKILL) == 0;
      }};
      failureOf([&] { countUntilKilled(path, saved); });
      _exit(1);
    }
    int status = 0;
    if (round >= kAtWrites) {
      // However slow the machine, most kills are to come amid editing, and not before it.
      while (round % 4 != 0 && saved == before) {
        ASSERT_EQ(waitpid(child, &status, WNOHANG), 0);
        std::this_thread::sleep_for(200us);
      }
      std::this_thread::sleep_for(std::chrono::microseconds{hashOf(1, round) % 20'000});
      kill(child, SIGKILL);
    }
    waitpid(child, &status, 0);
    ASSERT_TRUE(WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL);
    if (saved == 0 && !exists(path)) continue;

    journals += exists(Path{path} += "-journal") ? 1 : 0;
    Game game = reading(path);
    const int number = numberAt(game.terrain(), kSpots[0]);
    ASSERT_GE(number, saved);
    for (const BlockPos& spot : kSpots) ASSERT_EQ(numberAt(game.terrain(), spot), number);
    ASSERT_EQ(game.player().look.pitch, number / 1000.0);
    ASSERT_TRUE(game.terrain().damage().empty());
    ASSERT_EQ(sql(path, "PRAGMA integrity_check"), "ok");
  }
  EXPECT_GT(journals, 20);
  munmap(shared, 64);
}

}  // namespace
}  // namespace farfell
