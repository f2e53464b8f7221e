#pragma once

#include <QJsonObject>

#include "cli/options.h"

// Each command prints its own report, and throws Failure if it cannot do its work.
namespace farfell {

void play(const Options& options);
void screenshot(const Options& options);
void info(const Options& options);
void map(const Options& options);
void locate(const Options& options);
void import(const Options& options);
void exportBox(const Options& options);
void undo(const Options& options);
void redo(const Options& options);

/// The work of import(), and its report.
QJsonObject importFile(const Options& options);

void benchNoise(const Options& options);
void benchGenerate(const Options& options);
void benchMesh(const Options& options);
void benchSave(const Options& options);
void benchEdit(const Options& options);
void benchImport(const Options& options);
void benchRopes(const Options& options);
void benchView(const Options& options);
void benchFly(const Options& options);
void benchTeleport(const Options& options);
void benchBuild(const Options& options);
void benchIdle(const Options& options);

}  // namespace farfell
