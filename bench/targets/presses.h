// Tries virtual buttons at random places of pictures, with fingers and with things that must not press them.
#pragma once

#include <span>

#include "vision/image.h"

namespace feltwork::bench {

void print_presses(std::span<const vision::GreyImage> pictures, int buttons_each);

}  // namespace feltwork::bench
