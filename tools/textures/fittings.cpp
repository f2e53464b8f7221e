#include "textures/album.h"
#include "textures/mosaic.h"

namespace farfell::art {
namespace {

/// Wood, with iron as the second ramp. The edges of a board show the outer three pixels of its
/// picture, so no hole comes nearer than that.
struct Joinery {
  Sprite doorTop;
  Sprite doorBottom;
  Sprite trapdoor;
};

constexpr Joinery kPanelled{R"(
    5555555555555542
    5444344444434431
    5421111431111431
    ec1....42....531
    db1....42....531
    541....42....531
    5445555445555431
    5321111431111431
    541....42....531
    541....42....521
    541....42....531
    5445555545555431
    5434444334444431
    5421111111111431
    54123333333324f1
    54135555554335c1)",
                            R"(
    54135444442335b1
    5413544344233531
    5313422222233531
    5413333333333521
    5445555555555431
    5443444444344431
    5421111431111431
    5413333421333531
    5413543421543531
    5413442421442521
    5413442421442531
    ec13422421422531
    db13333421333531
    5445555445555431
    4333332333333321
    2111111111111110)",
                            R"(
    5555555555555542
    54ec44434444ec31
    5421111431111431
    541....42....531
    541....42....531
    531....42....531
    541....42....521
    5445555445555431
    5421111431111431
    541....42....531
    541....42....531
    541....42....531
    531....42....531
    5445555edc555431
    4333323cba333321
    2111111111111110)"};

constexpr Joinery kBoarded{R"(
    5541554155415541
    4431443144314331
    4331443143314431
    eeeeeeeeeed14431
    cfccfccfcccb4331
    2210221022104431
    4431421111314431
    443141....514321
    433141....514431
    443141....514431
    5431445555414331
    4431443144315431
    4421433144314431
    443144314331ed31
    43314431443e44c1
    44315431443d43b1)",
                           R"(
    443144314431cb31
    4431442144312231
    5431443143314431
    4431443144314421
    4331433154314431
    4431443144314431
    4431443144214331
    4321543144314431
    4431443144314431
    eeeeeeeeeed15431
    cfccfccfcccb4431
    2210221022104431
    4431433144314331
    4331443143314431
    3321332133213321
    2210221022102210)",
                           R"(
    5541554155415541
    4431443144314331
    eeeeeeeeeeeeeeed
    cfccccfccfccccfb
    2210221022102210
    4431543144314431
    5431443143314421
    443144eed4315431
    43314e314c314431
    44314d314b314331
    442143cbb4314431
    eeeeeeeeeeeeeeed
    cfccccfccfccccfb
    2210221022102210
    4331433144314331
    2210221022102210)"};

constexpr Joinery kLatticed{R"(
    5555555555555542
    5444344444434431
    5421111111111431
    ec1..4....4..531
    db1..4....4..531
    5415545555455531
    541..3....3..531
    531..4....4..521
    541..4....4..531
    541..4....4..531
    5415545555455531
    541..3....3..531
    541..4....4..531
    5445555555555431
    54344443344444f1
    54211111111114c1)",
                            R"(
    54155555555555b1
    5413333433333531
    5411111111111531
    5315555555555531
    5413343333343521
    5411111111111531
    5415555555555531
    5413333334333531
    5411111111111531
    5415555555555521
    5413433333333531
    ec11111111111531
    db12222222222531
    5445555555555431
    4333332333333321
    2111111111111110)",
                            R"(
    5555555555555542
    54ec44434444ec31
    5421111111111431
    541..4....4..531
    541..4....4..531
    5415545555455531
    531..3....3..531
    541..4....4..521
    541..4....4..531
    541..4....4..531
    5415545555455531
    541..3....3..531
    541..4....4..531
    5445555edc555431
    4333323cba333321
    2111111111111110)"};

constexpr Sprite kRungs = R"(
    ..42........42..
    .55e55545555e54.
    .33223333233221.
    ..31........31..)";

/// The bars through the middle are what the top and the edges of a pane show.
constexpr Sprite kBars = R"(
    ..52...52...52..
    ..52...52...52..
    ..42...42...42..
    ..42...42...42..
    ..42...52...42..
    ..52...42...42..
    ..42...42...52..
    5565555655556555
    2231222312223122
    ..31...31...31..
    ..42...42...42..
    ..42...42...52..
    ..52...42...42..
    ..42...52...42..
    ..42...42...42..
    ..42...42...42..)";

/// A torch may stand anywhere across its cell, so this column is repeated. Flame, then wood.
constexpr Sprite kTorch = "66 66 66 66 66 66 66 54 32 bb ed ec dc ed dc cb";

/// Light, and iron. The body, the cap and the chain each show the part that they cover.
constexpr Sprite kLantern = R"(
    .......db.......
    .......ba.......
    .......ec.......
    .......db.......
    .......ba.......
    .......ec.......
    .......db.......
    ......eddc......
    ......c44b......
    .....eddddc.....
    .....d3443b.....
    .....d4664b.....
    .....d5665b.....
    .....d4554b.....
    .....d2332b.....
    .....cbbbba.....)";

}  // namespace

void addFittings(Album& album) {
  const Ramp iron{0x1c1c26, 0x484a54, 0x9c9ea4};
  const auto join = [&](const std::string& name, const Joinery& style, const Ramp& ramp) {
    album.add(name + "_door_top", paint(style.doorTop, {ramp, iron}));
    album.add(name + "_door_bottom", paint(style.doorBottom, {ramp, iron}));
    album.add(name + "_trapdoor", paint(style.trapdoor, {ramp, iron}));
  };
  for (const char* wood : {"oak", "jungle", "cherry", "dark_oak"})
    join(wood, kPanelled, timberOf(wood));
  for (const char* wood : {"spruce", "mangrove", "crimson", "warped"})
    join(wood, kBoarded, timberOf(wood));
  for (const char* wood : {"birch", "acacia", "bamboo"}) join(wood, kLatticed, timberOf(wood));
  join("iron", kPanelled, {0x70768a, 0xbcc0c8, 0xf0f0ee});

  const Picture ladder = paint(kRungs, {timberOf("oak"), iron});
  album.add("ladder", Picture::of([&](Point p) { return ladder[{p.x, p.y % 4}]; }));
  album.add("iron_bars", paint(kBars, {{0x34363e, 0x787c84, 0xc8cacc}}));

  const auto torch = [&](const std::string& name, const Ramp& flame) {
    const Picture column = paint(kTorch, {flame, timberOf("spruce")});
    album.add(name + "_shaft", Picture::of([&](Point p) { return column[{(p.x + 1) % 2, p.y}]; }));
    album.add(name + "_flame", paint(repeated("56 65"), flame));
  };
  const Ramp fire{0xc03810, 0xfc9c28, 0xfff8c0};
  const Ramp soulFire{0x106090, 0x38c8e0, 0xdcffff};
  torch("torch", fire);
  torch("soul_torch", soulFire);
  torch("redstone_torch", {0x700810, 0xe82018, 0xff9870});
  album.add("lantern_cage", paint(kLantern, {fire, iron}));
  album.add("soul_lantern_cage", paint(kLantern, {soulFire, iron}));
  album.add("lantern_cap", paint(bevelled(bevelled(Shades{kMid}, 5, 1), 6, 2), iron));
}

}  // namespace farfell::art
