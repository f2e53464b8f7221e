#include "noise/kernels.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "noise/kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

// Only exactly rounded operations belong here: MulAdd is fused on some targets and not on others.
HWY_BEFORE_NAMESPACE();
namespace farfell::kernels::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

using FloatTag = hn::CappedTag<float, 16>;
using IntTag = hn::RebindToSigned<FloatTag>;
using BitsTag = hn::RebindToUnsigned<FloatTag>;
using Floats = hn::Vec<FloatTag>;
using Bits = hn::Vec<BitsTag>;
using Mask = hn::Mask<FloatTag>;

constexpr std::int32_t kCell = 1 << kFractionBits;
/// Takes a 32-bit number, read as signed, into -1 to 1.
constexpr float kUnit = 0x1p-31F;

HWY_INLINE Floats all(float value) { return hn::Set(FloatTag{}, value); }
HWY_INLINE Bits bits(std::int32_t value) {
  return hn::Set(BitsTag{}, static_cast<std::uint32_t>(value));
}
HWY_INLINE Floats load(const Field& field, int i) {
  return hn::LoadU(FloatTag{}, field.data() + i);
}
HWY_INLINE Bits load(const Coordinates& coordinates, int i) {
  return hn::BitCast(BitsTag{}, hn::LoadU(IntTag{}, coordinates.data() + i));
}
HWY_INLINE Floats signedValue(Bits value) {
  return hn::ConvertTo(FloatTag{}, hn::BitCast(IntTag{}, value));
}
HWY_INLINE Bits truncated(Floats value) {
  return hn::BitCast(BitsTag{}, hn::ConvertTo(IntTag{}, value));
}
HWY_INLINE Bits pick(Mask mask, Bits yes, Bits no) {
  return hn::IfThenElse(hn::RebindMask(BitsTag{}, mask), yes, no);
}
HWY_INLINE Floats lerp(Floats a, Floats b, Floats share) { return a + (b - a) * share; }
HWY_INLINE Floats fade(Floats t) { return t * t * t * (t * (t * all(6) - all(15)) + all(10)); }

/// A place along one lattice axis, as seen from one of the cell borders near it.
struct Border {
  Bits hash;      ///< This axis's part in the hash of a corner.
  Floats offset;  ///< Cells from the border to the place.
};

/// The border that lies `step` cells on from the one at or below a fixed-point place.
template <int Axis>
HWY_INLINE Border border(Bits place, int step) {
  return {hn::ShiftRight<kFractionBits>(place + bits(step * kCell)) * bits(kAxisPrimes[Axis]),
          signedValue(place & bits(kCell - 1)) * all(1.F / kCell) - all(static_cast<float>(step))};
}
HWY_INLINE Border pick(Mask mask, Border yes, Border no) {
  return {pick(mask, yes.hash, no.hash), hn::IfThenElse(mask, yes.offset, no.offset)};
}

HWY_INLINE Bits stir(Bits hash) { return (hash ^ hn::ShiftRight<15>(hash)) * bits(kStirPrime); }

/// A corner's hash holds a random vector: each component starts a byte lower than the last.
template <int Axis>
HWY_INLINE Floats component(Bits hash) {
  return signedValue(hn::ShiftLeft<8 * Axis>(hash));
}

/// The height, in kUnits, of a corner's random slope.
HWY_INLINE Floats slope(Bits salt, Border u, Border v) {
  const Bits hash = stir(salt ^ u.hash ^ v.hash);
  return component<0>(hash) * u.offset + component<1>(hash) * v.offset;
}
HWY_INLINE Floats slope(Bits salt, Border u, Border v, Border w) {
  const Bits hash = stir(salt ^ u.hash ^ v.hash ^ w.hash);
  return component<0>(hash) * u.offset + component<1>(hash) * v.offset +
         component<2>(hash) * w.offset;
}

HWY_INLINE Floats falloff(Floats room) {
  const Floats inside = hn::Max(room, all(0));
  return (inside * inside) * (inside * inside);
}

struct Place2 {
  Bits u, v;
};
struct Place3 {
  Bits u, v, w;
};

HWY_INLINE Bits along(const Lattice<2>& lattice, int axis, const Points2& points, int i) {
  const auto [x, z] = lattice.steps[axis];
  const Floats drift = load(points.driftX, i) * all(static_cast<float>(x)) +
                       load(points.driftZ, i) * all(static_cast<float>(z));
  return load(points.x, i) * bits(x) + load(points.z, i) * bits(z) + bits(lattice.shift[axis]) +
         truncated(drift);
}
HWY_INLINE Bits along(const Lattice<3>& lattice, int axis, const Points3& points, int i) {
  const auto [x, y, z] = lattice.steps[axis];
  return load(points.x, i) * bits(x) + load(points.y, i) * bits(y) + load(points.z, i) * bits(z) +
         bits(lattice.shift[axis]);
}
HWY_INLINE Place2 placeOf(const Lattice<2>& lattice, const Points2& points, int i) {
  return {along(lattice, 0, points, i), along(lattice, 1, points, i)};
}
HWY_INLINE Place3 placeOf(const Lattice<3>& lattice, const Points3& points, int i) {
  return {along(lattice, 0, points, i), along(lattice, 1, points, i), along(lattice, 2, points, i)};
}

/// Blends the slopes of a cell's four corners, or of the four on the side `w` of a cube.
template <typename... Depth>
HWY_INLINE Floats perlinSquare(Bits salt, Bits u, Bits v, Depth... w) {
  const Border u0 = border<0>(u, 0), u1 = border<0>(u, 1);
  const Border v0 = border<1>(v, 0), v1 = border<1>(v, 1);
  const Floats share = fade(u0.offset);
  return lerp(lerp(slope(salt, u0, v0, w...), slope(salt, u1, v0, w...), share),
              lerp(slope(salt, u0, v1, w...), slope(salt, u1, v1, w...), share), fade(v0.offset));
}

HWY_INLINE Floats perlin(Bits salt, Place2 at) {
  return perlinSquare(salt, at.u, at.v) * all(kUnit);
}
HWY_INLINE Floats perlin(Bits salt, Place3 at) {
  const Border w0 = border<2>(at.w, 0), w1 = border<2>(at.w, 1);
  return lerp(perlinSquare(salt, at.u, at.v, w0), perlinSquare(salt, at.u, at.v, w1),
              fade(w0.offset)) *
         all(kUnit);
}

HWY_INLINE Floats simplexCorner(Bits salt, Border u, Border v) {
  const Floats unskew = (u.offset + v.offset) * all(0.21132487F);
  const Floats x = u.offset - unskew, y = v.offset - unskew;
  return falloff(all(2.F / 3) - x * x - y * y) * slope(salt, {u.hash, x}, {v.hash, y});
}
HWY_INLINE Floats simplexCorner(Bits salt, Border u, Border v, Border w) {
  return falloff(all(0.75F) - u.offset * u.offset - v.offset * v.offset - w.offset * w.offset) *
         slope(salt, u, v, w);
}

/// Four corners can be in reach: the ends of the cell's short diagonal, and one to either side of
/// it, which is either the cell's own or its mirror image beyond the nearer end.
HWY_INLINE Floats simplex(Bits salt, Place2 at) {
  const Border u0 = border<0>(at.u, 0), u1 = border<0>(at.u, 1);
  const Border v0 = border<1>(at.v, 0), v1 = border<1>(at.v, 1);
  const Floats u = u0.offset, v = v0.offset;
  const Mask upper = u + v > all(1);
  const Floats limit = hn::IfThenElseZero(upper, all(1));
  const Mask pastU = u + u - v > limit, pastV = v + v - u > limit;
  const Border sideU = pick(upper, pick(pastU, border<0>(at.u, 2), u0),  //
                            pick(pastU, u1, border<0>(at.u, -1)));
  const Border sideV = pick(upper, pick(pastV, border<1>(at.v, 2), v0),  //
                            pick(pastV, v1, border<1>(at.v, -1)));
  return (simplexCorner(salt, u0, v0) + simplexCorner(salt, u1, v1) +
          simplexCorner(salt, sideU, pick(upper, v1, v0)) +
          simplexCorner(salt, pick(upper, u1, u0), sideV)) *
         all(kUnit);
}

struct Sides {
  Border near, far;
};

template <int Axis>
HWY_INLINE Sides sidesOf(Bits place) {
  const Border low = border<Axis>(place, 0), high = border<Axis>(place, 1);
  const Mask upper = low.offset > all(0.5F);
  return {pick(upper, high, low), pick(upper, low, high)};
}

/// A cube's nearest corner, and the nearer end of each other long diagonal: the rest are too far.
HWY_INLINE Floats simplexCube(Bits salt, Place3 at) {
  const Sides u = sidesOf<0>(at.u), v = sidesOf<1>(at.v), w = sidesOf<2>(at.w);
  const Floats a = hn::Abs(u.near.offset), b = hn::Abs(v.near.offset), c = hn::Abs(w.near.offset);
  const Mask onU = b + c - a < all(0.5F), onV = a + c - b < all(0.5F), onW = a + b - c < all(0.5F);
  return simplexCorner(salt, u.near, v.near, w.near) +
         simplexCorner(salt, pick(onU, u.far, u.near), pick(onU, v.near, v.far),
                       pick(onU, w.near, w.far)) +
         simplexCorner(salt, pick(onV, u.near, u.far), pick(onV, v.far, v.near),
                       pick(onV, w.near, w.far)) +
         simplexCorner(salt, pick(onW, u.near, u.far), pick(onW, v.near, v.far),
                       pick(onW, w.far, w.near));
}

/// The body-centred cubic lattice is two cubic ones, half a cell apart.
HWY_INLINE Floats simplex(Bits salt, Place3 at) {
  const Bits half = bits(kCell / 2);
  return (simplexCube(salt, at) +
          simplexCube(hn::Not(salt), {at.u + half, at.v + half, at.w + half})) *
         all(kUnit);
}

/// The two least of some squared distances.
struct Nearest {
  Floats first, second;
};

HWY_INLINE void consider(Nearest& nearest, Floats squared) {
  nearest.second = hn::Min(nearest.second, hn::Max(nearest.first, squared));
  nearest.first = hn::Min(nearest.first, squared);
}

/// The square of the way along one axis to the point of the cell that starts at a border. Points
/// keep to the middle three quarters of their cells, so that the nearest is in a neighbour.
template <int Axis>
HWY_INLINE Floats gap(Bits hash, Border from) {
  const Floats way = from.offset - all(0.5F) - component<Axis>(hash) * all(0.375F * kUnit);
  return way * way;
}

HWY_INLINE Nearest nearestPoints(Bits salt, Place2 at) {
  Nearest nearest{all(9), all(9)};
  for (int j = -1; j <= 1; ++j)
    for (int i = -1; i <= 1; ++i) {
      const Border u = border<0>(at.u, i), v = border<1>(at.v, j);
      const Bits hash = stir(salt ^ u.hash ^ v.hash);
      consider(nearest, gap<0>(hash, u) + gap<1>(hash, v));
    }
  return nearest;
}
HWY_INLINE Nearest nearestPoints(Bits salt, Place3 at) {
  Nearest nearest{all(9), all(9)};
  for (int k = -1; k <= 1; ++k)
    for (int j = -1; j <= 1; ++j)
      for (int i = -1; i <= 1; ++i) {
        const Border u = border<0>(at.u, i), v = border<1>(at.v, j), w = border<2>(at.w, k);
        const Bits hash = stir(salt ^ u.hash ^ v.hash ^ w.hash);
        consider(nearest, gap<0>(hash, u) + gap<1>(hash, v) + gap<2>(hash, w));
      }
  return nearest;
}

template <Basis kBasis, typename Place>
HWY_INLINE Floats sample(Bits salt, Place at) {
  if constexpr (kBasis == Basis::Perlin) {
    return perlin(salt, at);
  } else if constexpr (kBasis == Basis::Simplex) {
    return simplex(salt, at);
  } else {
    const Nearest nearest = nearestPoints(salt, at);
    const Floats first = hn::Sqrt(nearest.first);
    return kBasis == Basis::Worley ? first : hn::Sqrt(nearest.second) - first;
  }
}

constexpr int kLanes = static_cast<int>(hn::MaxLanes(FloatTag{}));

template <Basis kBasis, int Axes, typename Points>
void accumulate(std::span<const Lattice<Axes>> lattices, const Points& points, Field& sum) {
  // A copy, which no store to the sum can change, stays in registers.
  for (const Lattice<Axes> lattice : lattices) {
    // In two loops, whose shorter chains of dependence the processor can overlap.
    std::array<decltype(placeOf(lattice, points, 0)), kBatch / kLanes> places;
    for (int i = 0; i < kBatch; i += kLanes) places[i / kLanes] = placeOf(lattice, points, i);
    for (int i = 0; i < kBatch; i += kLanes) {
      const Floats value = sample<kBasis>(bits(lattice.salt), places[i / kLanes]);
      hn::StoreU(load(sum, i) + value * all(lattice.amplitude), FloatTag{}, sum.data() + i);
    }
  }
}

template <int Axes, typename Points>
void accumulate(Basis basis, std::span<const Lattice<Axes>> lattices, const Points& points,
                Field& sum) {
  switch (basis) {
    case Basis::Perlin: return accumulate<Basis::Perlin>(lattices, points, sum);
    case Basis::Simplex: return accumulate<Basis::Simplex>(lattices, points, sum);
    case Basis::Worley: return accumulate<Basis::Worley>(lattices, points, sum);
    case Basis::Cracks: return accumulate<Basis::Cracks>(lattices, points, sum);
  }
}

void addOctaves2(Basis basis, std::span<const Lattice<2>> lattices, const Points2& points,
                 Field& sum) {
  accumulate(basis, lattices, points, sum);
}
void addOctaves3(Basis basis, std::span<const Lattice<3>> lattices, const Points3& points,
                 Field& sum) {
  accumulate(basis, lattices, points, sum);
}

/// Two parabolas that stand for a sine. The 32 bits of the angle make one turn.
HWY_INLINE Floats wave(Bits angle) {
  const Floats t = signedValue(angle) * all(kUnit);
  return all(4) * t * (all(1) - hn::Abs(t));
}

void rippleBatch(const Lattice<2>& lattice, const Points2& points, const Field& acrossX,
                 const Field& acrossZ, Ripples::Phase& phase) {
  const auto step = [&](int axis, int of) {
    return static_cast<float>(lattice.steps[axis][of]) * lattice.wavelength;
  };
  for (int i = 0; i < kBatch; i += kLanes) {
    const Place2 at = placeOf(lattice, points, i);
    const Floats x = load(acrossX, i), z = load(acrossZ, i);
    const Floats acrossU = x * all(step(0, 0)) + z * all(step(0, 1));
    const Floats acrossV = x * all(step(1, 0)) + z * all(step(1, 1));
    Floats cosine = all(0), sine = all(0);
    for (int corner = 0; corner < 4; ++corner) {
      const Border u = border<0>(at.u, corner & 1), v = border<1>(at.v, corner >> 1);
      const Bits travelled = truncated(u.offset * acrossU + v.offset * acrossV);
      const Bits angle =
          stir(bits(lattice.salt) ^ u.hash ^ v.hash) + hn::ShiftLeft<32 - kFractionBits>(travelled);
      const Floats weight = fade(all(1) - hn::Abs(u.offset)) * fade(all(1) - hn::Abs(v.offset));
      cosine = cosine + weight * wave(angle + bits(1 << 30));
      sine = sine + weight * wave(angle);
    }
    hn::StoreU(cosine, FloatTag{}, phase.cosine.data() + i);
    hn::StoreU(sine, FloatTag{}, phase.sine.data() + i);
  }
}

}  // namespace farfell::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace farfell::kernels {

HWY_EXPORT(addOctaves2);
HWY_EXPORT(addOctaves3);
HWY_EXPORT(rippleBatch);

void addOctaves(Basis basis, std::span<const Lattice<2>> lattices, const Points2& points,
                Field& sum) {
  HWY_DYNAMIC_DISPATCH(addOctaves2)(basis, lattices, points, sum);
}

void addOctaves(Basis basis, std::span<const Lattice<3>> lattices, const Points3& points,
                Field& sum) {
  HWY_DYNAMIC_DISPATCH(addOctaves3)(basis, lattices, points, sum);
}

void ripple(const Lattice<2>& lattice, const Points2& points, const Field& acrossX,
            const Field& acrossZ, Ripples::Phase& phase) {
  HWY_DYNAMIC_DISPATCH(rippleBatch)(lattice, points, acrossX, acrossZ, phase);
}

}  // namespace farfell::kernels
#endif
