#include "noise/noise.h"

#include <gtest/gtest.h>
#include <hwy/highway.h>

#include <numbers>

#include "core/coordinates.h"

namespace farfell {
namespace {

constexpr std::array kBases{Basis::Perlin, Basis::Simplex, Basis::Worley, Basis::Cracks};

/// The plain twin of the kernels: one point at a time, in doubles, and with no short cuts.
template <int Axes>
class Twin {
 public:
  using Cell = glm::vec<Axes, int>;
  using Point = glm::vec<Axes, double>;

  Twin(const Lattice<Axes>& lattice, Cell block, Point drift = Point{0}) : salt_(lattice.salt) {
    for (int axis = 0; axis < Axes; ++axis) {
      std::int64_t fixed = lattice.shift[axis];
      double pushed = 0;
      for (int i = 0; i < Axes; ++i) {
        fixed += std::int64_t{lattice.steps[axis][i]} * block[i];
        pushed += lattice.steps[axis][i] * drift[i];
      }
      place_[axis] = (static_cast<std::uint32_t>(fixed) + pushed) / (1 << kFractionBits);
    }
  }

  double value(Basis basis) const {
    if (basis == Basis::Perlin) return perlin();
    if (basis == Basis::Simplex) return simplex();
    std::vector<double> distances;
    forEachCorner(-1, 1, [&](Cell corner, Point way) {
      distances.push_back(glm::length(way - 0.5 - 0.375 * vectorAt(corner)));
    });
    std::ranges::sort(distances);
    return basis == Basis::Worley ? distances[0] : distances[1] - distances[0];
  }

  /// `across` is in the lattice's own axes.
  glm::dvec2 ripple(Point across) const {
    const auto wave = [](double turns) {
      const double t = 2 * (turns - std::round(turns));
      return 4 * t * (1 - std::abs(t));
    };
    glm::dvec2 sum{0};
    forEachCorner(0, 1, [&](Cell corner, Point way) {
      const double turns = hashAt(corner) * 0x1p-32 + glm::dot(way, across);
      sum += weight(way) * glm::dvec2{wave(turns + 0.25), wave(turns)};
    });
    return sum;
  }

 private:
  void forEachCorner(int low, int high, auto&& visit) const {
    BlockBox{BlockPos{low}, {high, high, Axes == 3 ? high : low}}.forEach(
        [&](const BlockPos& step) {
          const Cell corner = Cell{glm::floor(place_)} + Cell{step};
          visit(corner, place_ - Point{corner});
        });
  }

  std::uint32_t hashAt(Cell corner) const {
    auto hash = static_cast<std::uint32_t>(salt_);
    for (int axis = 0; axis < Axes; ++axis)
      hash ^= (static_cast<std::uint32_t>(corner[axis]) & ~0U >> kFractionBits) * kAxisPrimes[axis];
    return (hash ^ hash >> 15) * kStirPrime;
  }

  Point vectorAt(Cell corner) const {
    Point vector{0};
    for (int axis = 0; axis < Axes; ++axis)
      vector[axis] = static_cast<std::int32_t>(hashAt(corner) << 8 * axis) * 0x1p-31;
    return vector;
  }

  static double weight(Point way) {
    double product = 1;
    for (int axis = 0; axis < Axes; ++axis) {
      const double t = 1 - std::abs(way[axis]);
      product *= 6 * std::pow(t, 5) - 15 * std::pow(t, 4) + 10 * std::pow(t, 3);
    }
    return product;
  }

  double perlin() const {
    double sum = 0;
    forEachCorner(0, 1, [&](Cell corner, Point way) {
      sum += weight(way) * glm::dot(vectorAt(corner), way);
    });
    return sum;
  }

  double bumps(double squaredReach) const {
    double sum = 0;
    forEachCorner(-1, 2, [&](Cell corner, Point way) {
      if (Axes == 2) way -= (way.x + way.y) * (3 - std::numbers::sqrt3) / 6;
      sum += std::pow(std::max(squaredReach - glm::dot(way, way), 0.0), 4) *
             glm::dot(vectorAt(corner), way);
    });
    return sum;
  }

  double simplex() const {
    if (Axes == 2) return bumps(2.0 / 3);
    Twin centres = *this;
    centres.place_ += 0.5;
    centres.salt_ = ~salt_;
    return bumps(0.75) + centres.bumps(0.75);
  }

  std::int32_t salt_;
  Point place_{0};
};

struct Scatter {
  Points2 columns;
  Points3 blocks;

  Scatter(Random& random, int centre, int reach) {
    for (int i = 0; i < kBatch; ++i) {
      blocks.x[i] = columns.x[i] = centre + random.below(2 * reach) - reach;
      blocks.z[i] = columns.z[i] = centre + random.below(2 * reach) - reach;
      blocks.y[i] = random.below(kWorldHeight);
      columns.driftX[i] = random.within(30);
      columns.driftZ[i] = random.within(30);
    }
  }

  Twin<2> twin(const Lattice<2>& lattice, int i) const {
    return {lattice, {columns.x[i], columns.z[i]}, {columns.driftX[i], columns.driftZ[i]}};
  }
  Twin<3> twin(const Lattice<3>& lattice, int i) const {
    return {lattice, {blocks.x[i], blocks.y[i], blocks.z[i]}};
  }
};

TEST(Noise, AgreesWithItsPlainTwin) {
  Random random{Key{1}};
  for (const Basis basis : kBases)
    for (int round = 0; round < 20; ++round) {
      const Octaves octaves{basis, random.between(20, 900), 1 + random.below(3), 0.5F,
                            random.between(1, 2)};
      const Scatter scatter{random, 0, kWorldReach};
      const auto check = [&](const auto& noise, const Field& values) {
        for (int i = 0; i < kBatch; ++i) {
          double expected = 0;
          for (const auto& lattice : noise.lattices())
            expected += lattice.amplitude * scatter.twin(lattice, i).value(basis);
          ASSERT_NEAR(values[i], expected, 1e-4) << "basis " << static_cast<int>(basis);
        }
      };
      const Noise2 flat{random.key(), octaves};
      const Noise3 solid{random.key(), octaves};
      check(flat, flat(scatter.columns));
      check(solid, solid(scatter.blocks));
    }
}

TEST(Ripples, AgreeWithTheirPlainTwin) {
  Random random{Key{2}};
  for (int round = 0; round < 20; ++round) {
    const Ripples ripples{random.key(), 80};
    const Scatter scatter{random, 0, kWorldReach};
    const glm::vec2 across = random.heading();
    const auto [cosine, sine] = ripples(scatter.columns, across.x, across.y);
    const auto along = [&](int axis) {
      const auto [x, z] = ripples.lattice().steps[axis];
      return glm::dot(glm::vec2{x, z}, across) * 80 / (1 << kFractionBits);
    };
    for (int i = 0; i < kBatch; ++i) {
      const glm::dvec2 expected = scatter.twin(ripples.lattice(), i).ripple({along(0), along(1)});
      ASSERT_NEAR(cosine[i], expected.x, 1e-4);
      ASSERT_NEAR(sine[i], expected.y, 1e-4);
    }
  }
}

TEST(Noise, HasTheSameBitsOnEveryTarget) {
  const auto everything = [] {
    Random random{Key{3}};
    std::vector<Field> fields;
    for (int round = 0; round < 50; ++round) {
      const Scatter scatter{random, 0, kWorldReach};
      for (const Basis basis : kBases) {
        fields.push_back(Noise2{random.key(), {basis, 300, 4}}(scatter.columns));
        fields.push_back(Noise3{random.key(), {basis, 300, 4}}(scatter.blocks));
      }
      fields.push_back(Ripples{random.key(), 50}(scatter.columns, 0.6F, 0.8F).sine);
    }
    return fields;
  };
  const std::vector<Field> best = everything();
  for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
    hwy::SetSupportedTargetsForTest(target);
    EXPECT_TRUE(everything() == best) << hwy::TargetName(target);
  }
  hwy::SetSupportedTargetsForTest(0);
}

TEST(Noise, HasUnitDeviationAndIsAsFineFarOutAsAtTheOrigin) {
  for (const Basis basis : {Basis::Perlin, Basis::Simplex}) {
    const Noise2 flat{Key{4}, {basis, 16, 3}};
    const Noise3 solid{Key{4}, {basis, 16, 3}};
    // Root mean squares: of both noises, and of the change over a hundredth of a block.
    const auto measure = [&](int centre) {
      constexpr int kRounds = 500;
      Random random{Key{5}};
      glm::vec3 squares{0};
      for (int round = 0; round < kRounds; ++round) {
        const Scatter scatter{random, centre, 4000};
        const Field here = flat(scatter.columns), deep = solid(scatter.blocks);
        const Field change = flat(scatter.columns.pushed(0.01F, 0.F)) - here;
        for (int i = 0; i < kBatch; ++i)
          squares += glm::vec3{here[i] * here[i], deep[i] * deep[i], change[i] * change[i]};
      }
      return glm::sqrt(squares / float{kRounds * kBatch});
    };
    const glm::vec3 home = measure(0);
    EXPECT_NEAR(home.x, 1, 0.05);
    EXPECT_NEAR(home.y, 1, 0.05);
    for (const int centre : {10'000'000, -kWorldReach})
      for (int i = 0; i < 3; ++i) EXPECT_NEAR(measure(centre)[i] / home[i], 1, 0.03);
  }
}

TEST(Noise, LeavesOutOnlyTheOctavesThatAStrideWouldMiss) {
  Random random{Key{6}};
  const Scatter scatter{random, 0, 1000};
  const Noise2 noise{Key{6}, {Basis::Perlin, 64, 3}};
  EXPECT_TRUE(noise(scatter.columns, 16) == noise(scatter.columns));
  const Field coarse = noise(scatter.columns, 1000);
  const Lattice<2>& first = noise.lattices().front();
  for (int i = 0; i < kBatch; ++i)
    EXPECT_NEAR(coarse[i], first.amplitude * scatter.twin(first, i).value(Basis::Perlin), 1e-4);
}

TEST(Random, DirectionsAgreeWithTrigonometry) {
  for (int degrees = -720; degrees <= 720; degrees += 7) {
    const glm::vec2 direction = directionOf(static_cast<float>(degrees));
    EXPECT_NEAR(direction.x, std::cos(degrees * std::numbers::pi / 180), 1e-5);
    EXPECT_NEAR(direction.y, std::sin(degrees * std::numbers::pi / 180), 1e-5);
  }
}

}  // namespace
}  // namespace farfell
