#include "vision/network/tflite.h"

#include <flatbuffers/table.h>

#include <algorithm>
#include <cmath>

namespace feltwork::vision {
namespace {

using flatbuffers::Table;

constexpr std::size_t largest_file_bytes = 16 << 20;
constexpr std::size_t most_items = 4096;  // of tensors, buffers and operators

// The numbers that TensorFlow Lite's schema gives to the fields of each table, to operators and to types.
enum ModelField { model_codes = 1, model_graphs = 2, model_buffers = 4 };
enum GraphField { graph_tensors, graph_inputs, graph_outputs, graph_operators };
enum TensorField { tensor_shape, tensor_type, tensor_buffer };
enum OperatorField { operator_code, operator_inputs, operator_outputs, operator_options = 4 };
enum WindowField { window_padding, window_stride_x, window_stride_y, pool_width, pool_height };
enum ActivationField { add_activation = 0, conv_activation = 3, depthwise_activation = 4 };
enum class Kind {
  none = -1,
  add,
  join = 2,
  conv,
  depthwise,
  dequantize = 6,
  pool = 17,
  relu = 19,
  reshape = 22,
  pad = 34
};
constexpr int half_type = 1;
constexpr int same_padding = 0;

// Reads fields within bounds. One that is absent or damaged gives 0, null or nothing.
class Fields {
 public:
  explicit Fields(std::span<const std::uint8_t> bytes) : bytes_(bytes.begin(), bytes.end()) {}

  const Table* root() {
    return bytes_.size() > sizeof(flatbuffers::uoffset_t) ? table_at(bytes_.data()) : nullptr;
  }

  template <class Number>
  int number(const Table* table, int field) const {
    const bool is_sound =
        table != nullptr && table->VerifyField<Number>(verifier_, slot(field), sizeof(Number));
    return is_sound ? static_cast<int>(table->GetField<Number>(slot(field), 0)) : 0;
  }

  template <class Item>
  std::span<const Item> list(const Table* table, int field) const {
    if (table == nullptr || !table->VerifyOffsetRequired(verifier_, slot(field))) {
      return {};
    }
    const auto* start = table->GetPointer<const std::uint8_t*>(slot(field));
    if (!verifier_.VerifyVectorOrString(start, sizeof(Item))) {
      return {};
    }
    return {reinterpret_cast<const Item*>(start + sizeof(flatbuffers::uoffset_t)),
            flatbuffers::ReadScalar<flatbuffers::uoffset_t>(start)};
  }

  const Table* child(const Table* table, int field) {
    const bool is_sound = table != nullptr && table->VerifyOffsetRequired(verifier_, slot(field));
    return is_sound ? table_at(table->GetAddressOf(slot(field))) : nullptr;
  }

  std::vector<const Table*> children(const Table* table, int field) {
    std::vector<const Table*> tables;
    const auto offsets = list<flatbuffers::uoffset_t>(table, field);
    for (const auto& offset : offsets.first(std::min(offsets.size(), most_items))) {
      tables.push_back(table_at(reinterpret_cast<const std::uint8_t*>(&offset)));
    }
    return tables;
  }

 private:
  static flatbuffers::voffset_t slot(int field) { return 2 * (field + 2); }

  const Table* table_at(const std::uint8_t* offset) {
    const flatbuffers::uoffset_t further = verifier_.VerifyOffset(offset - bytes_.data());
    if (further == 0 || !verifier_.VerifyTableStart(offset + further)) {
      return nullptr;
    }
    verifier_.EndTable();
    return reinterpret_cast<const Table*>(offset + further);
  }

  std::vector<std::uint8_t> bytes_;  // a copy, which is aligned
  flatbuffers::Verifier verifier_{bytes_.data(), bytes_.size()};
};

template <class List>
auto item_of(const List& list, int index, typename List::value_type otherwise = {}) {
  return index >= 0 && index < std::ssize(list) ? list[index] : otherwise;
}

float from_half(int low, int high) {
  const int exponent = high >> 2 & 31;
  const int fraction = (high & 3) << 8 | low;
  const float size =
      std::ldexp(static_cast<float>(exponent > 0 ? 1024 + fraction : 2 * fraction), exponent - 25);
  return high < 128 ? size : -size;
}

struct Operator {
  Kind kind = Kind::none;
  std::span<const int> inputs;
  int output = -1;
  const Table* options = nullptr;

  int input(int index = 0) const { return item_of(inputs, index, -1); }
};

class Reader {
 public:
  explicit Reader(std::span<const std::uint8_t> bytes) : fields_(bytes) {
    const Table* model = fields_.root();
    const std::vector<const Table*> codes = fields_.children(model, model_codes);
    graph_ = item_of(fields_.children(model, model_graphs), 0);
    buffers_ = fields_.children(model, model_buffers);
    tensors_ = fields_.children(graph_, graph_tensors);
    for (const Table* each : fields_.children(graph_, graph_operators)) {
      const Table* code = item_of(codes, fields_.number<int>(each, operator_code));
      operators_.push_back(
          {static_cast<Kind>(fields_.number<std::uint8_t>(code, 0)), fields_.list<int>(each, operator_inputs),
           item_of(fields_.list<int>(each, operator_outputs), 0, -1), fields_.child(each, operator_options)});
    }
  }

  // Each layer ends in a rectifier.
  std::optional<Network> network() {
    trunk_ = {item_of(fields_.list<int>(graph_, graph_inputs), 0, -1)};
    for (const Operator& each : operators_) {
      if (each.kind == Kind::relu && is_sound_) {
        const Operator last = maker_of(each.input(), layers_.empty() ? Kind::conv : Kind::add);
        layers_.push_back(layers_.empty() ? first_layer(last) : block(last));
        layers_.back().convolution.rectifies = true;
        trunk_.push_back(each.output);
      }
    }
    std::vector<Branch> branches;
    for (const int output : fields_.list<int>(graph_, graph_outputs)) {
      for (const int piece : maker_of(output, Kind::join).inputs) {
        if (require(branches.size() < layers_.size())) {
          branches.push_back(branch(maker_of(maker_of(piece, Kind::reshape).input(), Kind::conv)));
        }
      }
    }
    return is_sound_ && !branches.empty() ? std::optional(Network(std::move(layers_), std::move(branches)))
                                          : std::nullopt;
  }

 private:
  // False from the first thing that does not hold.
  bool require(bool holds) { return is_sound_ = is_sound_ && holds; }

  Operator any_maker_of(int tensor) const {
    const auto found = std::ranges::find(operators_, tensor, &Operator::output);
    return found != operators_.end() ? *found : Operator{};
  }

  Operator maker_of(int tensor, Kind kind) {
    const Operator maker = any_maker_of(tensor);
    return require(maker.kind == kind) ? maker : Operator{};
  }

  int side_of(int tensor, int axis) const {
    return item_of(fields_.list<int>(item_of(tensors_, tensor), tensor_shape), axis);
  }

  // They are kept as 16-bit floats. Empty unless there are so many.
  std::vector<float> constants(int tensor, int count) {
    const Table* stored = item_of(tensors_, maker_of(tensor, Kind::dequantize).input());
    const auto bytes =
        fields_.list<std::uint8_t>(item_of(buffers_, fields_.number<int>(stored, tensor_buffer)), 0);
    std::vector<float> values;
    if (require(fields_.number<std::uint8_t>(stored, tensor_type) == half_type &&
                std::ssize(bytes) == 2 * count)) {
      for (int index = 0; index < count; ++index) {
        values.push_back(from_half(bytes[2 * index], bytes[2 * index + 1]));
      }
    }
    return values;
  }

  int stride_of(const Operator& window) {
    const int stride = fields_.number<int>(window.options, window_stride_x);
    require((stride == 1 || stride == 2) && stride == fields_.number<int>(window.options, window_stride_y));
    return stride;
  }

  bool has_none(const Operator& each, ActivationField activation) const {
    return fields_.number<std::uint8_t>(each.options, activation) == 0;
  }

  bool keeps_size(const Operator& window) const {
    return fields_.number<std::uint8_t>(window.options, window_padding) == same_padding;
  }

  // The file has its weights by output, kernel row, kernel column and input.
  Convolution convolution(const Operator& conv) {
    const int filter = conv.input(1);
    Convolution layer{side_of(filter, 3), side_of(filter, 0), side_of(filter, 1), stride_of(conv)};
    const auto is_within = [](int count, int most) { return count > 0 && count <= most; };
    if (!require(is_within(layer.inputs, Network::most_channels) &&
                 is_within(layer.outputs, Network::most_channels) &&
                 is_within(layer.kernel, Network::largest_kernel) && has_none(conv, conv_activation))) {
      return {};
    }
    const std::vector<float> weights = constants(filter, layer.outputs * layer.taps());
    const std::vector<float> biases = constants(conv.input(2), layer.outputs);
    if (!is_sound_) {
      return {};
    }
    layer.clears_spares = false;
    layer.clear_weights();
    for (int output = 0; output < layer.outputs; ++output) {
      layer.bias(output) = biases[output];
      for (int tap = 0; tap < layer.taps(); ++tap) {
        layer.weight(output, tap / layer.inputs, tap % layer.inputs) = weights[output * layer.taps() + tap];
      }
    }
    return layer;
  }

  Convolution mixing(const Operator& conv, const Layer& before) {
    Convolution layer = convolution(conv);
    require(layer.kernel == 1 && layer.stride == 1 && layer.inputs == before.convolution.outputs);
    return layer;
  }

  Layer first_layer(const Operator& conv) {
    Convolution layer = convolution(conv);
    require(conv.input() == trunk_.back() && keeps_size(conv) && layer.kernel >= layer.stride);
    layer.padding = (layer.kernel - layer.stride) / 2;
    layer.overhang = (layer.kernel - layer.stride) % 2;
    return {std::move(layer)};
  }

  // The block's input: halved if the block has a stride, and perhaps with channels of zeros after its own.
  void check_shortcut(int tensor, int stride) {
    if (const Operator pad = any_maker_of(tensor); pad.kind == Kind::pad) {
      tensor = pad.input();
    }
    if (stride == 2) {
      const Operator pool = maker_of(tensor, Kind::pool);
      require(stride_of(pool) == 2 && fields_.number<int>(pool.options, pool_width) == 2 &&
              fields_.number<int>(pool.options, pool_height) == 2);
      tensor = pool.input();
    }
    require(tensor == trunk_.back());
  }

  Layer block(const Operator& add) {
    const Operator conv = maker_of(add.input(1), Kind::conv);
    const Operator filter = maker_of(conv.input(), Kind::depthwise);
    Convolution layer = mixing(conv, layers_.back());
    Depthwise depthwise{stride_of(filter)};
    check_shortcut(add.input(0), depthwise.stride);
    const std::vector<float> weights = constants(filter.input(1), Depthwise::places * layer.inputs);
    const std::vector<float> biases = constants(filter.input(2), layer.inputs);
    if (!require(filter.input() == trunk_.back() && keeps_size(filter) && layer.outputs >= layer.inputs &&
                 has_none(filter, depthwise_activation) && has_none(add, add_activation))) {
      return {};
    }
    layer.adds = true;
    depthwise.weights.resize(static_cast<std::size_t>(layers_.back().convolution.panels()) *
                             Depthwise::places);
    for (int channel = 0; channel < layer.inputs; ++channel) {
      for (int place = 0; place < Depthwise::places; ++place) {
        depthwise.weight(channel, place) = weights[place * layer.inputs + channel];
      }
      for (int output = 0; output < layer.outputs; ++output) {
        layer.bias(output) += layer.weight(output, 0, channel) * biases[channel];
      }
    }
    return {std::move(layer), std::move(depthwise)};
  }

  Branch branch(const Operator& conv) {
    const auto source = std::find(trunk_.begin() + 1, trunk_.end(), conv.input());
    if (!require(source != trunk_.end())) {
      return {};
    }
    const std::size_t after = source - trunk_.begin() - 1;
    return {after, mixing(conv, layers_[after])};
  }

  Fields fields_;
  const Table* graph_ = nullptr;
  std::vector<const Table*> buffers_;
  std::vector<const Table*> tensors_;
  std::vector<Operator> operators_;
  std::vector<Layer> layers_;
  std::vector<int> trunk_;  // the tensor that is the model's input, and then each layer's output
  bool is_sound_ = true;
};

}  // namespace

std::optional<Network> network_from_tflite(std::span<const std::uint8_t> bytes) {
  return bytes.size() <= largest_file_bytes ? Reader(bytes).network() : std::nullopt;
}

}  // namespace feltwork::vision
