#include "game/notation.h"

#include <iomanip>
#include <sstream>

#include "core/error.h"
#include "core/text.h"

namespace farfell {
namespace {

constexpr int kLargestPicture = 8192;
/// The number that a reader gives to anything else. It fails every test of range.
constexpr double kNonsense = std::numeric_limits<double>::quiet_NaN();

std::vector<std::string_view> split(std::string_view text, std::string_view separators) {
  std::vector<std::string_view> fields;
  for (std::size_t end = 0; end != std::string_view::npos; text.remove_prefix(end + 1)) {
    end = text.find_first_of(separators);
    fields.push_back(text.substr(0, end));
  }
  return fields;
}

/// Numbers with commas between them or, if there is no comma, with spaces or slashes. A bracket
/// at each end is dropped, as in a position that was copied from elsewhere.
std::vector<std::string_view> listed(std::string_view text) {
  text = trimmed(text);
  if (text.starts_with('(') && text.ends_with(')')) text = text.substr(1, text.size() - 2);
  if (text.find(',') != std::string_view::npos) return split(text, ",");
  auto fields = split(text, " \t/");
  std::erase(fields, "");
  if (fields.empty()) fields.emplace_back();
  return fields;
}

double number(std::string_view text) { return numberFrom<double>(text).value_or(kNonsense); }
double wholeNumber(std::string_view text) {
  return numberFrom<int>(text) ? number(text) : kNonsense;
}
bool within(double value, double low, double high) { return value >= low && value <= high; }

void expect(bool met, std::string_view text, const std::string& form) {
  if (!met) throw UsageError{"'" + std::string{text} + "' is not " + form};
}

}  // namespace

Position positionFrom(std::string_view text) {
  const auto fields = listed(text);
  const auto along = [](std::string_view field) {
    return number(field) + (numberFrom<int>(field) ? 0.5 : 0);
  };
  Position position{along(fields.front()), {}, along(fields.back())};
  if (fields.size() > 2) position.y = number(fields[1]);
  expect((fields.size() == 2 || fields.size() == 3) &&
             within(position.x, -kWorldReach, kWorldReach + 1) &&
             within(position.z, -kWorldReach, kWorldReach + 1) &&
             within(position.y.value_or(0), 0, Player::kCeiling),
         text,
         "a position; give X,Y,Z or X,Z, with X and Z within 30000000, Y from 0 to 2048 and a "
         "point before any decimals");
  return position;
}

BlockBox boxFrom(std::string_view text) {
  const std::string form =
      "a box; give X,Y,Z:X,Y,Z in whole blocks, with X and Z within 30000000 and Y from 0 to 511";
  const auto corners = split(text, ":");
  expect(corners.size() == 2, text, form);
  const auto corner = [&](std::string_view written) {
    const auto fields = listed(written);
    expect(fields.size() == 3, text, form);
    BlockPos pos;
    for (int axis = 0; axis < 3; ++axis)
      pos[axis] = numberFrom<int>(fields[axis]).value_or(std::numeric_limits<int>::max());
    expect(isInWorld(pos), text, form);
    return pos;
  };
  return BlockBox::spanning(corner(corners[0]), corner(corners[1]));
}

Look lookFrom(std::string_view text) {
  const auto fields = listed(text);
  const Look look{number(fields.front()), number(fields.back())};
  expect(fields.size() == 2 && std::isfinite(look.yaw) && within(look.pitch, -90, 90), text,
         "a direction; give YAW,PITCH in degrees, with PITCH from -90 to 90 and a point before any "
         "decimals");
  return look;
}

TimeOfDay timeFrom(std::string_view text) {
  const auto fields = split(text, ":");
  const double hours = wholeNumber(fields.front());
  const double minutes = wholeNumber(fields.back());
  expect(fields.size() == 2 && within(minutes, 0, 59) && within(hours + minutes / 60, 0, 24), text,
         "a time; give HH:MM, from 00:00 to 24:00");
  return TimeOfDay{hours + minutes / 60}.after(0);
}

glm::ivec2 sizeFrom(std::string_view text) {
  const auto fields = split(text, "xX*,");
  const glm::dvec2 size{wholeNumber(fields.front()), wholeNumber(fields.back())};
  expect(fields.size() == 2 && within(size.x, 1, kLargestPicture) &&
             within(size.y, 1, kLargestPicture),
         text, "a size; give WxH in pixels, each from 1 to " + std::to_string(kLargestPicture));
  return size;
}

std::string textOf(const BlockPos& pos) {
  return std::to_string(pos.x) + "," + std::to_string(pos.y) + "," + std::to_string(pos.z);
}

std::string optionsThatResume(const Game& game) {
  const glm::dvec3 feet = game.player().body().feet;
  const Look look = game.player().look;
  const auto minutes = static_cast<int>(game.time().hours * 60 + 1e-6) % (24 * 60);
  std::ostringstream text;
  text << std::fixed << std::setprecision(2) << "--at " << feet.x << ',' << feet.y << ',' << feet.z
       << std::setprecision(1) << " --look " << look.yaw << ',' << look.pitch << " --time "
       << std::setfill('0') << std::setw(2) << minutes / 60 << ':' << std::setw(2) << minutes % 60;
  return text.str();
}

}  // namespace farfell
