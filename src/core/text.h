#pragma once

#include <algorithm>
#include <cctype>
#include <charconv>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace farfell {

constexpr std::string_view trimmed(std::string_view text) {
  constexpr std::string_view kSpaces = " \t\r\n";
  const auto first = text.find_first_not_of(kSpaces);
  if (first == std::string_view::npos) return {};
  return text.substr(first, text.find_last_not_of(kSpaces) - first + 1);
}

/// Such as "1 block" or "16,384 blocks".
inline std::string counted(std::int64_t count, std::string_view thing) {
  std::string digits = std::to_string(count);
  for (auto at = std::ssize(digits) - 3; at > 0; at -= 3) digits.insert(at, 1, ',');
  return digits + " " + std::string{thing} + (count == 1 ? "" : "s");
}

/// The enumerator whose place in `names` holds this name, in any letter case.
template <typename Enum>
std::optional<Enum> choiceFrom(std::string_view text, std::span<const std::string_view> names) {
  const auto lower = [](unsigned char letter) { return std::tolower(letter); };
  for (std::size_t n = 0; n < names.size(); ++n)
    if (std::ranges::equal(trimmed(text), names[n], {}, lower)) return static_cast<Enum>(n);
  return std::nullopt;
}

/// The number that the whole of `text` spells, in any locale.
template <typename Number>
std::optional<Number> numberFrom(std::string_view text) {
  text = trimmed(text);
  if (text.starts_with('+')) text.remove_prefix(1);
  Number number{};
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (error != std::errc{} || end != text.data() + text.size()) return std::nullopt;
  return number;
}

}  // namespace farfell
