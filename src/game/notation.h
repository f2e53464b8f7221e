#pragma once

#include <string>
#include <string_view>

#include <glm/vec2.hpp>

#include "game/game.h"

// Places, directions and times as players type them. Each reader allows spaces around numbers, and
// throws UsageError with the form that it expects.
namespace farfell {

/// `X,Y,Z` or `X,Z`. A whole X or Z names a block, and means its middle.
Position positionFrom(std::string_view text);
/// `X,Y,Z:X,Y,Z`.
BlockBox boxFrom(std::string_view text);
/// `YAW,PITCH`.
Look lookFrom(std::string_view text);
/// `HH:MM`.
TimeOfDay timeFrom(std::string_view text);
/// `WxH`.
glm::ivec2 sizeFrom(std::string_view text);

std::string textOf(const BlockPos& pos);
/// `--at X,Y,Z --look YAW,PITCH --time HH:MM`.
std::string optionsThatResume(const Game& game);

}  // namespace farfell
