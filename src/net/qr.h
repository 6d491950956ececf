// QR codes, for a page and for a terminal.
#pragma once

#include <string>

namespace feltwork::net {

std::string qr_svg(const std::string& text);

// Two rows to a line. `coloured` sets dark on light whatever the terminal's own colours; without it the
// blocks are the light parts, as suits a dark terminal.
std::string qr_blocks(const std::string& text, bool coloured);

}  // namespace feltwork::net
