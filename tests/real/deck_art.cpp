#include "tests/real/deck_art.h"

#include <librsvg/rsvg.h>

#include <numbers>

#include "store/file.h"
#include "surface/marked_cards.h"
#include "tests/support/programs.h"
#include "vision/cards/seen_card.h"

namespace feltwork::tests {
namespace {

using surface::card_mm;

constexpr double margin_mm = 3;
constexpr double corner_radius_mm = 3;
constexpr double narrowest_mm = 56;
constexpr int shadow_layers = 4;
constexpr double shadow_step_mm = 0.3;
constexpr double shadow_opacity = 0.07;  // of each layer

std::string element_of(RsvgHandle* svg, const std::string& name) {
  constexpr std::array ranks{"2", "3", "4", "5", "6", "7", "8", "9", "10", "jack", "queen", "king", "1"};
  constexpr std::array suits{"spade", "heart", "club", "diamond"};
  const int face = vision::face_named(name).value();
  const std::string rank = ranks.at(face % vision::card_ranks);
  const std::string suit = suits.at(face / vision::card_ranks);
  const std::string suit_first = "#" + suit + "_" + rank;
  return rsvg_handle_has_sub(svg, suit_first.c_str()) != 0 ? suit_first : "#" + rank + "_" + suit;
}

// About the origin.
void trace_card(cairo_t* canvas, double width_mm, double grown_mm) {
  constexpr double quarter = std::numbers::pi / 2;
  cairo_new_path(canvas);
  for (int corner = 0; corner < 4; ++corner) {
    const double x = (corner == 0 || corner == 3 ? 1 : -1) * (width_mm / 2 - corner_radius_mm);
    const double y = (corner < 2 ? 1 : -1) * (card_mm.y / 2 - corner_radius_mm);
    cairo_arc(canvas, x, y, corner_radius_mm + grown_mm, corner * quarter, (corner + 1) * quarter);
  }
}

using Picture = std::shared_ptr<cairo_surface_t>;

Picture blank(int width, int height) {
  return {cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height), cairo_surface_destroy};
}

const std::uint32_t* pixels_of(const Picture& picture) {
  cairo_surface_flush(picture.get());
  return reinterpret_cast<const std::uint32_t*>(cairo_image_surface_get_data(picture.get()));
}

constexpr RsvgRectangle viewport{0, 0, 400, 400};

// An element's own box takes in its shadow and whatever it clips away, so the card is found by drawing it.
vision::Box opaque_part(RsvgHandle* svg, const std::string& element) {
  constexpr std::uint32_t opaque_from = 200;
  constexpr auto side = static_cast<int>(viewport.width);
  const Picture trial = blank(side, side);
  const std::shared_ptr<cairo_t> canvas{cairo_create(trial.get()), cairo_destroy};
  rsvg_handle_render_element(svg, canvas.get(), element.c_str(), &viewport, nullptr);
  vision::Box box{{side, side}, {}};
  const std::uint32_t* pixel = pixels_of(trial);
  for (double y = 0; y < side; ++y) {
    for (double x = 0; x < side; ++x) {
      if (*pixel++ >> 24 >= opaque_from) {
        box = {{std::min(box.low.x, x), std::min(box.low.y, y)},
               {std::max(box.high.x, x + 1), std::max(box.high.y, y + 1)}};
      }
    }
  }
  if (box.empty()) {
    throw std::runtime_error{"the deck has no element " + element};
  }
  return box;
}

void draw(cairo_t* canvas, RsvgHandle* svg, const std::string& element) {
  const vision::Box box = opaque_part(svg, element);
  const double width_mm = std::clamp(card_mm.y * box.size().x / box.size().y, narrowest_mm, card_mm.x);
  for (int layer = 1; layer <= shadow_layers; ++layer) {
    trace_card(canvas, width_mm, layer * shadow_step_mm);
    cairo_set_source_rgba(canvas, 0, 0, 0, shadow_opacity);
    cairo_fill(canvas);
  }
  trace_card(canvas, width_mm, 0);
  cairo_clip(canvas);
  cairo_set_source_rgb(canvas, 1, 1, 1);
  cairo_paint(canvas);
  cairo_scale(canvas, width_mm / box.size().x, card_mm.y / box.size().y);
  cairo_translate(canvas, -box.middle().x, -box.middle().y);
  rsvg_handle_render_element(svg, canvas, element.c_str(), &viewport, nullptr);
}

// With real ink and paper, which are neither black nor white.
vision::ColourImage printed(const Picture& drawn) {
  constexpr double ink = 0.1;
  constexpr double paper = 0.92;
  vision::ColourImage image;
  image.resize(cairo_image_surface_get_width(drawn.get()), cairo_image_surface_get_height(drawn.get()));
  const std::uint32_t* words = pixels_of(drawn);
  for (std::size_t at = 0; at < image.pixels.size(); at += vision::colour_bytes, ++words) {
    const std::uint32_t opacity = image.pixels[at + 3] = *words >> 24;
    for (int colour = 0; colour < 3; ++colour) {
      image.pixels[at + colour] = ink * opacity + (paper - ink) * ((*words >> (16 - 8 * colour)) & UINT8_MAX);
    }
  }
  return image;
}

}  // namespace

DeckArt::DeckArt(const std::string& name) {
  const std::string bytes =
      name == "kennard" ? ScratchFolder{}.output_of({"node", FELTWORK_SOURCE "/tests/real/kennard_deck.mjs"})
                        : store::read_file(name);
  const std::shared_ptr<GInputStream> stream{
      g_memory_input_stream_new_from_data(bytes.data(), std::ssize(bytes), nullptr), g_object_unref};
  RsvgHandle* svg =
      rsvg_handle_new_from_stream_sync(stream.get(), nullptr, RSVG_HANDLE_FLAG_UNLIMITED, nullptr, nullptr);
  if (svg == nullptr) {
    throw std::runtime_error{name + " is no SVG"};
  }
  svg_ = {svg, g_object_unref};
}

const vision::ColourImage& DeckArt::face(const std::string& name) {
  if (!faces_.contains(name)) {
    const vision::Point size = px_per_mm * (card_mm + vision::Point{2 * margin_mm, 2 * margin_mm});
    const Picture drawn = blank(size.x, size.y);
    const std::shared_ptr<cairo_t> canvas{cairo_create(drawn.get()), cairo_destroy};
    cairo_translate(canvas.get(), size.x / 2, size.y / 2);
    cairo_scale(canvas.get(), px_per_mm, px_per_mm);
    auto* svg = static_cast<RsvgHandle*>(svg_.get());
    draw(canvas.get(), svg, element_of(svg, name));
    faces_[name] = printed(drawn);
  }
  return faces_.at(name);
}

}  // namespace feltwork::tests
