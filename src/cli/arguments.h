#pragma once

namespace farfell {

/// Reads the command line and runs the command that it names, or prints the help that it asks for.
void runCommandLine(int argc, const char* const* argv);

}  // namespace farfell
