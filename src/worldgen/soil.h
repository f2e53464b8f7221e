#pragma once

#include "voxel/surface_column.h"
#include "worldgen/ground.h"

namespace farfell {

/// What a column's ground is made of, from the surface down.
struct Soil {
  Block top = Block::GrassBlock;
  Block under = Block::Dirt;
  int depth = 3;              ///< Blocks of `under`.
  Block rock = Block::Stone;  ///< Terracotta stands for all the bands of bandAt().
};

/// `stride` is the one that the ground was sampled at.
Soil soilOf(const Ground& ground, int stride = 1);

/// The clay of the badlands lies in level bands, the same throughout the world.
Block bandAt(int y);

/// The highest block of the fluid on a wet column: cold water is capped with ice.
Block skinOf(const Ground& ground);

Tints tintsOf(const Ground& ground);

/// A column as it looks with nothing standing on it.
SurfaceColumn bareColumn(const Ground& ground, int stride);

}  // namespace farfell
