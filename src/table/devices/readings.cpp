#include "table/devices/readings.h"

#include "table/devices/roster.h"
#include "table/devices/speakers.h"
#include "table/fields.h"

namespace feltwork::table {

using rules::Refusal;

namespace {

constexpr std::size_t longest_stroke = 512;
constexpr std::size_t longest_speaker_id = 32;
constexpr int largest_number = 1'000'000'000;

std::vector<vision::Point> stroke_in(const json::array& points) {
  const auto is_number = [](const json::value& value) {
    return value.is_number() && std::abs(value.to_number<double>()) <= largest_number;
  };
  std::vector<vision::Point> stroke;
  for (const json::value& point : points) {
    const json::array* pair = point.if_array();
    if (pair == nullptr || pair->size() != 2 || !std::ranges::all_of(*pair, is_number) ||
        stroke.size() == longest_stroke) {
      throw Refusal{"malformed", "'stroke' is a list of up to 512 points, each [x, y]."};
    }
    stroke.push_back({pair->front().to_number<double>(), pair->back().to_number<double>()});
  }
  return stroke;
}

Readings::Speaker speaker_in(const json::object& speaker) {
  const std::string_view id = text_field(speaker, "id");
  if (id.empty() || id.size() > longest_speaker_id) {
    throw Refusal{"malformed", "A speaker's 'id' has from 1 to 32 bytes."};
  }
  return {std::string{id}, integer_field(speaker, "rank", 0, Speakers::best_rank)};
}

}  // namespace

Readings readings_in(const json::object& body, std::string actor) {
  const auto text = [&](std::string_view name) {
    return has_field(body, name) ? std::optional{std::string{text_field(body, name)}} : std::nullopt;
  };
  const auto number = [&](std::string_view name) {
    return has_field(body, name) ? std::optional{integer_field(body, name, -largest_number, largest_number)}
                                 : std::nullopt;
  };
  const auto is_on = [&](std::string_view name) { return has_field(body, name) && switch_field(body, name); };
  Readings readings{
      .actor = std::move(actor),
      .device = text("device").value_or(""),
      .tag = text("tag"),
      .marker = number("marker"),
      .learn = text("learn"),
      .port = text("port"),
      .value = number("value"),
      .practises = has_field(body, "practice") ? std::optional{is_on("practice")} : std::nullopt,
      .carries_on = is_on("carry_on")};
  if (has_field(body, "samples")) {
    readings.motion = trace_in(body);
  }
  if (has_field(body, "stroke")) {
    readings.stroke = stroke_in(list_field(body, "stroke"));
  }
  if (body.contains("aim")) {
    readings.aim = has_field(body, "aim") ? rules::action_from(object_field(body, "aim")) : std::nullopt;
  }
  if (has_field(body, "speaker")) {
    readings.speaker = speaker_in(object_field(body, "speaker"));
  }
  if (readings.device.empty() ? readings.port.has_value() : readings.has_own_senses()) {
    throw Refusal{"malformed", "'port' goes with 'device', and the browser's own senses without it."};
  }
  return readings;
}

}  // namespace feltwork::table
