#include "textures/album.h"
#include "textures/mosaic.h"

namespace farfell::art {
namespace {

constexpr Sprite kBroadCluster = R"(
    ................
    ................
    .......6........
    ......653.......
    .....65432......
    .....56432......
    .....55421...6..
    .6...55421..653.
    .654.54421.6542.
    .5532544215542..
    .45425432154321.
    ..543143215421..
    ..454243114321..
    ...4313211321.5.
    .54132321221.431
    .32111210110121.)";

constexpr Sprite kSlenderCluster = R"(
    .........6......
    ........65......
    ........653.....
    .......6542.....
    ...6...6542.....
    ...65..5542.....
    ...653.5432.....
    ...553.5431...6.
    ...54315431..65.
    ....5425421.653.
    ....5424421.542.
    .6..4424321542..
    .54..431321431..
    .443.32132132...
    ..42132121221.4.
    ..3211211011.321)";

/// Crystal points packed together and seen end on.
constexpr Sprite kDruse = R"(
    2145555312456521
    1454553321445332
    4444633332446332
    4444233331442232
    1442223316122221
    5122222155511115
    5511221455533145
    5321114445333444
    3331554446333444
    3314553442233442
    2144463122223122
    1444223312221511
    5142222111115551
    5311221455314533
    6331114453344633
    2231551422314223)";

/// Swaps across with down, which keeps the light at the top left.
Shades transposed(const Shades& shades) {
  return Shades::of([&](Point p) { return shades[{p.y, p.x}]; });
}

}  // namespace

void addCrystals(Album& album) {
  const Ramp amethyst{0x48248a, 0x9a5cdc, 0xf6d6ff};
  const Ramp azure{0x1a429a, 0x3c9ee8, 0xd4faff};
  album.add("amethyst_cluster", paint(kBroadCluster, {amethyst}));
  album.add("azure_cluster", paint(kSlenderCluster, {azure}));
  album.add("amethyst_block", paint(drawn(kDruse), amethyst));
  album.add("azure_block", paint(transposed(drawn(kDruse)), azure));
  album.add("glowstone", paint(emboss(parted(cells(3, 8)), 4, {.joint = 1}, Shades{4}),
                               {0xa86428, 0xf4bc54, 0xfffad2}));
}

}  // namespace farfell::art
