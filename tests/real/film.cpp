#include "tests/real/film.h"

#include <sstream>
#include <utility>

#include "surface/calibration.h"
#include "surface/marked_cards.h"
#include "tests/support/programs.h"

namespace feltwork::tests {
namespace {

using surface::card_mm;
using vision::GreyImage;
using vision::Homography;
using vision::Point;

constexpr double print_px_per_mm = 4;
constexpr double noise_levels = 3;
constexpr int skin = 150;

// Cuts out each card by its upright marker.
void cut_out(const GreyImage& page, std::map<std::string, GreyImage>& cards) {
  const std::vector<surface::MarkedCard> pack = surface::standard_pack();
  for (const vision::Marker& marker : vision::MarkerDetector{vision::tag36h11()}.detect(page.view())) {
    const Point right = (1 / surface::card_marker_mm) * vision::side_of(marker.corners, 0);
    const Point down{-right.y, right.x};
    const Point middle = vision::centre(marker.corners) + surface::marker_to_middle_mm.x * right +
                         surface::marker_to_middle_mm.y * down;
    GreyImage card = scenes::plain_image(card_mm.x * print_px_per_mm, card_mm.y * print_px_per_mm, 0);
    for (int y = 0; y < card.height; ++y) {
      for (int x = 0; x < card.width; ++x) {
        const Point at = middle + ((x + 0.5) / print_px_per_mm - card_mm.x / 2) * right +
                         ((y + 0.5) / print_px_per_mm - card_mm.y / 2) * down;
        const bool is_edge = x == 0 || y == 0 || x == card.width - 1 || y == card.height - 1;
        card.row(y)[x] =
            is_edge
                ? 120
                : 24 + 0.76 * page.view().row(std::lround(at.y))[std::lround(at.x)];  // real ink and paper
      }
    }
    scenes::blur(card, 1.5);  // the lens
    cards.try_emplace(pack.at(marker.id).face, std::move(card));
  }
}

Homography placing(const Spot& spot) {
  return tests::placing(spot, card_mm, print_px_per_mm);
}

}  // namespace

const std::map<std::string, GreyImage>& printed_cards() {
  static const auto cards = [] {
    const ScratchFolder folder;
    folder.output_of({FELTWORK_PROGRAM, "print", "deck", "-o", "deck.pdf"});
    std::istringstream pages{folder.output_of(
        {"pdftoppm", "-gray", "-r", std::to_string(2 * print_px_per_mm * 25.4), "deck.pdf"})};
    std::map<std::string, GreyImage> cut;
    GreyImage page;
    for (std::string word; pages >> word >> page.width >> page.height >> word && pages.ignore();) {
      page.resize(page.width, page.height);
      pages.read(reinterpret_cast<char*>(page.pixels.data()), std::ssize(page.pixels));
      cut_out(page, cut);
    }
    return cut;
  }();
  return cards;
}

Film::Film(RealDeal deal, unsigned seed, int width, int height) : deal_{std::move(deal)}, generator_{seed} {
  const Tripod tripod{generator_, width, height};
  to_picture_ = tripod.to_picture;
  with_resting_ = bare_ = tripod.mat();
  grain_ = scenes::plain_image(width, 2 * height, 128);
  scenes::add_noise(grain_, noise_levels, generator_);
}

void Film::paint_card(GreyImage& image, const Appearance& card, double time_s) const {
  const GreyImage& face = printed_cards().at(card.face);
  if (rest_of(card, time_s)) {
    scenes::paint(image, face, to_picture_ * placing(card.spot(time_s)));
    return;
  }
  // Motion blur: the mean of several moments of the exposure, within the part of the picture that it crosses.
  constexpr int moments = 4;
  const Point middle = to_picture_(card.spot(time_s).place);
  const int reach = image.height / 4;
  const int left = std::clamp<int>(middle.x - reach, 0, image.width);
  const int top = std::clamp<int>(middle.y - reach, 0, image.height);
  GreyImage ground = scenes::plain_image(std::clamp<int>(middle.x + reach, left, image.width) - left,
                                         std::clamp<int>(middle.y + reach, top, image.height) - top, 0);
  for (int y = 0; y < ground.height; ++y) {
    std::copy_n(image.row(top + y) + left, ground.width, ground.row(y));
  }
  std::vector<int> sums(ground.pixels.size());
  for (int moment = 0; moment < moments; ++moment) {
    GreyImage part = ground;
    const Homography into_part{{1, 0, -1.0 * left, 0, 1, -1.0 * top, 0, 0, 1}};
    scenes::paint(part, face,
                  into_part * to_picture_ * placing(card.spot(time_s - exposure_s * moment / (moments - 1))));
    std::ranges::transform(sums, part.pixels, sums.begin(), std::plus{});
  }
  for (int y = 0; y < ground.height; ++y) {
    std::transform(sums.begin() + y * ground.width, sums.begin() + (y + 1) * ground.width,
                   image.row(top + y) + left, [](int sum) { return sum / moments; });
  }
}

void Film::light(GreyImage& image, double time_s) {
  const std::uint8_t* grain = grain_.pixels.data() + generator_() % image.pixels.size();
  for (int y = 0; y < image.height; ++y) {
    const int gain = gain_at(time_s, 1.0 * y / image.height);
    std::transform(
        image.row(y), image.row(y) + image.width, grain + y * image.width, image.row(y),
        [gain](int grey, int noise) { return std::clamp(grey * gain / 256 + noise - 128, 0, 255); });
  }
}

GreyImage Film::frame(int number) {
  const double time_s = number / scenes::frames_per_second;
  const auto [resting, above] = Layers{deal_, time_s};
  if (std::exchange(resting_, resting) != resting) {
    with_resting_ = bare_;
    std::ranges::for_each(resting, [&](const auto& card) { paint_card(with_resting_, *card.first, time_s); });
  }
  GreyImage image = with_resting_;
  std::ranges::for_each(above, [&](const Appearance* card) { paint_card(image, *card, time_s); });
  for (const vision::Quad& arm : arms_at(deal_, time_s)) {
    const vision::Quad seen = mapped(to_picture_, arm);
    for (int y = 0; y < image.height; ++y) {
      for (auto [x, end] = span_of(seen, y, image.width); x < end; ++x) {
        image.row(y)[x] = skin;
      }
    }
  }
  light(image, time_s);
  return image;
}

void Film::write_y4m(std::ostream& video) {
  video << "YUV4MPEG2 W" << bare_.width << " H" << bare_.height << " F30:1 Ip A1:1 C420jpeg\n";
  const std::string no_colour(bare_.pixels.size() / 2, '\x80');
  for (int number = 0; number < frames(); ++number) {
    const GreyImage image = frame(number);
    video << "FRAME\n";
    video.write(reinterpret_cast<const char*>(image.pixels.data()), std::ssize(image.pixels)) << no_colour;
  }
}

}  // namespace feltwork::tests
