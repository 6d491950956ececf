#include "devices/tuio/report.h"

#include <array>
#include <charconv>
#include <cmath>
#include <iomanip>
#include <numbers>
#include <sstream>
#include <utility>

namespace feltwork::devices {
namespace {

// With the fewest digits that give the same number back. Boost.JSON would print 0.3f
// as 3.0000001192092896E-1.
std::string field(const std::string& name, auto value) {
  std::array<char, 32> digits{};
  return '"' + name +
         "\":" + std::string{digits.data(), std::to_chars(digits.begin(), digits.end(), value).ptr};
}

std::string place_fields(const TuioThing& thing) {
  return field("x", thing.x) + ',' + field("y", thing.y);
}

std::string object_fields(const TuioThing& thing) {
  return field("symbol", thing.symbol) + ',' + place_fields(thing) + ',' + field("angle", thing.angle);
}

std::string blob_fields(const TuioThing& thing) {
  return place_fields(thing) + ',' + field("angle", thing.angle) + ',' + field("width", thing.width) + ',' +
         field("height", thing.height) + ',' + field("area", thing.area);
}

std::string json_list(const std::vector<TuioThing>& things, std::string (*fields)(const TuioThing&)) {
  std::string list = "[";
  const char* opening = "{";
  for (const TuioThing& thing : things) {
    list += std::exchange(opening, ",{") + field("session", thing.session) + ',' + fields(thing) + '}';
  }
  return list + ']';
}

std::string counted(const std::vector<TuioThing>& things, const std::string& noun) {
  return std::to_string(things.size()) + ' ' + noun + (things.size() == 1 ? "" : "s");
}

std::ostream& introduce(std::ostream& out, const char* noun, const TuioThing& thing) {
  return out << "\n  " << noun << ' ' << thing.session << " at (" << thing.x << ", " << thing.y << ')';
}

std::string turned(const TuioThing& thing) {
  return ", turned " + std::to_string(std::lround(thing.angle * 180 / std::numbers::pi)) + " degrees";
}

}  // namespace

std::string to_json(const TuioState& state) {
  return R"({"objects":)" + json_list(state.objects, object_fields) + R"(,"cursors":)" +
         json_list(state.cursors, place_fields) + R"(,"blobs":)" + json_list(state.blobs, blob_fields) + '}';
}

std::string to_text(const TuioState& state) {
  std::ostringstream out;
  out << std::fixed << std::setprecision(3) << counted(state.objects, "object") << ", "
      << counted(state.cursors, "cursor") << ", " << counted(state.blobs, "blob");
  for (const TuioThing& object : state.objects) {
    introduce(out, "object", object) << turned(object) << ", marker " << object.symbol;
  }
  for (const TuioThing& cursor : state.cursors) {
    introduce(out, "cursor", cursor);
  }
  for (const TuioThing& blob : state.blobs) {
    introduce(out, "blob", blob) << turned(blob) << ", " << blob.width << " by " << blob.height;
  }
  return out.str();
}

}  // namespace feltwork::devices
