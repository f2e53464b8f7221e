#pragma once

#include "save/database.h"

// The tables of a world file that hold its history, patches and extras. WorldFile's readers of them
// are defined beside these.
namespace farfell {

/// The oldest steps are forgotten when there are more, or they take more room. The newest never is.
/// Undone steps take no room by this count, or taking back a large mistake would cost older steps.
inline constexpr int kMostSteps = 10'000;
inline constexpr std::int64_t kMostHistoryBytes = std::int64_t{256} << 20;

/// Raises a file to format 2, if it is below that.
void layOutHistory(Database& database);
/// Returns the last step that it forgot, or zero.
StepId storeHistory(Database& database, const Save& save);
/// Copies the patches and history of a damaged file. A step that cannot be read stays, as damaged.
void salvageHistory(const Database& damaged, Database& copy);

}  // namespace farfell
