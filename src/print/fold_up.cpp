#include "print/fold_up.h"

#include "print/net.h"

namespace feltwork::print {
namespace {

using vision::Point;

constexpr double marker_panel_mm = 51;  // the marker, and a white cell all round it
constexpr double trim_inset_mm = 2.5;
constexpr double trim_mm = 0.5;
constexpr double cut_mm = 0.3;
constexpr double fold_mm = 0.25;
constexpr std::array fold_dashes_mm{2.0, 1.5};
constexpr Colour glue_tint = rgb(0xeadfc2);

constexpr double title_baseline_mm = -121;
constexpr double size_baseline_mm = -115;
constexpr double advice_middle_mm = 118;
constexpr double ruler_y_mm = 127;
constexpr int ruler_mm = 100;

void trace(cairo_t* canvas, const Panel& panel) {
  cairo_new_sub_path(canvas);
  for (const Point corner : panel) {
    cairo_line_to(canvas, corner.x, corner.y);
  }
  cairo_close_path(canvas);
}

void trace(cairo_t* canvas, const std::vector<Edge>& edges) {
  for (const auto& [from, to] : edges) {
    cairo_move_to(canvas, from.x, from.y);
    cairo_line_to(canvas, to.x, to.y);
  }
}

// Draws with the origin in the middle of a panel's fold, and y running into the panel.
void from_fold(cairo_t* canvas, const Panel& panel, const std::function<void()>& draw) {
  const Point middle = 0.5 * (panel[0] + panel[1]);
  const Point along = panel[1] - panel[0];
  placed(canvas, middle.x, middle.y, std::atan2(along.y, along.x), draw);
}

// Felt, with a brass line inside its edge.
void draw_face(cairo_t* canvas, const Panel& panel) {
  placed(canvas, 0, 0, 0, [&] {
    trace(canvas, panel);
    cairo_clip_preserve(canvas);
    fill(canvas, felt);
    trace(canvas, panel);
    stroke(canvas, brass, 2 * (trim_inset_mm + trim_mm));
    trace(canvas, panel);
    stroke(canvas, felt, 2 * trim_inset_mm);
  });
}

void draw_nameplate(cairo_t* canvas, const Panel& wall) {
  constexpr double swell_mm = 2.2;
  constexpr double margin_mm = 8;
  constexpr double wave_mm = 5;
  const Point half{length(wall[1] - wall[0]) / 2, length(wall[2] - wall[1]) / 2};
  const Point radii = half - Point{margin_mm, margin_mm};
  from_fold(canvas, wall, [&] {
    cairo_translate(canvas, 0, half.y);
    guilloche(canvas, radii, swell_mm, static_cast<int>(2 * (radii.x + radii.y) / wave_mm));
    stroke(canvas, brass, 0.12);
    const double size_mm = std::min(radii.x / 3, 0.8 * radii.y);
    centred_text(canvas, "Feltwork", 0.3 * size_mm, {Typeface::serif, size_mm, ivory});
  });
}

// They point to the front, from both ends of the top.
void draw_chevrons(cairo_t* canvas, const Panel& top) {
  constexpr double pitch_mm = 11;
  constexpr double rise_mm = 7;
  constexpr double thickness_mm = 4.5;
  constexpr double gap_mm = 4;
  const double half_width_mm = 0.55 * top[2].x;
  const double half_height_mm = (rise_mm + thickness_mm) / 2;
  const double first_mm = marker_panel_mm / 2 + gap_mm + half_height_mm;
  const int count = 1 + static_cast<int>((top[2].y - gap_mm - half_height_mm - first_mm) / pitch_mm);
  for (int index = 0; index < count; ++index) {
    for (const int end : {-1, 1}) {
      const double tip = end * (first_mm + index * pitch_mm) - half_height_mm;
      trace(canvas, Panel{{0, tip},
                          {half_width_mm, tip + rise_mm},
                          {half_width_mm, tip + rise_mm + thickness_mm},
                          {0, tip + thickness_mm},
                          {-half_width_mm, tip + rise_mm + thickness_mm},
                          {-half_width_mm, tip + rise_mm}});
    }
  }
  fill(canvas, brass);
}

void draw_flap(cairo_t* canvas, const Panel& flap, Colour colour, const std::string& label) {
  constexpr double baseline_mm = 5.5;
  trace(canvas, flap);
  fill(canvas, colour);
  from_fold(canvas, flap, [&] { centred_text(canvas, label, baseline_mm, {Typeface::sans, 2.8, soft_ink}); });
}

void draw_net(cairo_t* canvas, const Net& net, int marker) {
  for (const GlueTab& tab : net.tabs) {
    draw_flap(canvas, tab.panel, glue_tint, "glue");
  }
  for (const Panel& foot : net.feet) {
    draw_flap(canvas, foot, white, "fold under");
  }
  for (const Panel& wall : net.walls) {
    draw_face(canvas, wall);
    if (wall.size() == 4) {
      draw_nameplate(canvas, wall);
    }
  }
  draw_face(canvas, net.top);
  draw_chevrons(canvas, net.top);
  rounded_rectangle(canvas, marker_panel_mm, marker_panel_mm, 1.5);
  fill(canvas, white);
  draw_prop_marker(canvas, marker);

  cairo_set_line_cap(canvas, CAIRO_LINE_CAP_ROUND);
  trace(canvas, cuts_of(net));
  stroke(canvas, ink, cut_mm);
  cairo_set_dash(canvas, fold_dashes_mm.data(), fold_dashes_mm.size(), 0);
  trace(canvas, folds_of(net));
  stroke(canvas, brass, fold_mm);
}

// Down the page.
double middle_of(const Net& net) {
  double highest = 0;
  double lowest = 0;
  for (const Edge& cut : cuts_of(net)) {
    highest = std::min(highest, cut.from.y);
    lowest = std::max(lowest, cut.from.y);
  }
  return (highest + lowest) / 2;
}

void draw_ruler(cairo_t* canvas) {
  constexpr int step_mm = 10;
  constexpr double tick_mm = 1.5;
  std::vector<Edge> lines{{{-ruler_mm / 2.0, ruler_y_mm}, {ruler_mm / 2.0, ruler_y_mm}}};
  for (int mark_mm = 0; mark_mm <= ruler_mm; mark_mm += step_mm) {
    const double x = mark_mm - ruler_mm / 2.0;
    lines.push_back({{x, ruler_y_mm}, {x, ruler_y_mm - tick_mm}});
  }
  trace(canvas, lines);
  stroke(canvas, soft_ink, fold_mm);
}

void draw_words(cairo_t* canvas, const arena::FoldedProp& prop) {
  using std::to_string;
  centred_text(canvas, "A fold-up " + std::string{prop.model}, title_baseline_mm, {Typeface::serif, 9, felt});
  centred_text(canvas,
               to_string(prop.width_mm) + " × " + to_string(prop.depth_mm) + " × " +
                   to_string(prop.height_mm) + " mm · marker " + to_string(prop.marker),
               size_baseline_mm, {Typeface::sans, 3, soft_ink});
  centred_lines(canvas,
                "Print at 100% on matt card: the rule below is " + to_string(ruler_mm) +
                    " mm long. Cut round the outside. Score the dashed lines and fold them away from you. "
                    "Glue each tinted tab inside the wall that it meets.",
                advice_middle_mm, {Typeface::sans, 3, soft_ink, 150}, 2);
}

}  // namespace

void draw_fold_up(cairo_t* canvas, const arena::FoldedProp& prop) {
  const Net net = net_of(prop);
  placed(canvas, 0, -middle_of(net), 0, [&] { draw_net(canvas, net, prop.marker); });
  draw_words(canvas, prop);
  draw_ruler(canvas);
}

void draw_prop_marker(cairo_t* canvas, int id) {
  constexpr double side_mm = arena::standard_marker_mm;
  placed(canvas, -side_mm / 2, -side_mm / 2, 0,
         [&] { draw_marker(canvas, vision::tag36h11(), id, side_mm); });
}

}  // namespace feltwork::print
