#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

// What can be told of an image file without decoding it. Here and in the decoders, the message of
// a Failure completes a sentence that begins with the name of the file.
namespace farfell {

enum class ImageFormat : std::uint8_t { Png, Jpeg, Bmp, WebP, Tiff };

std::string_view nameOf(ImageFormat format);

/// How much of the start of a file imageFormatOf() needs.
inline constexpr int kImageSignatureBytes = 18;

std::optional<ImageFormat> imageFormatOf(std::string_view start);

/// Throws Failure if the file is cut short, or fails its own checksums. Left to themselves,
/// decoders make up what is missing. A TIFF passes, since its decoder is strict.
void requireWhole(ImageFormat format, std::string_view file);

/// Throws Failure if an image of that many pixels is past the limit.
void requireImageFit(std::int64_t width, std::int64_t height);

}  // namespace farfell
