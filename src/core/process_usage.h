#pragma once

namespace farfell {

/// Seconds since the process was started, with the loading of its libraries.
double secondsSinceLaunch();
/// Seconds of processor time, over all threads.
double processSeconds();
/// Seconds of processor time on the calling thread.
double threadSeconds();
/// Lets the threads that draw frames go before the calling one, without starving it.
void yieldToFrames();
/// Has large blocks of memory go back to the system as soon as they are freed. Meshes come and go
/// on several threads, and would leave the heaps a tenth larger than what is in them.
void keepHeapsTight();
double peakResidentMiB();
double residentMiB();

}  // namespace farfell
