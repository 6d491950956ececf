// What practice has taught of Pilotta's card play.
#pragma once

#include "cards/knack.h"

namespace feltwork::pilotta {

extern const cards::Knack knack;

}  // namespace feltwork::pilotta
