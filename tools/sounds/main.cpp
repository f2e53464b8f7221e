#include <cstdio>
#include <filesystem>
#include <map>

#include <sndfile.hh>

#include "sounds/mastering.h"
#include "sounds/recipes.h"

namespace farfell::synth {
namespace {

namespace fs = std::filesystem;

/// By path within assets/.
using Album = std::map<fs::path, Recording>;

Signal soundOf(const Clip& clip, Random& random) {
  switch (clip.sound) {
    case Sound::Step: return step(clip.material, random);
    case Sound::Break: return breaking(clip.material, random);
    case Sound::Place: return placing(clip.material, random);
    case Sound::Thud: return thud(random);
    case Sound::Wade: return wade(random);
    case Sound::Swim: return swim(random);
    case Sound::Splash: return splash(random);
    case Sound::Sizzle: return sizzle(random);
    case Sound::Drip: return drip(clip.take, random);
    case Sound::Pop: return pop(random);
  }
  throw std::invalid_argument{"no recipe for " + clip.path()};
}

Album recordAll() {
  Album album;
  for (const Clip& clip : allClips()) {
    Random random{Key{} / clip.path()};
    album[clip.path()] = masterClip(soundOf(clip, random));
  }
  for (const LoopType& type : kLoopTable) {
    Random random{Key{} / type.path()};
    // Rain is so even that a short loop passes unnoticed.
    const double seconds = type.loop == Loop::Rain || type.loop == Loop::RoofRain ? 6 : 9;
    album[type.path()] = masterLoop(ambience(type.loop, random, seconds),
                                    type.loop == Loop::Rain ? Treble::Kept : Treble::Cut);
  }
  constexpr std::array<Stereo (*)(), kCompositions.size()> kScores{firstLight, theFarFell,
                                                                   lanternsBelow};
  for (int index = 0; const Composition& piece : kCompositions)
    album[piece.path()] = masterPiece(kScores[index++]());
  return album;
}

bool isLossy(const fs::path& path) { return path.extension() == ".ogg"; }

void save(const Recording& recording, const fs::path& path) {
  fs::create_directories(path.parent_path());
  const int format =
      isLossy(path) ? SF_FORMAT_OGG | SF_FORMAT_VORBIS : SF_FORMAT_WAV | SF_FORMAT_PCM_16;
  SndfileHandle file{path, SFM_WRITE, format, recording.channels, recording.rate};
  double quality = 0.4;
  if (isLossy(path)) file.command(SFC_SET_VBR_ENCODING_QUALITY, &quality, sizeof quality);
  // In blocks, since the Vorbis encoder keeps all that it is given on the stack.
  for (sf_count_t done = 0, size = std::ssize(recording.samples); done < size; done += 4096) {
    const sf_count_t count = std::min<sf_count_t>(4096, size - done);
    if (file.write(&recording.samples[done], count) != count)
      throw std::runtime_error{"cannot write " + path.string()};
  }
}

/// Compares sound, not bytes, which depend on the encoder and on the last bits of libm.
bool holds(const fs::path& path, const Recording& recording) {
  SndfileHandle file{path};
  const auto size = std::ssize(recording.samples);
  if (file.samplerate() != recording.rate || file.frames() * file.channels() != size) return false;
  Signal difference{recording.samples};
  file.read(difference.samples.data(), size);
  return difference.add({recording.samples}, -1).loudness(0.2) < (isLossy(path) ? 0.03 : 1e-4);
}

bool update(const fs::path& assets, bool onlyCheck) {
  const Album album = recordAll();
  bool same = true;
  const auto report = [&](const fs::path& path, const char* fault) {
    std::fprintf(stderr, "%s %s\n", path.c_str(), fault);
    same = false;
  };
  for (const auto& [name, recording] : album) {
    if (holds(assets / name, recording)) continue;
    onlyCheck ? report(assets / name, "differs from its recipe") : save(recording, assets / name);
  }
  for (const char* folder : {"sounds", "music"})
    for (const fs::path& path : fs::directory_iterator{assets / folder})
      if (!album.contains(folder / path.filename())) report(path, "has no recipe");
  return same;
}

}  // namespace
}  // namespace farfell::synth

int main(int argc, char** argv) {
  const std::vector<std::string_view> arguments{argv + 1, argv + argc};
  const bool onlyCheck = arguments.size() == 2 && arguments[0] == "--check";
  if (arguments.size() != (onlyCheck ? 2 : 1) || arguments.back().starts_with('-')) {
    std::fputs("usage: make_sounds [--check] ASSETS\n", stderr);
    return 2;
  }
  try {
    return farfell::synth::update(arguments.back(), onlyCheck) ? 0 : 1;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
  }
}
