// Pictures that show what `feltwork see` found.
#pragma once

#include <filesystem>
#include <span>
#include <string>

#include "vision/colour.h"
#include "vision/sketch/drawing.h"

namespace feltwork::cli {

struct Label {
  std::string text;
  vision::Quad corners;  // the first gets a dot
};

// Each writes a PNG, or throws.
void write_annotated(const std::filesystem::path& path, vision::GreyView frame, std::span<const Label> labels,
                     const vision::Drawing& drawing);
void write_annotated(const std::filesystem::path& path, vision::ColourView frame,
                     std::span<const Label> labels, const vision::Drawing& drawing);

}  // namespace feltwork::cli
