#pragma once

#include <functional>
#include <utility>

#include "save/database.h"

namespace farfell {

/// Another game holds the claim.
struct WorldInUse : Failure {
  using Failure::Failure;
};

Failure cannotWrite(const Path& file, const std::string& cause);

/// An open file descriptor.
class Descriptor {
 public:
  explicit Descriptor(int number) : number_(number) {}
  Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
  Descriptor& operator=(Descriptor&& other) noexcept {
    std::swap(number_, other.number_);
    return *this;
  }
  ~Descriptor();

  int number() const { return number_; }

 private:
  int number_;
};

/// The sole right to save to a file, for as long as the result is open. It is a lock in the kernel,
/// on the file itself, so it holds under any name and ends with its process, however that dies.
Descriptor claim(const Path& file);

/// Makes a new file appear whole or not at all: `fill` gets an empty database under another name.
/// It never replaces anything.
void publish(const Path& file, const std::function<void(Database&)>& fill);

}  // namespace farfell
