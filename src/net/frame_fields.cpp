#include "net/frame_fields.h"

#include "rules/action.h"
#include "table/fields.h"

namespace feltwork::net {

using rules::Refusal;

namespace {

constexpr std::size_t most_cards = 64;
constexpr std::size_t most_anchors = 4;
constexpr std::size_t most_faces = 8;
constexpr double rounding_slack = 0.01;

const json::value no_value;

double coordinate(const json::value& number) {
  constexpr double farthest_px = 1e6;
  const double value = number.is_number() ? number.to_number<double>() : 2 * farthest_px;
  if (std::abs(value) > farthest_px) {
    throw Refusal{"malformed", "A point is two numbers of pixels."};
  }
  return value;
}

const json::array& list_of(const json::value& value, std::size_t size, const std::string& shape) {
  if (!value.is_array() || value.get_array().size() != size) {
    throw Refusal{"malformed", shape};
  }
  return value.get_array();
}

std::vector<std::vector<vision::Point>> outlines_in(const json::array& lists) {
  constexpr std::size_t most = 16;  // outlines, and points in each
  const std::string shape = "'outlines' is up to 16 lists, each of x and y for 3 to 16 points.";
  if (lists.size() > most) {
    throw Refusal{"malformed", shape};
  }
  std::vector<std::vector<vision::Point>> outlines;
  for (const json::value& list : lists) {
    const std::size_t points =
        std::clamp<std::size_t>(list.is_array() ? list.get_array().size() / 2 : 0, 3, most);
    const json::array& numbers = list_of(list, 2 * points, shape);
    outlines.emplace_back();
    for (std::size_t point = 0; point < points; ++point) {
      outlines.back().push_back({coordinate(numbers[2 * point]), coordinate(numbers[2 * point + 1])});
    }
  }
  return outlines;
}

vision::Point point_in(const json::value& point, const std::string& shape) {
  const json::array& pair = list_of(point, 2, shape);
  return {coordinate(pair[0]), coordinate(pair[1])};
}

vision::Quad quad_in(const json::value& points) {
  const std::string shape = "'corners' is four points, each [x, y].";
  vision::Quad corners;
  std::ranges::transform(list_of(points, corners.size(), shape), corners.begin(),
                         [&](const json::value& point) { return point_in(point, shape); });
  return corners;
}

vision::Chances chances_in(const json::object& by_face) {
  vision::Chances chances{};
  double sum = 0;
  bool is_sound = !by_face.empty() && by_face.size() <= most_faces;
  for (const auto& [name, value] : by_face) {
    const std::optional<int> face = vision::face_named(name);
    const double chance = value.is_number() ? value.to_number<double>() : -1;
    sum += chance;
    is_sound = is_sound && face && chance >= 0 && sum <= 1 + rounding_slack;
    if (is_sound) {
      chances[*face] = static_cast<float>(chance);
    }
  }
  if (!is_sound) {
    throw Refusal{"malformed",
                  "'chances' gives 1 to 8 faces, such as 10H, each a chance; they add up to 1 at most."};
  }
  return chances;
}

vision::SeenCard card_in(const json::value& value) {
  if (!value.is_object()) {
    throw Refusal{"malformed", "A card has `corners`, `anchors` and `chances`."};
  }
  const json::object& fields = value.get_object();
  vision::SeenCard card{chances_in(table::object_field(fields, "chances")),
                        quad_in(table::list_field(fields, "corners"))};
  const std::string shape = "'anchors' is 1 to 4 points, each [x, y].";
  const json::array& anchors = table::list_field(fields, "anchors");
  if (anchors.empty() || anchors.size() > most_anchors) {
    throw Refusal{"malformed", shape};
  }
  for (const json::value& anchor : anchors) {
    card.anchors.push_back(point_in(anchor, shape));
  }
  return card;
}

}  // namespace

std::vector<vision::SeenCard> cards_in(const json::array& cards) {
  if (cards.size() > most_cards) {
    throw Refusal{"too_large", "A frame can have 64 cards."};
  }
  std::vector<vision::SeenCard> seen(cards.size());
  std::ranges::transform(cards, seen.begin(), card_in);
  return seen;
}

surface::Frame frame_in(const json::object& body) {
  surface::Frame frame{{static_cast<double>(table::integer_field(body, "width", 1, vision::max_side_px)),
                        static_cast<double>(table::integer_field(body, "height", 1, vision::max_side_px))}};
  for (const json::value& entry : table::list_field(body, "markers")) {
    const json::array& numbers = list_of(entry, 9, "A marker is its id, and then x and y of each corner.");
    vision::Marker& marker =
        frame.markers.emplace_back(vision::Marker{static_cast<int>(coordinate(numbers[0]))});
    for (std::size_t corner = 0; corner < marker.corners.size(); ++corner) {
      marker.corners[corner] = {coordinate(numbers[1 + 2 * corner]), coordinate(numbers[2 + 2 * corner])};
    }
  }
  if (table::has_field(body, "thumbnail")) {
    vision::Thumbnail& levels = frame.thumbnail.emplace();
    std::ranges::transform(list_of(body.at("thumbnail"), levels.size(), "A thumbnail is 768 grey levels."),
                           levels.begin(), [](const json::value& level) {
                             return static_cast<std::uint8_t>(std::clamp(coordinate(level), 0.0, 255.0));
                           });
  }
  if (table::has_field(body, "outlines")) {
    frame.outlines = outlines_in(table::list_field(body, "outlines"));
  }
  if (table::has_field(body, "cards")) {
    frame.cards = cards_in(table::list_field(body, "cards"));
  }
  return frame;
}

// The tracker's matrix is WebGL's: by columns, with y up and z towards the viewer.
surface::Viewpoint viewpoint_in(const json::object& pose, vision::Point size) {
  const std::string shape = "A pose has a `view` of 16 numbers and a `focal` length, from above the table.";
  const json::array& view = list_of(pose.contains("view") ? pose.at("view") : no_value, 16, shape);
  vision::Pose seen;
  for (int row = 0; row < 3; ++row) {
    const double sign = row == 0 ? 1 : -1;
    for (int column = 0; column < 3; ++column) {
      seen.rotation[3 * row + column] = sign * coordinate(view[4 * column + row]);
    }
    seen.translation[row] = sign * coordinate(view[12 + row]);
  }
  const double focal = coordinate(pose.contains("focal") ? pose.at("focal") : no_value);
  const auto viewpoint =
      surface::viewpoint_from({static_cast<int>(size.x), static_cast<int>(size.y), focal}, seen);
  if (!viewpoint) {
    throw Refusal{"malformed", shape};
  }
  return *viewpoint;
}

std::optional<vision::Quad> corners_in(const json::object& calibration) {
  if (!table::has_field(calibration, "corners")) {
    return std::nullopt;
  }
  return quad_in(calibration.at("corners"));
}

}  // namespace feltwork::net
