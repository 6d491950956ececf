// The EXIF orientation of PNG, WebP and TIFF pictures. ffmpeg 5.1 honours it only in a JPEG.
#pragma once

#include <cstdio>

namespace feltwork::cli {

// From 1 (upright) to 8, as EXIF numbers them; 1 for any other file. Leaves the file's position alone.
int stored_orientation(std::FILE* file);

}  // namespace feltwork::cli
