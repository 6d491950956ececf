#include "vision/network/network.h"

#include <algorithm>
#include <bit>
#include <cstring>

namespace feltwork::vision {
namespace {

static_assert(std::endian::native == std::endian::little);

constexpr int panel = Convolution::panel;

struct FileHeader {
  std::array<char, 4> format;
  std::uint16_t layers;
};

struct LayerHeader {
  std::uint16_t inputs, outputs, kernel, stride, padding, rectifies;

  bool is_sound() const {
    return inputs > 0 && inputs <= Network::most_channels && outputs > 0 &&
           outputs <= Network::most_channels && kernel <= Network::largest_kernel && stride > 0 &&
           padding < kernel;
  }
};

// Empty if there are too few bytes.
template <class Value>
std::vector<Value> take_values(std::span<const std::uint8_t>& bytes, std::size_t count) {
  if (bytes.size() < count * sizeof(Value)) {
    return {};
  }
  std::vector<Value> values(count);
  std::memcpy(values.data(), bytes.data(), count * sizeof(Value));
  bytes = bytes.subspan(count * sizeof(Value));
  return values;
}

std::optional<Convolution> take_layer(std::span<const std::uint8_t>& bytes, const Convolution* before) {
  const auto header = take_values<LayerHeader>(bytes, 1);
  if (header.empty() || !header[0].is_sound() || (before != nullptr && header[0].inputs != before->outputs)) {
    return std::nullopt;
  }
  const auto [inputs, outputs, kernel, stride, padding, rectifies] = header[0];
  const auto biases = take_values<float>(bytes, outputs);
  const auto scales = take_values<float>(bytes, outputs);
  const auto steps = take_values<std::int16_t>(bytes, std::size_t{kernel} * kernel * inputs * outputs);
  if (scales.empty() || steps.empty()) {
    return std::nullopt;
  }
  Convolution layer{before != nullptr ? before->panels() * panel : inputs,
                    outputs,
                    kernel,
                    stride,
                    padding,
                    rectifies != 0};
  layer.clear_weights();
  for (int output = 0; output < outputs; ++output) {
    layer.bias(output) = biases[output];
    for (int tap = 0; tap < kernel * kernel * inputs; ++tap) {
      layer.weight(output, tap / inputs, tap % inputs) = scales[output] * steps[tap * outputs + output];
    }
  }
  return layer;
}

void clear_padding(const Tensor& tensor, int padding) {
  for (int y = -padding; y < tensor.height + padding; ++y) {
    const bool is_inside = y >= 0 && y < tensor.height;
    std::fill(tensor.at(-padding, y), tensor.at(is_inside ? 0 : tensor.width, y), 0.F);
    std::fill(tensor.at(tensor.width, y), tensor.at(tensor.width + padding, y), 0.F);
  }
}

// The lines only ever grow, so a network that has run once asks for no more memory.
Tensor room_in(std::vector<Convolution::Line>& lines, int width, int height, int channels, int padding) {
  const int row_step = (width + 2 * padding) * channels;
  lines.resize(
      std::max(lines.size(), static_cast<std::size_t>(row_step) * (height + 2 * padding) / panel + 1));
  Tensor tensor{reinterpret_cast<float*>(lines.data()), width, height, channels, row_step};
  tensor.values = tensor.at(padding, padding);
  clear_padding(tensor, padding);
  return tensor;
}

}  // namespace

Network::Network(std::vector<Layer> layers, std::vector<Branch> branches)
    : layers_(std::move(layers)),
      branches_(std::move(branches)),
      branch_rooms_(branches_.size()),
      branch_outputs_(branches_.size()) {}

std::optional<Network> Network::take(std::span<const std::uint8_t>& bytes) {
  const auto header = take_values<FileHeader>(bytes, 1);
  if (header.empty() || header[0].format != std::array{'F', 'W', 'N', '1'} || header[0].layers == 0) {
    return std::nullopt;
  }
  std::vector<Layer> layers;
  for (int count = 0; count < header[0].layers; ++count) {
    std::optional<Convolution> layer = take_layer(bytes, count > 0 ? &layers.back().convolution : nullptr);
    if (!layer) {
      return std::nullopt;
    }
    layers.push_back({std::move(*layer)});
  }
  return Network(std::move(layers));
}

// Past the last layer, it is room for the outputs.
Tensor Network::room(std::size_t for_layer, int width, int height) {
  const int channels = for_layer == 0 ? inputs() : layers_[for_layer - 1].convolution.panels() * panel;
  const int padding = for_layer < layers_.size() ? layers_[for_layer].margin() : 0;
  return room_in(rooms_[for_layer % 2], width, height, channels, padding);
}

void Network::run_branches(std::size_t after, const Tensor& tensor) {
  for (std::size_t index = 0; index < branches_.size(); ++index) {
    if (const Branch& branch = branches_[index]; branch.after == after) {
      branch_outputs_[index] =
          room_in(branch_rooms_[index], tensor.width, tensor.height, branch.convolution.panels() * panel, 0);
      convolve(branch.convolution, tensor, branch_outputs_[index]);
    }
  }
}

Tensor Network::input(int width, int height) {
  input_ = room(0, width, height);
  return input_;
}

Tensor Network::run() {
  Tensor tensor = input_;
  for (std::size_t index = 0; index < layers_.size(); ++index) {
    const Layer& layer = layers_[index];
    const Tensor output = room(index + 1, layer.size_from(tensor.width), layer.size_from(tensor.height));
    if (layer.depthwise) {
      run_block(*layer.depthwise, layer.convolution, tensor, output, strip_);
    } else {
      convolve(layer.convolution, tensor, output);
    }
    run_branches(index, output);
    tensor = output;
  }
  return tensor;
}

}  // namespace feltwork::vision
