#pragma once

#include "save/records.h"
#include "voxel/chunk.h"

namespace farfell {

/// The whole chunk, by block name, so that it needs neither the generator nor today's numbering.
Bytes encodeChunk(ChunkPos pos, const Chunk& chunk);
/// Throws BadBlob.
Chunk decodeChunk(ChunkPos pos, const Bytes& sealed);

}  // namespace farfell
