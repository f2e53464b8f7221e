#pragma once

#include <string>
#include <vector>

#include "textures/ramp.h"

namespace farfell::art {

/// One PNG file: a picture, or the frames of an animation from top to bottom.
struct Texture {
  std::string name;
  std::vector<Picture> frames;
};

/// The textures painted so far.
struct Album {
  std::vector<Texture> textures;

  void add(const std::string& name, const Picture& picture) {
    textures.push_back({name, {bled(picture)}});
  }
};

// Each of these has a file of its own.
void addRock(Album& album);
void addSoil(Album& album);
void addWood(Album& album);
void addFoliage(Album& album);
void addPlants(Album& album);
void addCrystals(Album& album);
void addMasonry(Album& album);
void addDyed(Album& album);
void addBuilt(Album& album);
void addFittings(Album& album);
void addFluids(Album& album);

/// The colours of a kind of wood, once it is sawn.
Ramp timberOf(const std::string& tree);

}  // namespace farfell::art
