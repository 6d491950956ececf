#include "vision/head/head_detector.h"

#include <numbers>

#include "vision/network/tflite.h"
#include "vision/order.h"

namespace feltwork::vision {
namespace {

// The network gives two grids of cells, each with its boxes and then, two branches on, their odds.
constexpr int input_px = 128;
constexpr int input_channels = 3;
constexpr int grids = 2;

// What it says of each of a cell's anchors, in the input's pixels from the cell's middle.
enum Said { middle_x, middle_y, side, left_eye_x = 4, left_eye_y, right_eye_x, right_eye_y, all_said = 16 };

constexpr float least_odds = -1.0F;  // as a logarithm
constexpr double least_side_px = 4;
constexpr double same_within_sides = 0.45;
constexpr double sure_score = 0.75;
constexpr double likely_score = 0.5;

constexpr double close_look_sides = 2.6;
constexpr double expected_within_sides = 0.75;

// Lengths are shares of the frame's longer side, and `along` is along it.
struct Sweep {
  double side = 1;
  double along = 0;
  double degrees = 0;
  double metered = 1;
};

constexpr std::array<Sweep, HeadDetector::sweeps> all_sweeps{
    {{1}, {0.55, 0, 0, 0.4}, {0.9, 0, 45}, {0.9, 0, -45}, {0.6, -0.2}, {0.6, 0.2}, {1, 0, 0, 0.25}, {1.8}}};

HeadBox box_of(const Sweep& sweep, ColourView frame) {
  const double longer = std::max(frame.width, frame.height);
  const Point along = frame.width >= frame.height ? Point{longer, 0} : Point{0, longer};
  const double radians = sweep.degrees * std::numbers::pi / 180;
  return {pixel_box(frame.width, frame.height).middle() + sweep.along * along,
          sweep.side * longer * Point{std::cos(radians), std::sin(radians)}};
}

// In the input's sides, from its middle. Nothing if the numbers make no face.
std::optional<HeadBox> box_of(const float* said, Point cell) {
  const Point eyes{said[right_eye_x] - said[left_eye_x], said[right_eye_y] - said[left_eye_y]};
  const Point shift{said[middle_x], said[middle_y]};
  const bool is_sound = said[side] > least_side_px && said[side] < 2 * input_px && length(eyes) > 0 &&
                        length(eyes) < input_px && length(shift) < input_px;
  return is_sound ? std::optional<HeadBox>(
                        {cell + (1.0 / input_px) * shift, said[side] / (input_px * length(eyes)) * eyes})
                  : std::nullopt;
}

bool is_blazeface(const Network& network) {
  const std::vector<Branch>& branches = network.branches();
  int side_px = input_px;
  for (const Layer& layer : network.layers()) {
    side_px = layer.size_from(side_px);
  }
  const auto is_pair = [&](int grid) {
    const Branch& odds = branches[grids + grid];
    return branches[grid].after == odds.after &&
           branches[grid].convolution.outputs == all_said * odds.convolution.outputs;
  };
  return network.inputs() == input_channels && side_px > 0 && std::ssize(branches) == 2 * grids &&
         is_pair(0) && is_pair(1);
}

}  // namespace

std::optional<HeadDetector> HeadDetector::from(std::span<const std::uint8_t> weights) {
  std::optional<Network> network = network_from_tflite(weights);
  return network && is_blazeface(*network) ? std::optional(HeadDetector(std::move(*network))) : std::nullopt;
}

std::vector<HeadDetector::Find> HeadDetector::anchors_finds() const {
  std::vector<Find> finds;
  for (int grid = 0; grid < grids; ++grid) {
    const Tensor& boxes = network_.branch_output(grid);
    const Tensor& odds = network_.branch_output(grids + grid);
    const int anchors = network_.branches()[grids + grid].convolution.outputs;
    for (int y = 0; y < odds.height; ++y) {
      for (int x = 0; x < odds.width; ++x) {
        for (int anchor = 0; anchor < anchors; ++anchor) {
          const float its_odds = odds.at(x, y)[anchor];
          const Point cell{(x + 0.5) / odds.width - 0.5, (y + 0.5) / odds.height - 0.5};
          if (const auto box =
                  its_odds > least_odds ? box_of(boxes.at(x, y) + anchor * all_said, cell) : std::nullopt) {
            finds.push_back({*box, 1 / (1 + std::exp(-its_odds))});
          }
        }
      }
    }
  }
  return finds;
}

// Several anchors speak of each face. It gets the mean of their boxes, and the best of their scores.
std::vector<HeadDetector::Find> HeadDetector::look(ColourView frame, const HeadBox& within, double metered) {
  cutter_.assign(frame, within);
  cutter_.cut_colours(within, metered, network_.input(input_px, input_px));
  network_.run();
  std::vector<Find> faces;
  for (std::vector<Find> finds = anchors_finds(); !finds.empty();) {
    const Find best = *std::ranges::max_element(finds, {}, &Find::score);
    HeadBox mean;
    double weight = 0;
    std::erase_if(finds, [&](const Find& find) {
      const bool is_same = length(find.box.middle - best.box.middle) < same_within_sides * best.box.size();
      if (is_same) {
        weight += find.score;
        mean = part_way(mean, find.box, find.score / weight);
      }
      return is_same;
    });
    if (const HeadBox face = within.outward(mean);
        face.size() > least_side_px && pixel_box(frame.width, frame.height).holds(face.middle)) {
      faces.push_back({face, best.score});
    }
  }
  return faces;
}

std::vector<HeadBox> HeadDetector::suspects(ColourView frame, int sweep) {
  std::vector<Find> finds = look(frame, box_of(all_sweeps[sweep], frame), all_sweeps[sweep].metered);
  sort_falling(finds, [](const Find& find) { return find.box.size(); });
  sort_falling(finds, [](const Find& find) { return find.score > likely_score; });
  std::vector<HeadBox> boxes(finds.size());
  std::ranges::transform(finds, boxes.begin(), &Find::box);
  return boxes;
}

std::optional<HeadBox> HeadDetector::confirm(ColourView frame, const HeadBox& expected, bool known) {
  std::optional<HeadBox> nearest;
  double least_gap = expected_within_sides;
  for (const Find& find : look(frame, expected.scaled(close_look_sides), 0.8 / close_look_sides)) {
    if (const double gap = gap_between(expected, find.box);
        find.score > (known ? likely_score : sure_score) && gap < least_gap) {
      nearest = find.box;
      least_gap = gap;
    }
  }
  return nearest;
}

}  // namespace feltwork::vision
