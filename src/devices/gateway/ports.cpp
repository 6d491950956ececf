#include "devices/gateway/ports.h"

#include <algorithm>
#include <array>
#include <boost/algorithm/string/split.hpp>
#include <stdexcept>

#include "devices/motion/trace.h"
#include "world/attributes.h"

namespace feltwork::devices {
namespace {

using enum Port::Type;

constexpr std::size_t longest_name = 32;
constexpr std::size_t most_ports = 32;
constexpr std::size_t longest_declaration = 600;  // bytes, so that a relayed `own` fits a line
constexpr int largest_number = 1'000'000'000;
constexpr int most_squares = 1024;
constexpr int brightest = 100;

struct Kind {
  Port::Type type;
  std::string_view name;
  std::string_view device;
  std::string_view numbers;
  bool is_event = false;
};

constexpr std::array kinds{
    Kind{button, "button", "gadget", "", true},
    Kind{dial, "dial", "gadget", ":MIN:MAX"},
    Kind{tag, "tag", "reader", "", true},
    Kind{motion, "motion", "wand", ":HZ", true},
    Kind{shaking, "shaking", "dicebox"},
    Kind{toss, "throw", "dicebox", "", true},
    Kind{pips, "pips", "dicebox", ":SIDES", true},
    Kind{hold, "hold", "dicebox", "", true},
    Kind{grid, "grid", "board", ":COLUMNS:ROWS"},
    Kind{lamp, "lamp", "gadget"},
    Kind{servo, "servo", "gadget", ":MIN:MAX"},
    Kind{text, "text", "gadget"},
    Kind{dice, "dice", "dicebox"},
    Kind{guide, "guide", "board"},
};

const Kind& kind_of(Port::Type type) {
  return *std::ranges::find(kinds, type, &Kind::type);
}

bool has_sound_numbers(const Port& port) {
  if (port.type == motion) {
    return port.first >= slowest_hz && port.first <= fastest_hz;
  }
  if (port.type == pips) {
    return port.first > 1;
  }
  if (port.type == grid) {
    return port.first > 0 && port.second > 0 && std::int64_t{port.first} * port.second <= most_squares;
  }
  return !port.has_range() || port.first < port.second;
}

Port port_from(std::string_view word) {
  const auto refuse = [&](const std::string& why) {
    throw std::invalid_argument{"the port '" + std::string{word} + "' " + why};
  };
  std::vector<std::string> parts;
  boost::split(parts, word, [](char letter) { return letter == ':'; });
  const auto is_number = [](const std::string& part) { return world::read_value(part).text().empty(); };
  const std::size_t type_at = parts.size() > 1 && !is_number(parts[1]) ? 1 : 0;
  const auto* kind = std::ranges::find(kinds, parts[type_at], &Kind::name);
  if (kind == kinds.end() || !is_name(parts[0])) {
    refuse("is not NAME:TYPE with a known type, such as pass:button");
  }
  std::array<int, 2> numbers{0, kind->type == lamp ? brightest : 0};
  bool is_sound = std::cmp_equal(parts.size() - type_at - 1, std::ranges::count(kind->numbers, ':'));
  for (std::size_t place = type_at + 1; is_sound && place < parts.size(); ++place) {
    const std::int64_t number = world::read_value(parts[place]).integer(INT64_MAX);
    is_sound = number >= -largest_number && number <= largest_number;
    numbers[place - type_at - 1] = static_cast<int>(number);
  }
  Port port{parts[0], kind->type, numbers[0], numbers[1]};
  if (!is_sound || !has_sound_numbers(port)) {
    refuse("must be NAME:" + std::string{kind->name}.append(kind->numbers) + ", within the limits");
  }
  return port;
}

}  // namespace

bool Port::is_event() const {
  return kind_of(type).is_event;
}

std::string_view to_text(Port::Type type) {
  return kind_of(type).name;
}

std::string_view device_kind(Port::Type type) {
  return kind_of(type).device;
}

std::vector<Port> ports_from(std::string_view declaration) {
  const std::vector<std::string_view> words = world::words_of(declaration);
  if (words.size() > most_ports || declaration.size() > longest_declaration) {
    throw std::invalid_argument{"a branch can have 32 ports, declared in 600 bytes"};
  }
  std::vector<Port> ports;
  for (const std::string_view word : words) {
    Port port = port_from(word);
    if (std::ranges::count(ports, port.name, &Port::name) > 0) {
      throw std::invalid_argument{"two ports are called '" + port.name + "'"};
    }
    ports.push_back(std::move(port));
  }
  return ports;
}

bool is_name(std::string_view text) {
  const auto may_be_in_one = [](unsigned char letter) {
    return (letter < 0x80 && std::isalnum(letter) != 0) || letter == '-' || letter == '_';
  };
  return !text.empty() && text.size() <= longest_name && std::ranges::all_of(text, may_be_in_one);
}

}  // namespace feltwork::devices
