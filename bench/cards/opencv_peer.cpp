// OpenCV's dnn module as a peer. It is given its inputs in its own order, and all the patches in one batch.
#include <opencv2/dnn.hpp>

#include "bench/cards/peer.h"

using feltwork::vision::Convolution;

namespace {

cv::dnn::Net network;
cv::Mat input;

cv::dnn::LayerParams parameters_of(const Convolution& layer) {
  cv::Mat weights(std::vector{layer.outputs, layer.inputs, layer.kernel, layer.kernel}, CV_32F);
  cv::Mat biases(std::vector{layer.outputs}, CV_32F);
  for (int output = 0; output < layer.outputs; ++output) {
    const auto [panel, lane] = std::div(output, Convolution::panel);
    biases.ptr<float>()[output] = layer.biases[panel].values[lane];
    for (int tap = 0; tap < layer.taps(); ++tap) {
      weights.ptr<float>(output, tap % layer.inputs)[tap / layer.inputs] =
          layer.weights[panel * layer.taps() + tap].values[lane];
    }
  }
  cv::dnn::LayerParams parameters;
  parameters.set("kernel_size", layer.kernel);
  parameters.set("stride", layer.stride);
  parameters.set("pad", layer.padding);
  parameters.set("num_output", layer.outputs);
  parameters.blobs = {weights, biases};
  return parameters;
}

}  // namespace

const char* peer_name() {
  return "OpenCV " CV_VERSION " dnn";
}

void peer_prepare(const Convolution* layers, int layer_count, const float* inputs, int batch, int width,
                  int height) {
  cv::setNumThreads(0);
  network = {};
  for (int index = 0; index < layer_count; ++index) {
    cv::dnn::LayerParams parameters = parameters_of(layers[index]);
    network.addLayerToPrev("convolution " + std::to_string(index), "Convolution", parameters);
    if (cv::dnn::LayerParams none; layers[index].rectifies) {
      network.addLayerToPrev("rectifier " + std::to_string(index), "ReLU", none);
    }
  }
  const int channels = layers[0].inputs;
  std::vector<cv::Mat> pictures(batch);
  for (int index = 0; index < batch; ++index) {
    pictures[index] = {height, width, CV_32FC(channels),
                       const_cast<float*>(inputs) + index * width * height * channels};
  }
  input = cv::dnn::blobFromImages(pictures);
}

float peer_run() {
  network.setInput(input);
  return *network.forward().ptr<float>();
}
