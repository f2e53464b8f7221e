#include "formats/vox_scene.h"

#include <algorithm>
#include <limits>
#include <map>
#include <optional>
#include <set>

#include "core/text.h"

namespace farfell {
namespace {

using Placing = VoxScene::Placing;
using Point = glm::i64vec3;

constexpr int kVoxelBytes = 4;
constexpr int kDeepest = 256;
/// Of nodes in a file, and of visits to them.
constexpr int kMostNodes = 1 << 20;

/// A cube of six levels from white down to just short of black, and then red, green, blue and grey
/// in the ten levels that lie between those six.
VoxScene::Colours defaultColours() {
  VoxScene::Colours colours;
  auto next = colours.begin() + 1;
  for (int n = 215; n > 0; --n) *next++ = Rgb::hex(0x33 * (n / 36 << 16 | n / 6 % 6 << 8 | n % 6));
  for (const int channels : {0x110000, 0x001100, 0x000011, 0x111111})
    for (int level = 14; level > 0; --level)
      if (level % 3 != 0) *next++ = Rgb::hex(channels * level);
  return colours;
}

/// The entries of a dictionary that bear on where a thing is and whether it is seen.
struct Attributes {
  bool hidden = false;
  int frame = 0;
  Placing placing;
};

int wholeNumber(std::string_view text) {
  const std::optional<int> number = numberFrom<int>(text);
  if (!number) failAsDamaged("a number is not one");
  return *number;
}

/// Two bits each give the sources of X and Y, and three more give the signs.
void readRotation(int bits, Placing& placing) {
  const int x = bits & 3;
  const int y = bits >> 2 & 3;
  if (x == y || x == 3 || y == 3) failAsDamaged("a rotation is impossible");
  placing.source = {x, y, 3 - x - y};
  for (int axis = 0; axis < 3; ++axis) placing.sign[axis] = (bits >> (4 + axis) & 1) != 0 ? -1 : 1;
}

void readShift(std::string_view text, Placing& placing) {
  for (int axis = 0; axis < 3; ++axis) {
    text = trimmed(text);
    const std::string_view word = text.substr(0, text.find(' '));
    placing.shift[axis] = wholeNumber(word);
    text.remove_prefix(word.size());
  }
}

/// Reads a chunk from its start.
struct Cursor {
  ByteSpan rest;

  ByteSpan take(std::int64_t count) {
    if (count > std::ssize(rest)) failAsDamaged("a chunk is shorter than its content");
    const ByteSpan taken = rest.first(count);
    rest = rest.subspan(count);
    return taken;
  }
  int number() {
    const ByteSpan bytes = take(4);
    return bytes[0] | bytes[1] << 8 | bytes[2] << 16 | bytes[3] << 24;
  }
  std::int64_t count() { return static_cast<std::uint32_t>(number()); }

  Attributes attributes() {
    Attributes found;
    for (std::int64_t left = count(); left > 0; --left) {
      const std::string_view key = textOf(take(count()));
      const std::string_view value = textOf(take(count()));
      if (key == "_hidden") found.hidden = value == "1";
      if (key == "_f") found.frame = wholeNumber(value);
      if (key == "_r") readRotation(wholeNumber(value), found.placing);
      if (key == "_t") readShift(value, found.placing);
    }
    return found;
  }
};

struct Bounds {
  Point low{std::numeric_limits<std::int64_t>::max()};
  Point high{std::numeric_limits<std::int64_t>::min()};

  bool empty() const { return low.x > high.x; }
  void include(const Point& point) {
    low = glm::min(low, point);
    high = glm::max(high, point);
  }
};

void forEachVoxel(ByteSpan voxels, auto&& visit) {
  for (std::size_t at = 0; at < voxels.size(); at += kVoxelBytes)
    if (const int colour = voxels[at + 3]; colour != 0)
      visit(Point{voxels[at], voxels[at + 1], voxels[at + 2]}, colour);
}

struct Part {
  Point pivot{0};
  ByteSpan voxels;
  Bounds bounds;
};

/// A transform, a group or a shape.
struct Node {
  bool hidden = false;
  std::optional<int> layer;
  Placing placing;
  std::vector<int> children;
  std::optional<int> part;
};

/// A file's chunks, and then what a walk through its nodes finds.
class Graph {
 public:
  explicit Graph(ByteSpan file) {
    constexpr int kHeadBytes = 20;
    if (file.size() < kHeadBytes) failAsCutShort();
    Cursor whole{file.subspan(8)};
    if (textOf(whole.take(4)) != "MAIN") failAsDamaged("it has no main chunk");
    const std::int64_t ownBytes = whole.count();
    const std::int64_t childBytes = whole.count();
    if (ownBytes + childBytes > std::ssize(whole.rest)) failAsCutShort();
    for (Cursor main{whole.rest.subspan(ownBytes, childBytes)}; !main.rest.empty();) {
      const std::string_view id = textOf(main.take(4));
      const std::int64_t bytes = main.count();
      const std::int64_t nestedBytes = main.count();
      readChunk(id, {main.take(bytes)});
      main.take(nestedBytes);
      if (nodes_.size() + parts_.size() + hiddenLayers_.size() > kMostNodes) failAsCrowded();
    }

    // Z is up in the file. Swapping it with Y would mirror the scene.
    constexpr Placing kUpright{{0, 2, 1}, {1, 1, -1}};
    if (!nodes_.empty())
      walk(0, kUpright);
    else if (!parts_.empty())
      place(0, kUpright);  // Any others are later frames.
  }

  VoxScene::Colours colours = defaultColours();
  std::vector<VoxScene::Instance> instances;
  Bounds bounds;

 private:
  [[noreturn]] static void failAsCrowded() {
    throw Failure{"has more than a million objects, copies included; merge some or delete them"};
  }

  void readChunk(std::string_view id, Cursor chunk) {
    if (id == "SIZE") {
      for (int axis = 0; axis < 3; ++axis) pivot_[axis] = chunk.count() / 2;
    } else if (id == "XYZI") {
      Part part{pivot_, chunk.take(chunk.count() * kVoxelBytes), {}};
      forEachVoxel(part.voxels, [&](const Point& voxel, int) { part.bounds.include(voxel); });
      parts_.push_back(part);
    } else if (id == "RGBA") {
      for (Rgb& colour : std::span{colours}.subspan(1)) {
        const ByteSpan channels = chunk.take(4);
        colour = {channels[0], channels[1], channels[2]};
      }
    } else if (id == "LAYR") {
      const int layer = chunk.number();
      if (chunk.attributes().hidden) hiddenLayers_.insert(layer);
    } else if (id == "nTRN" || id == "nGRP" || id == "nSHP") {
      const int number = chunk.number();
      nodes_[number] = readNode(id, chunk);
    }
  }

  static Node readNode(std::string_view id, Cursor chunk) {
    Node node;
    node.hidden = chunk.attributes().hidden;
    if (id == "nTRN") {
      node.children = {chunk.number()};
      chunk.number();  // Reserved.
      node.layer = chunk.number();
    }
    std::optional<int> firstFrame;
    for (std::int64_t left = chunk.count(); left > 0; --left) {
      if (id == "nGRP") {
        node.children.push_back(chunk.number());
        continue;
      }
      const auto part = id == "nSHP" ? std::optional{chunk.number()} : std::nullopt;
      const Attributes key = chunk.attributes();
      if (firstFrame && *firstFrame <= key.frame) continue;
      firstFrame = key.frame;
      node.part = part;
      node.placing = key.placing;
    }
    return node;
  }

  void walk(int number, const Placing& outer) {
    const auto found = nodes_.find(number);
    if (found == nodes_.end()) failAsDamaged("a part of its scene is missing");
    if (++visits_ > kMostNodes) failAsCrowded();
    const Node& node = found->second;
    if (node.hidden || (node.layer && hiddenLayers_.contains(*node.layer))) return;
    if (!path_.insert(number).second) failAsDamaged("a group contains itself");
    if (path_.size() > kDeepest) failAsDamaged("its groups nest too deeply");
    const Placing placing = outer.after(node.placing);
    if (node.part) place(*node.part, placing);
    for (const int child : node.children) walk(child, placing);
    path_.erase(number);
  }

  void place(int number, Placing placing) {
    if (number < 0 || number >= std::ssize(parts_)) failAsDamaged("a model is missing");
    const Part& part = parts_[number];
    if (part.bounds.empty()) return;
    voxels_ += std::ssize(part.voxels) / kVoxelBytes;
    if (voxels_ > Volume::kMostCells)
      throw Failure{"has more than " + std::to_string(Volume::kMostCells >> 20) +
                    " million voxels, copies included; take it in parts"};
    // Along an axis that is reversed, a cell's lowest corner becomes its highest.
    placing.shift = placing(-part.pivot) + glm::min(placing.sign, Point{0});
    bounds.include(placing(part.bounds.low));
    bounds.include(placing(part.bounds.high));
    instances.push_back({part.voxels, placing});
  }

  Point pivot_{0};  ///< Of the next part.
  std::vector<Part> parts_;
  std::map<int, Node> nodes_;
  std::set<int> hiddenLayers_;
  std::set<int> path_;
  int visits_ = 0;
  std::int64_t voxels_ = 0;
};

}  // namespace

bool isVox(ByteSpan head) { return textOf(head).starts_with("VOX "); }

Placing Placing::after(const Placing& inner) const {
  Placing both{.shift = (*this)(inner.shift)};
  for (int axis = 0; axis < 3; ++axis) {
    both.source[axis] = inner.source[source[axis]];
    both.sign[axis] = sign[axis] * inner.sign[source[axis]];
  }
  return both;
}

VoxScene::VoxScene(ByteSpan file) {
  Graph graph{file};
  if (graph.instances.empty())
    throw Failure{"is empty: it has no visible voxels; save it again with a model showing"};
  const Point size = graph.bounds.high - graph.bounds.low + Point{1};
  Volume::requireFit(size.x, size.y, size.z);
  size_ = size;
  colours_ = graph.colours;
  instances_ = std::move(graph.instances);
  for (Instance& instance : instances_) instance.placing.shift -= graph.bounds.low;
}

Volume VoxScene::build(const Blocks& blocks, Progress& progress) const {
  Volume volume{size_};
  progress.expect(std::ssize(instances_));
  for (const Instance& instance : instances_) {
    forEachVoxel(instance.voxels, [&](const Point& voxel, int colour) {
      volume[instance.placing(voxel)] = blocks[colour];
    });
    progress.advance();
  }
  return volume;
}

}  // namespace farfell
