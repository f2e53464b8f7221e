#pragma once

#include "cli/options.h"

// Each command prints its own report, and throws Failure if it cannot do its work.
namespace farfell {

void play(const Options& options);
void screenshot(const Options& options);
void info(const Options& options);
void map(const Options& options);
void locate(const Options& options);

void benchGenerate(const Options& options);
void benchMesh(const Options& options);
void benchSave(const Options& options);
void benchView(const Options& options);
void benchFly(const Options& options);

}  // namespace farfell
