// Whether a JPEG has its end, which ffmpeg does not say.
#pragma once

#include <cstdio>

namespace feltwork::cli {

// The end of a thumbnail does not count, and anything may follow the picture's own: phones append previews
// and notes. Leaves the file's position alone.
bool has_jpeg_end(std::FILE* file);

}  // namespace feltwork::cli
