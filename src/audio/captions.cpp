#include "audio/captions.h"

namespace farfell {
namespace {

// A loop is announced when it swells, and again only after it has died down.
constexpr float kSwollen = 0.35F;
constexpr float kDiedDown = 0.2F;

}  // namespace

void Captions::note(const Hearing& hearing, double seconds) {
  for (Line& line : lines_) line.secondsLeft -= seconds;
  std::erase_if(lines_, [](const Line& line) { return line.secondsLeft <= 0; });
  for (const Cue& cue : hearing.cues) {
    const SoundType& type = typeOf(cue.clip.sound);
    std::string text{type.caption};
    if (type.byMaterial) text.append(" ").append(nameOf(cue.clip.material));
    show(text);
  }
  for (const LoopType& type : kLoopTable) {
    bool& announced = announced_[type.loop];
    const bool loud = hearing.ambience[type.loop] > (announced ? kDiedDown : kSwollen);
    if (loud && !announced) show(std::string{type.caption});
    announced = loud;
  }
}

std::vector<std::string> Captions::lines() const {
  std::vector<std::string> texts(lines_.size());
  std::ranges::transform(lines_, texts.begin(), &Line::text);
  return texts;
}

void Captions::show(const std::string& text) {
  if (const auto line = std::ranges::find(lines_, text, &Line::text); line != lines_.end()) {
    line->secondsLeft = kLife;
  } else {
    lines_.push_back({text, kLife});
  }
}

}  // namespace farfell
