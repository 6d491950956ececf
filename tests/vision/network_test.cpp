// The runtime against the trainer's answers, and against a plain, slow twin.
#include <gmock/gmock.h>
#include <hwy/targets.h>
#include <rapidcheck/gtest.h>

#include <boost/json.hpp>
#include <fstream>
#include <random>

#include "vision/cards/card_reader.h"
#include "vision/head/head_detector.h"
#include "vision/network/tflite.h"

namespace {

using namespace feltwork::vision;
namespace json = boost::json;

struct Values {
  int width = 0;
  int height = 0;
  int channels = 0;
  std::vector<float> all;
};

void append(std::vector<float>& all, const Tensor& output, int channels) {
  for (int pixel = 0; pixel < output.width * output.height; ++pixel) {
    const float* first = output.at(pixel % output.width, pixel / output.width);
    all.insert(all.end(), first, first + channels);
  }
}

// The outputs of its branches one after another, or with none its last layer's.
std::vector<float> run(Network& network, const Values& input) {
  const Tensor room = network.input(input.width, input.height);
  for (int y = 0; y < input.height; ++y) {
    std::copy_n(&input.all[y * input.width * input.channels], input.width * input.channels, room.at(0, y));
  }
  const Tensor output = network.run();
  std::vector<float> all;
  for (std::size_t branch = 0; branch < network.branches().size(); ++branch) {
    append(all, network.branch_output(branch), network.branches()[branch].convolution.outputs);
  }
  if (all.empty()) {
    append(all, output, network.outputs());
  }
  return all;
}

// As training/networks.py makes it.
Values pattern(int width, int height, int channels) {
  Values values{width, height, channels};
  for (int at = 0; at < width * height * channels; ++at) {
    values.all.push_back(std::sin(std::pow(at, 1.5) / 400));
  }
  return values;
}

TEST(Network, GivesTheTrainersOutputsWithEveryKindOfVector) {
  std::ifstream file(FELTWORK_SOURCE "/tests/vision/card_answers.json");
  const json::array answers = json::parse(file).as_array();
  ASSERT_EQ(answers.size(), 3);
  std::span<const std::uint8_t> bytes = bundled_card_weights();
  for (const json::value& answer : answers) {
    Network network = Network::take(bytes).value();
    const Values input =
        pattern(answer.at("width").as_int64(), answer.at("height").as_int64(), network.inputs());
    for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
      hwy::SetSupportedTargetsForTest(target);
      EXPECT_THAT(run(network, input),
                  testing::Pointwise(testing::FloatNear(0.005),
                                     json::value_to<std::vector<float>>(answer.at("outputs"))))
          << hwy::TargetName(target);
    }
    hwy::SetSupportedTargetsForTest(0);
  }
}

TEST(Network, GivesOpenCvsOutputsForBlazeFaceWithEveryKindOfVector) {
  std::ifstream file(FELTWORK_SOURCE "/tests/vision/face_answers.json");
  const json::value answers = json::parse(file);
  Network network = network_from_tflite(bundled_face_weights()).value();
  const Values input = pattern(128, 128, 3);
  for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
    hwy::SetSupportedTargetsForTest(target);
    const std::vector<float> all = run(network, input);
    std::vector<float> some;
    for (std::size_t at = 0; at < all.size(); at += answers.at("every").as_int64()) {
      some.push_back(all[at]);
    }
    EXPECT_THAT(some, testing::Pointwise(testing::FloatNear(0.005),
                                         json::value_to<std::vector<float>>(answers.at("outputs"))))
        << hwy::TargetName(target);
  }
  hwy::SetSupportedTargetsForTest(0);
}

// The model's structure lies at the file's two ends, round its weights.
TEST(Network, ADamagedFaceModelIsRefusedOrRuns) {
  const std::span<const std::uint8_t> whole = bundled_face_weights();
  for (const std::size_t size : {0UL, 3UL, 8UL, 100UL, 5000UL, whole.size() - 100}) {
    EXPECT_FALSE(HeadDetector::from(whole.first(size))) << size;
  }
  EXPECT_FALSE(HeadDetector::from(bundled_card_weights()));
  ColourImage frame;
  frame.resize(32, 32);
  std::mt19937 generator(1);
  int refused = 0;
  for (int round = 0; round < 60; ++round) {
    std::vector<std::uint8_t> bytes(whole.begin(), whole.end());
    for (int harm = 0; harm < 6; ++harm) {
      bytes[(bytes.size() + 500 - generator() % 24'000) % bytes.size()] = generator();
    }
    std::optional<HeadDetector> detector = HeadDetector::from(bytes);
    refused += detector ? 0 : 1;
    EXPECT_TRUE(!detector || detector->suspects(frame.view(), 0).empty());
  }
  EXPECT_GT(refused, 30);
}

struct PlainLayer {
  std::uint16_t inputs, outputs, kernel, stride, padding, rectifies;
  std::vector<float> biases, scales;
  std::vector<std::int16_t> steps;

  float output_at(const Values& input, int x, int y, int output) const {
    double sum = biases[output];
    for (int tap = 0; tap < kernel * kernel * inputs; ++tap) {
      const int column = x * stride - padding + tap / inputs % kernel;
      const int row = y * stride - padding + tap / inputs / kernel;
      if (column >= 0 && column < input.width && row >= 0 && row < input.height) {
        sum += scales[output] * steps[tap * outputs + output] *
               input.all[(row * input.width + column) * inputs + tap % inputs];
      }
    }
    return rectifies != 0 ? std::max(sum, 0.0) : sum;
  }

  Values operator()(const Values& input) const {
    const auto size = [&](int from) { return (from + 2 * padding - kernel) / stride + 1; };
    Values result{size(input.width), size(input.height), outputs};
    for (int at = 0; at < result.width * result.height * outputs; ++at) {
      result.all.push_back(
          output_at(input, at / outputs % result.width, at / outputs / result.width, at % outputs));
    }
    return result;
  }
};

PlainLayer any_layer(const Values& input, std::mt19937& generator) {
  const auto from = [&](int low, int high) {
    return static_cast<std::uint16_t>(std::uniform_int_distribution(low, high)(generator));
  };
  const std::uint16_t kernel = from(1, std::min({input.width, input.height, 4}));
  PlainLayer layer{static_cast<std::uint16_t>(input.channels),
                   from(1, 66),
                   kernel,
                   from(1, 2),
                   from(0, kernel / 2),
                   from(0, 1)};
  for (int output = 0; output < layer.outputs; ++output) {
    layer.biases.push_back(from(0, 100) / 50.F - 1);
    layer.scales.push_back(from(1, 50) * 1e-7F);
  }
  layer.steps.resize(std::size_t{kernel} * kernel * layer.inputs * layer.outputs);
  std::ranges::generate(layer.steps, [&] { return static_cast<std::int16_t>(generator()); });
  return layer;
}

template <class Value>
void append(std::vector<std::uint8_t>& bytes, const std::vector<Value>& values) {
  const auto* first = reinterpret_cast<const std::uint8_t*>(values.data());
  bytes.insert(bytes.end(), first, first + values.size() * sizeof(Value));
}

RC_GTEST_PROP(Network, OfAnyShapeAgreesWithPlainLoops, (unsigned seed)) {
  std::mt19937 generator(seed);
  const Values input = pattern(1 + generator() % 7, 1 + generator() % 5, 1 + generator() % 3);
  const std::uint8_t layers = 1 + generator() % 3;
  std::vector<std::uint8_t> file{'F', 'W', 'N', '1', layers, 0};
  Values wanted = input;
  for (int count = 0; count < layers; ++count) {
    const PlainLayer layer = any_layer(wanted, generator);
    append(file, std::vector{layer.inputs, layer.outputs, layer.kernel, layer.stride, layer.padding,
                             layer.rectifies});
    append(file, layer.biases);
    append(file, layer.scales);
    append(file, layer.steps);
    wanted = layer(wanted);
  }
  std::span<const std::uint8_t> bytes = file;
  Network network = Network::take(bytes).value();
  run(network, pattern(9, 8, input.channels));  // leaves other values where the padding will be
  const auto targets = hwy::SupportedAndGeneratedTargets();
  hwy::SetSupportedTargetsForTest(targets[generator() % targets.size()]);
  const std::vector<float> got = run(network, input);
  hwy::SetSupportedTargetsForTest(0);
  RC_ASSERT(testing::Value(got, testing::Pointwise(testing::FloatNear(1e-4), wanted.all)));
}

TEST(Network, WeightsThatAreCutShortOrOfAnotherFormatAreRefused) {
  const std::span<const std::uint8_t> whole = bundled_card_weights();
  EXPECT_LT(whole.size(), 1'000'000);
  ASSERT_TRUE(CardReader::from(whole));
  for (const std::size_t size : {0UL, 5UL, 6UL, 17UL, 18UL, 100UL, 5000UL, whole.size() - 1}) {
    EXPECT_FALSE(CardReader::from(whole.first(size))) << size;
  }
  for (const int at : {3, 4, 6, 8, 10, 11, 14}) {  // the format, and the first layer's shape
    std::vector<std::uint8_t> bytes(whole.begin(), whole.end());
    bytes[at] += 7;
    EXPECT_FALSE(CardReader::from(bytes)) << at;
  }
}

}  // namespace
