#include "print/mat.h"

#include <algorithm>
#include <cmath>

#include "print/canvas.h"
#include "print/garden.h"
#include "print/harbour.h"
#include "vision/markers/mat.h"

namespace feltwork::print {
namespace {

using vision::mat_height_mm;
using vision::mat_marker_mm;
using vision::mat_width_mm;

constexpr double paper_margin_mm = 10;

void draw_frame(cairo_t* canvas) {
  rounded_rectangle(canvas, mat_width_mm - 1.6, mat_height_mm - 1.6, 6);
  stroke(canvas, felt, 1.6);
  rounded_rectangle(canvas, mat_width_mm - 5.6, mat_height_mm - 5.6, 4);
  stroke(canvas, brass, 0.4);
}

// The ring of markers, with a brass lozenge between neighbours. The lozenges leave each marker its margin.
void draw_markers(cairo_t* canvas) {
  for (const vision::MatMarker& marker : vision::mat_markers()) {
    placed(canvas, marker.corners[0].x, -marker.corners[0].y, 0,
           [&] { draw_marker(canvas, vision::tag36h11(), marker.id, mat_marker_mm); });
    for (const vision::MatMarker& other : vision::mat_markers()) {
      const vision::Point gap = centre(other.corners) - centre(marker.corners);
      if (other.id > marker.id && length(gap) < 2 * mat_marker_mm) {
        const vision::Point middle = centre(marker.corners) + 0.5 * gap;
        placed(canvas, middle.x, -middle.y, std::atan2(gap.y, gap.x), [&] { lozenge(canvas, 2, 4.5); });
        fill(canvas, brass);
      }
    }
  }
}

void felt_outline(cairo_t* canvas, double inset_mm) {
  rounded_rectangle(canvas, vision::mat_panel_width_mm - 2 * inset_mm,
                    vision::mat_panel_height_mm - 2 * inset_mm, vision::mat_panel_radius_mm - inset_mm);
}

void draw_felt(cairo_t* canvas) {
  felt_outline(canvas, 0);
  fill(canvas, felt);
  felt_outline(canvas, 3);
  stroke(canvas, brass, 0.6);
  felt_outline(canvas, 4.4);
  stroke(canvas, brass, 0.2);
  guilloche(canvas, {67, 29.5}, 5.5, 14);
  stroke(canvas, felt_pattern, 0.25);
  centred_text(canvas, "Feltwork", 3, {Typeface::serif, 22, ivory});
  for (const double side : {-1.0, 1.0}) {
    cairo_move_to(canvas, 6 * side, 9);
    cairo_line_to(canvas, 30 * side, 9);
  }
  stroke(canvas, brass, 0.3);
  placed(canvas, 0, 9, 0, [&] { lozenge(canvas, 3.5, 1.6); });
  fill(canvas, brass);
  centred_text(canvas, "Lay flat, and point your camera here", 16.5, {Typeface::serif_italic, 4.6, ivory});
}

void draw_picture(cairo_t* canvas, MatDesign design) {
  constexpr double rim_mm = 3;
  const vision::Point inside{mat_width_mm - 2 * rim_mm, mat_height_mm - 2 * rim_mm};
  cairo_rectangle(canvas, -mat_width_mm / 2, -mat_height_mm / 2, mat_width_mm, mat_height_mm);
  fill(canvas, marker_ink);
  placed(canvas, 0, 0, 0, [&] {
    rounded_rectangle(canvas, inside.x, inside.y, rim_mm);
    cairo_clip(canvas);
    if (design == MatDesign::garden) {
      draw_garden(canvas, inside);
    } else {
      draw_harbour(canvas, inside);
    }
  });
  rounded_rectangle(canvas, inside.x, inside.y, rim_mm);
  stroke(canvas, brass, 0.9);
}

void draw_mat(cairo_t* canvas, MatDesign design) {
  if (design != MatDesign::markers) {
    draw_picture(canvas, design);
    return;
  }
  draw_frame(canvas);
  draw_markers(canvas);
  draw_felt(canvas);
}

std::string mat_alone(Format format, MatDesign design) {
  constexpr int width_px = 1024;
  return render({format, mat_width_mm, mat_height_mm, width_px}, "Feltwork mat", [&](cairo_t* canvas) {
    rounded_rectangle(canvas, mat_width_mm - 1, mat_height_mm - 1, 6.3);
    fill(canvas, ivory);
    draw_mat(canvas, design);
  });
}

}  // namespace

const std::map<std::string, MatDesign>& mat_designs() {
  static const std::map<std::string, MatDesign> designs{
      {"markers", MatDesign::markers}, {"garden", MatDesign::garden}, {"harbour", MatDesign::harbour}};
  return designs;
}

std::string mat_pdf(Paper paper, MatDesign design) {
  const Size upright = upright_size(paper);
  const Page page{Format::pdf, upright.height_mm, upright.width_mm};
  const double scale = std::min((page.width_mm - 2 * paper_margin_mm) / mat_width_mm,
                                (page.height_mm - 2 * paper_margin_mm) / mat_height_mm);
  return render(page, "Feltwork mat", [&](cairo_t* canvas) {
    cairo_scale(canvas, scale, scale);
    draw_mat(canvas, design);
  });
}

std::string mat_svg(MatDesign design) {
  return mat_alone(Format::svg, design);
}

std::string mat_png(MatDesign design) {
  return mat_alone(Format::png, design);
}

std::string screen_border_png() {
  constexpr Page page{Format::png, 384, 216, 1920};
  constexpr double border_mm = 24;
  constexpr double line_mm = 1;
  return render(page, "the screen's border", [&](cairo_t* canvas) {
    draw_garden(canvas, {page.width_mm, page.height_mm}, border_mm - line_mm);
    rounded_rectangle(canvas, page.width_mm - 2 * border_mm + line_mm,
                      page.height_mm - 2 * border_mm + line_mm, line_mm);
    stroke(canvas, brass, line_mm);
  });
}

}  // namespace feltwork::print
