#include "formats/minecraft_state.h"

#include "core/text.h"
#include "formats/likeness.h"

namespace farfell {

MinecraftState::MinecraftState(std::string_view text) : name_(text.substr(0, text.find('['))) {
  if (name_.size() < text.size()) {
    const std::string_view rest = text.substr(name_.size() + 1);
    properties_ = split(rest.substr(0, rest.find(']')), ',');
  }
  name_.remove_prefix(name_.find(':') + 1);
}

std::string_view MinecraftState::operator[](std::string_view property) const {
  for (const std::string_view pair : properties_)
    if (pair.starts_with(property) && pair.substr(property.size()).starts_with('='))
      return pair.substr(property.size() + 1);
  return {};
}

Pose MinecraftState::pose() const {
  const MinecraftState& its = *this;
  Pose pose;
  pose.facing = choiceFrom<Face>(its["facing"], kMinecraftFaces).value_or(Face::Up);
  // A barrel has a facing where a log has an axis.
  constexpr std::array<std::string_view, 3> kAxes{"x", "y", "z"};
  pose.axis =
      static_cast<std::uint8_t>(choiceFrom<int>(its["axis"], kAxes).value_or(axisOf(pose.facing)));
  // Levels from 8 up all fall.
  pose.level = static_cast<std::uint8_t>(
      std::clamp(numberFrom<int>(its["level"]).value_or(0), 0, Pose::kFalling));
  pose.upper = its["half"] == "top" || its["half"] == "upper" || its["type"] == "top" ||
               its["hanging"] == "true";
  pose.open = its["open"] == "true";
  pose.rightHinged = its["hinge"] == "right";
  return pose;
}

}  // namespace farfell
