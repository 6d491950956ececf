// Reads a gesture file: one trace a line, as {gesture, hz, samples: [[x, y, z]]}.
#pragma once

#include <string>
#include <vector>

#include "devices/motion/trace.h"

namespace feltwork::cli {

// Each throws an error that names the file, the line and the cause.

// A trace without a gesture has an empty name.
std::vector<devices::Example> read_traces(const std::string& file);

// Every one is fit to learn from.
std::vector<devices::Example> read_examples(const std::string& file);

}  // namespace feltwork::cli
