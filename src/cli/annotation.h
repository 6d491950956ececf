// Pictures that show what `feltwork see` found.
#pragma once

#include <filesystem>
#include <span>
#include <string>

#include "vision/geometry/point.h"
#include "vision/image.h"

namespace feltwork::cli {

struct Label {
  std::string text;
  vision::Quad corners;  // the first gets a dot
};

// Writes a PNG, or throws.
void write_annotated(const std::filesystem::path& path, vision::GreyView frame,
                     std::span<const Label> labels);

}  // namespace feltwork::cli
