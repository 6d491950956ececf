// The default store: one SQLite file in a data folder, with commits grouped across tables.
#pragma once

#include <filesystem>
#include <memory>

#include "store/store.h"

namespace feltwork::store {

// Makes the folder if need be, and holds it against other hosts. Destroying the store finishes its work.
std::unique_ptr<Store> open_sqlite_store(const std::filesystem::path& folder);

}  // namespace feltwork::store
