// What is wrong with a game's texts.
#pragma once

#include "rules/definition.h"

namespace feltwork::table {

// Adds errors for files in texts/ that screens could not read, and warnings for keys that code and texts do
// not agree on.
void check_texts(const rules::Files& files, rules::Verdict& verdict);

}  // namespace feltwork::table
