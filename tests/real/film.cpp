#include "tests/real/film.h"

#include <sstream>
#include <utility>

#include "surface/calibration.h"
#include "surface/marked_cards.h"
#include "tests/support/programs.h"

namespace feltwork::tests {
namespace {

using vision::GreyImage;
using vision::Homography;
using vision::Point;

constexpr Point card_mm{63, 88};
constexpr double print_px_per_mm = 4;
constexpr double exposure_s = 1.0 / 60;
constexpr double noise_levels = 3;
constexpr int skin = 150;
constexpr double arm_radius_mm = 38;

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
  const double cosine = std::cos(spot.radians);
  const double sine = std::sin(spot.radians);
  const double step = 1 / print_px_per_mm;
  return Homography{{cosine, -sine, spot.place.x, sine, cosine, spot.place.y, 0, 0, 1}} *
         Homography{{step, 0, (step - card_mm.x) / 2, 0, step, (step - card_mm.y) / 2, 0, 0, 1}};
}

// Which of its slides it has finished, if it is lying still.
std::optional<std::size_t> rest_of(const Appearance& card, double time_s) {
  const auto moves = [&](const Slide& slide) {
    return time_s >= slide.from_s && time_s < slide.to_s + exposure_s;
  };
  if (std::ranges::any_of(card.slides, moves)) {
    return std::nullopt;
  }
  return std::ranges::count_if(card.slides, [&](const Slide& slide) { return slide.from_s <= time_s; });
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
  static const scenes::Sheet mat = scenes::printed_mat(print::Paper::a4);
  const vision::Camera camera = scenes::phone_camera(width, height);
  const vision::Pose pose = scenes::pose_at({.distance_mm = scenes::uniform(generator_, 480, 560),
                                             .tilt_degrees = scenes::uniform(generator_, 10, 35),
                                             .around_degrees = scenes::uniform(generator_, 0, 360)});
  to_picture_ = vision::plane_to_image(camera, pose) * Homography{{1, 0, 0, 0, -1, 0, 0, 0, 1}};
  with_resting_ = bare_ = scenes::film(mat, camera, pose);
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

void Film::paint_arm(GreyImage& image, Point hand, Point shoulder) const {
  const Point along = (1 / length(shoulder - hand)) * (shoulder - hand);
  const Point across = arm_radius_mm * Point{-along.y, along.x};
  const Point elbow = hand + 250 * along;
  const vision::Quad arm =
      vision::mapped(to_picture_, {hand + 0.6 * across, hand - 0.6 * across, elbow - across, elbow + across});
  for (int y = 0; y < image.height; ++y) {
    double from = image.width;
    double to = 0;
    for (int side = 0; side < 4; ++side) {
      if (const double share = (y - arm[side].y) / vision::side_of(arm, side).y; share >= 0 && share <= 1) {
        from = std::min(from, arm[side].x + share * vision::side_of(arm, side).x);
        to = std::max(to, arm[side].x + share * vision::side_of(arm, side).x);
      }
    }
    for (int x = std::max(0.0, from); x < std::min<double>(to, image.width); ++x) {
      image.row(y)[x] = skin;
    }
  }
}

// Clouds pass, and now and then a lamp is switched.
void Film::light(GreyImage& image, double time_s) {
  const double lamp = static_cast<int>(time_s / 11) % 2 == 0 ? 1 : 0.55;
  const std::uint8_t* grain = grain_.pixels.data() + generator_() % image.pixels.size();
  for (int y = 0; y < image.height; ++y) {
    const auto gain =
        static_cast<int>(256 * lamp * (0.85 + 0.2 * std::sin(time_s / 2 + 2.0 * y / image.height)));
    std::transform(
        image.row(y), image.row(y) + image.width, grain + y * image.width, image.row(y),
        [gain](int grey, int noise) { return std::clamp(grey * gain / 256 + noise - 128, 0, 255); });
  }
}

GreyImage Film::frame(int number) {
  const double time_s = number / scenes::frames_per_second;
  decltype(resting_) resting;
  std::vector<const Appearance*> above;
  for (const Appearance& card : deal_.cards) {
    if (const auto rest = rest_of(card, time_s); card.is_there(time_s) && rest && above.empty()) {
      resting.emplace_back(&card, *rest);
    } else if (card.is_there(time_s)) {
      above.push_back(&card);
    }
  }
  if (std::exchange(resting_, resting) != resting) {
    with_resting_ = bare_;
    std::ranges::for_each(resting, [&](const auto& card) { paint_card(with_resting_, *card.first, time_s); });
  }
  GreyImage image = with_resting_;
  std::ranges::for_each(above, [&](const Appearance* card) { paint_card(image, *card, time_s); });
  for (const Appearance& card : deal_.cards) {
    // A hand holds its card's near end, and draws back once that lies.
    if (const Slide& slide = card.slides.front();
        card.is_held && time_s >= slide.from_s && time_s < slide.to_s + 0.5) {
      const Point back =
          (1 / length(slide.from.place - slide.to.place)) * (slide.from.place - slide.to.place);
      const Point hand =
          card.spot(time_s).place + (15 + 700 * std::max(0.0, time_s - slide.to_s - 0.1)) * back;
      paint_arm(image, hand, hand + back);
    }
  }
  for (const Slide& arm : deal_.arms) {
    if (time_s >= arm.from_s && time_s < arm.to_s) {
      const Point hand = Appearance{"", {arm}}.spot(time_s).place;
      paint_arm(image, hand, hand + (length(arm.from.place) > 0 ? arm.from.place : arm.to.place));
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
