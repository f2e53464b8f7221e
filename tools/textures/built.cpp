#include "textures/album.h"
#include "textures/mosaic.h"

namespace farfell::art {
namespace {

constexpr Sprite kMetalPlate = R"(
    5666666666666654
    6444444444444431
    6463445544446321
    6431455444543121
    6444554445443321
    6445544454433321
    6455444544333321
    6454445443333321
    6444454433333421
    6444544333334321
    6444443333343321
    6444433333433321
    6463333333336321
    6431333333333121
    5322222222222221
    4111111111111110)";

/// A table-cut gem.
constexpr Sprite kGem = R"(
    5666666666666653
    6555555555555531
    6555555555555321
    6545555555553221
    6544666666642221
    6544644554422221
    6544645544422221
    6544655444322221
    6544654443322221
    6544644433422221
    6544644334422221
    6544422222212221
    6543222222221221
    6532222222222121
    5322222222222211
    3111111111111110)";

/// One shelf of books, in two bindings.
constexpr Sprite kShelf = R"(
    5444455444445543
    4100000000000002
    40ed000DC0000dc2
    40dcED0FF0ed0ff2
    40ffDC0DC0dcEdc2
    40dcDCeDCEffDdc2
    40cbCBdCBDcbCcb2
    3222222222222221)";

constexpr Sprite kLattice = R"(
    feeeeeeeeeeeeeed
    ec23332cb23332cb
    e234443cb344432b
    e345554cb455543b
    e345665cb566543b
    e34566edcb66543b
    e2345ed65cb5432b
    edddddc666bccccb
    ebbbbbc665bbbbbb
    e2345dc55ba5432b
    e34566dbba66543b
    e345665cb566543b
    e345554cb455543b
    e234443cb344432b
    ec23332cb23332cb
    dbbbbbbbbbbbbbba)";

constexpr Sprite kStaves = R"(
    4431443144314331
    4331433143314431
    eeefeeeeeeefeeee
    cccbcccccccbcccc
    2210221022102210
    4431543144315431
    5431443154314431
    4431442144314431
    4331443144214331
    4431433143314431
    4321443143314321
    eeefeeeeeeefeeee
    cccbcccccccbcccc
    2210221022102210
    4331432143314331
    3321332133213321)";

constexpr Sprite kHoneycomb = R"(
    55611156
    46122215
    51233324
    51334434
    15655611
    21546122
    32451233
    43451334)";

/// Stalks that lie along the bale, and two cords around it.
Picture hay(const Ramp& straw) {
  Shades stalks = strewn(2, {{"5 5 4 4 4", "2 2 1 2", "4 5 6 4", "2 2 2"}, 30, 0.3F});
  Shades cords{kClear};
  for (const int y : {3, 11}) {
    stamp(cords, "4534453445344534 2312231223122312", {0, y});
    stamp(stalks, "----------------", {0, y + 2});
  }
  return paint(cords, {0x48241c, 0x844426, 0xb47040}, paint(stalks, straw));
}

/// Strands that wind one way, of fibres that wind the other.
Shades twisted() {
  constexpr std::string_view kAcrossStrand = "02455432";
  return Shades::of([&](Point p) {
    const int shade = kAcrossStrand[(p.x + p.y) % kAcrossStrand.size()] - '0';
    const bool betweenFibres = (p.x - p.y + kSize) % 4 == 0;
    return shade > 2 && betweenFibres ? shade - 1 : shade;
  });
}

Picture bookshelf(const Ramp& oak) {
  const Picture upper =
      paint(kShelf, {oak, Ramp::around(0x9c3830, 55), Ramp::around(0x34608c, 55)});
  const Picture lower =
      paint(kShelf, {oak, Ramp::around(0x3c7848, 55), Ramp::around(0xb8863c, 55)});
  return Picture::of([&](Point p) {
    if (p.y < kSize / 2) return upper[p];
    const bool upright = p.x < 2 || p.x == kSize - 1;
    return lower[{upright ? p.x : kSize - p.x, p.y - kSize / 2}];
  });
}

void addMetals(Album& album) {
  album.add("iron_block", paint(kMetalPlate, {{0x7e8498, 0xc6cad0, 0xfcfcf8}}));
  album.add("gold_block", paint(kMetalPlate, {{0xa05a1c, 0xeeb832, 0xfff6b0}}));
  album.add("netherite_block", paint(kMetalPlate, {{0x1c181e, 0x423c40, 0x766c6a}}));
  const auto copper = [&](const std::string& whole, const std::string& cut, const Ramp& ramp) {
    album.add(whole, paint(kMetalPlate, {ramp}));
    album.add(cut, paint(emboss(stackBond(8), 2, {.light = 2, .joint = 1}), ramp));
  };
  copper("copper_block", "cut_copper", {0x7c3828, 0xc06a48, 0xf4ac80});
  copper("exposed_copper", "exposed_cut_copper", {0x64483e, 0xa07c66, 0xccb094});
  copper("weathered_copper", "weathered_cut_copper", {0x42584a, 0x6c9870, 0xa8c498});
  copper("oxidized_copper", "oxidized_cut_copper", {0x28605c, 0x50a286, 0x94d8b4});
}

void addMinerals(Album& album) {
  album.add("diamond_block", paint(kGem, {{0x2488a8, 0x5cdcdc, 0xe4fffa}}));
  album.add("emerald_block", paint(kGem, {{0x0c6438, 0x2cc05c, 0xb4fcc0}}));
  album.add("redstone_block", paint(kGem, {{0x5c0814, 0xb41c14, 0xf87050}}));
  const Shades pyrite = strew(Shades{kClear}, {"4", "53", "2"}, scatter(3, 6));
  album.add("lapis_block",
            paint(pyrite, {0x6878a8, 0xb8a868, 0xf0dc90},
                  paint(bevelled(mottle(5, 6, 6), 0, 2), {0x14246c, 0x24469c, 0x4874c8})));
  album.add("coal_block", paint(facets(6, 7), {0x08080c, 0x16161c, 0x34343e}));
}

void addStores(Album& album) {
  album.add("bookshelf", bookshelf({0x38241c, 0xa07a48, 0xdcba7a}));
  const Ramp straw{0x84601c, 0xc4a030, 0xf0d868};
  album.add("hay_block_side", hay(straw));
  album.add("hay_block_top", paint(strewn(4, {{"5. .1", "64 42", "2", "45"}, 40}), straw));
  album.add("rope_block", paint(twisted(), {0x5c4028, 0xac8850, 0xe0c488}));

  const Ramp staves{0x38241c, 0x805a34, 0xb08850};
  album.add("barrel_side", paint(kStaves, {staves, {0x202028, 0x484850, 0x8c8c90}}));
  album.add("barrel_top",
            paint(bevelled(bevelled(repeated("4431 4331 4431 3431"), 1, -3), 0, 2), staves));

  const Ramp bone{0xa8a088, 0xdcd8c0, 0xf8f6e6};
  album.add("bone_block_side",
            paint(strewn(5, {{"4 5 5 4 4", "2 1 1 2 2", "4 4 4"}, 14, 0.3F}), bone));
  album.add("bone_block_top", paint(bevelled(bevelled(mottle(2, 8, 8), 4, -3), 0, 2), bone));
  album.add("honeycomb_block", paint(repeated(kHoneycomb), {0x9c4c10, 0xe0901c, 0xfcd458}));
  album.add("slime_block", paint(bevelled(bevelled(mottle(3, 4, 4), 3, -2), 0, 2),
                                 {0x448c48, 0x72c05c, 0xb0ec90}));
  const Shades spots = strew(Shades{kClear}, {".55. 5544 .43.", "54 43"}, scatter(2, 6));
  album.add("red_mushroom_block", paint(spots, Ramp::around(0xe4d8c8, 20),
                                        paint(mottle(4, 4, 4), Ramp::around(0xc0302c, 20))));
  album.add("brown_mushroom_block", paint(mottle(6, 6, 6), Ramp::around(0x967052, 18)));
}

void addLights(Album& album) {
  album.add("redstone_lamp_on",
            paint(kLattice, {{0xa84818, 0xf4a040, 0xfff4c8}, {0x301818, 0x6c3c28, 0xb07848}}));
  album.add("sea_lantern",
            paint(kLattice, {{0x58a0a8, 0xb0e0d8, 0xfcfffc}, {0x3c7078, 0x74aca8, 0xc0e4d8}}));
  album.add("shroomlight", paint(emboss(parted(cells(7, 6)), 2, {.joint = 1}, Shades{4}),
                                 {0xc04420, 0xf8944c, 0xffe4a8}));
}

}  // namespace

void addBuilt(Album& album) {
  addMetals(album);
  addMinerals(album);
  addStores(album);
  addLights(album);
}

}  // namespace farfell::art
