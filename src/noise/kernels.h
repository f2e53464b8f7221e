#pragma once

#include "noise/noise.h"

// The vectorised loops behind noise.h, each dispatched to the best instructions that the CPU has.
namespace farfell::kernels {

/// Adds each lattice's noise, times its amplitude, to `sum`.
void addOctaves(Basis basis, std::span<const Lattice<2>> lattices, const Points2& points,
                Field& sum);
void addOctaves(Basis basis, std::span<const Lattice<3>> lattices, const Points3& points,
                Field& sum);

void ripple(const Lattice<2>& lattice, const Points2& points, const Field& acrossX,
            const Field& acrossZ, Ripples::Phase& phase);

}  // namespace farfell::kernels
