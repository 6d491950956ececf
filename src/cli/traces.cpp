#include "cli/traces.h"

#include <algorithm>
#include <boost/json/parse.hpp>
#include <boost/json/serialize.hpp>

#include "devices/motion/gestures.h"
#include "devices/motion/resampler.h"
#include "devices/motion/vectors.h"
#include "store/file.h"

namespace feltwork::cli {
namespace {

namespace json = boost::json;
using devices::Example;
using devices::Sample;

constexpr std::uintmax_t largest_file_mb = 256;
constexpr float heaviest_usual_g = 6;  // gravity in m/s² reads as nearly 10

Sample sample_in(const json::value& value, std::size_t number) {
  const json::array* axes = value.if_array();
  if (axes == nullptr || axes->size() != 3 || !std::ranges::all_of(*axes, &json::value::is_number)) {
    throw std::invalid_argument{"sample " + std::to_string(number) + " must be three numbers, as [x, y, z]"};
  }
  if (std::ranges::any_of(*axes, [](const json::value& axis) {
        return std::abs(axis.to_number<double>()) > devices::strongest_g;
      })) {
    throw std::invalid_argument{"sample " + std::to_string(number) + " is beyond " +
                                std::to_string(std::lround(devices::strongest_g)) + " g"};
  }
  return {(*axes)[0].to_number<float>(), (*axes)[1].to_number<float>(), (*axes)[2].to_number<float>()};
}

std::vector<Sample> samples_in(const json::value* value) {
  if (value == nullptr || !value->is_array()) {
    throw std::invalid_argument{"\"samples\" must be a list of [x, y, z]"};
  }
  std::vector<Sample> samples;
  std::size_t heavy = 0;
  for (const json::value& sample : value->get_array()) {
    samples.push_back(sample_in(sample, samples.size() + 1));
    heavy += length(samples.back()) > heaviest_usual_g;
  }
  if (2 * heavy > samples.size()) {
    throw std::invalid_argument{
        "the samples are too large to be in g; if they are in m/s², divide them by 9.81"};
  }
  return samples;
}

std::string name_in(const json::value* value) {
  if (value == nullptr || value->is_null()) {
    return {};
  }
  if (!value->is_string() && !value->is_int64()) {
    throw std::invalid_argument{"\"gesture\" must be a name"};
  }
  return value->is_string() ? std::string{value->get_string()} : json::serialize(*value);
}

Example trace_in(std::string_view line) {
  json::error_code error;
  const json::value value = json::parse(line, error);
  if (error || !value.is_object()) {
    throw std::invalid_argument{"each line must be one JSON object, in UTF-8" +
                                (error ? " (" + error.message() + ")" : "")};
  }
  const json::object& fields = value.get_object();
  const json::value* hz = fields.if_contains("hz");
  if (hz == nullptr || !hz->is_number()) {
    throw std::invalid_argument{"\"hz\" must be the number of samples a second"};
  }
  devices::check_rate(hz->to_number<double>());
  return {name_in(fields.if_contains("gesture")),
          {hz->to_number<double>(), samples_in(fields.if_contains("samples"))}};
}

std::vector<Example> read(const std::string& file, void (*check)(const Example&)) {
  std::error_code error;
  if (std::filesystem::file_size(file, error) > largest_file_mb << 20 && !error) {
    throw std::runtime_error{file + ": the file is larger than " + std::to_string(largest_file_mb) + " MB"};
  }
  const std::string bytes = store::read_file(file);
  std::vector<Example> traces;
  std::string_view text = bytes;
  for (std::size_t number = 1; !text.empty(); ++number) {
    const std::size_t end = std::min(text.find_first_of("\r\n"), text.size());
    const std::string_view line = store::without_byte_order_mark(text.substr(0, end));
    text.remove_prefix(std::min(end + (text.substr(end).starts_with("\r\n") ? 2 : 1), text.size()));
    if (line.find_first_not_of(" \t") == std::string_view::npos) {
      continue;
    }
    try {
      check(traces.emplace_back(trace_in(line)));
    } catch (const std::invalid_argument& refusal) {
      throw std::runtime_error{file + ", line " + std::to_string(number) + ": " + refusal.what()};
    }
  }
  if (traces.empty()) {
    throw std::runtime_error{file + ": there are no traces"};
  }
  return traces;
}

}  // namespace

std::vector<Example> read_traces(const std::string& file) {
  return read(file, [](const Example&) {});
}

std::vector<Example> read_examples(const std::string& file) {
  std::vector<Example> examples = read(file, devices::Gestures::check);
  if (examples.size() > devices::Gestures::most_examples) {
    throw std::runtime_error{file + ": there are more than " +
                             std::to_string(devices::Gestures::most_examples) + " examples"};
  }
  return examples;
}

}  // namespace feltwork::cli
