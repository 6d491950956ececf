// The paths of a table's camera stations.
#include <algorithm>

#include "net/routes.h"
#include "table/by_hand.h"
#include "table/fields.h"
#include "table/secrets.h"
#include "table/senses.h"

namespace feltwork::net {

using rules::Refusal;

namespace {

constexpr std::size_t longest_camera_name = 200;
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
  const std::string shape = "'corners' is four points, each [x, y].";
  vision::Quad corners;
  std::ranges::transform(list_of(calibration.at("corners"), corners.size(), shape), corners.begin(),
                         [&](const json::value& point) {
                           const json::array& pair = list_of(point, 2, shape);
                           return vision::Point{coordinate(pair[0]), coordinate(pair[1])};
                         });
  return corners;
}

void require_camera(const table::State& state, std::string_view actor) {
  state.require_token(actor);
  if (!state.is_station(actor) && !state.is_owner(actor)) {
    throw Refusal{"owner_only", "Only a camera that the owner has admitted can watch the table."};
  }
}

}  // namespace

void admit_station(const Call& call) {
  call.count_chore();
  const std::string token = table::new_secret();
  table::Input input = table::client_input("add_station", parse_object(call.request.body),
                                           table::fingerprint(call.request.token));
  input.body["key"] = table::fingerprint(token);
  call.host.tables.submit(call.code, std::move(input),
                          table::adding_token(token, reply_with(201, call.respond)));
}

void take_sightings(const Call& call) {
  const json::object body = parse_object(call.request.body);
  const std::string actor = table::fingerprint(call.request.token);
  const std::string_view camera = table::has_field(body, "camera") ? table::text_field(body, "camera") : "";
  table::Report report{"station", actor + " " + std::string{camera.substr(0, longest_camera_name)},
                       frame_in(body),
                       table::has_field(body, "scanning") && table::switch_field(body, "scanning")};
  if (table::has_field(body, "calibration")) {
    report.corners = corners_in(table::object_field(body, "calibration"));
  }
  if (table::has_field(body, "pose")) {
    report = {.source = "phone",
              .name = actor,
              .frame = report.frame,
              .viewpoint = viewpoint_in(table::object_field(body, "pose"), report.frame.size)};
  }
  const table::Reply reply = reply_with(200, call.respond);
  call.host.tables.with(call.code, reply, [actor, report = std::move(report), reply](table::Table& table) {
    if (report.is_scanning || report.viewpoint) {
      table::require_at_the_table(table.committed(), actor);
    } else {
      require_camera(table.committed(), actor);
    }
    reply(table.senses().see(report));
  });
}

void take_picture(const Call& call) {
  const table::Reply reply = reply_with(200, call.respond);
  call.host.tables.with(
      call.code, reply,
      [actor = table::fingerprint(call.request.token), jpeg = call.request.body, reply](table::Table& table) {
        require_camera(table.committed(), actor);
        table.senses().pictures().put(jpeg);
        reply(json::object{});
      });
}

void give_picture(const Call& call) {
  call.host.tables.with(
      call.code, reply_with(200, call.respond),
      [actor = table::fingerprint(call.request.token), respond = call.respond](table::Table& table) {
        std::string jpeg = table.senses().pictures().fetch(table.committed(), actor, table::now());
        const int status = jpeg.empty() ? 204 : 200;
        reply_with(status, respond)(table::Document{std::move(jpeg), "image/jpeg"});
      });
}

}  // namespace feltwork::net
