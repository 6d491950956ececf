#include "vision/cards/taught/comparison.h"

#include "vision/cards/taught/dots.h"

namespace feltwork::vision::taught {
namespace {

// Each is added to a term's own product, as a share of the seen picture's squared slopes or of that product.
constexpr float move_stiffness = 0.004F;
constexpr float taper_stiffness = 0.015F;
constexpr float blur_stiffness = 0.05F;

constexpr float noise_energy = 1e-4F;  // a cell
constexpr float min_gain = 0.35F;
constexpr float max_gain = 3.5F;

// From cells to a square with its middle at 0 and sides of 2.
Homography to_square(Detail detail) {
  const Stretch scale{{2.0 / width_at(detail), 0}, {0, 2.0 / height_at(detail)}};
  return affine(pixel_box(width_at(detail), height_at(detail)).middle(), {}, scale);
}

void centre_into(std::span<const float> plane, const Showing& showing, float count,
                 float* __restrict result) {
  const float mean = dot_product(plane.data(), showing) / count;
  for (std::size_t cell = 0; cell < plane.size(); ++cell) {
    result[cell] = (plane[cell] - mean) * showing[cell];
  }
}

}  // namespace

Comparison::Comparison(Ink seen, Showing showing, std::span<const Pin> pins)
    : seen_(std::move(seen)),
      showing_(std::move(showing)),
      count_(std::max(1.F, share_of(showing_) * showing_.size())),
      colour_(2 * showing_.size()),
      terms_(terms * showing_.size()) {
  centre_into(seen_.plane(0), showing_, count_, terms_.data());
  centre_into(seen_.plane(1), showing_, count_, colour_.data());
  centre_into(seen_.plane(2), showing_, count_, colour_.data() + showing_.size());
  fill_terms();
  multiply_terms();
  for (const Pin& pin : pins) {
    add_pin(pin);
  }
  factorise();
}

// Slopes are taken in the square's units, and are left at 0 on the rim.
void Comparison::fill_terms() {
  const int width = width_at(seen_.detail);
  const int height = height_at(seen_.detail);
  const int cells = width * height;
  const float* __restrict dark = seen_.values.data();
  const float* __restrict showing = showing_.data();
  for (int row = 1; row + 1 < height; ++row) {
    const float y = (2.F * row + 1) / height - 1;
#pragma clang loop vectorize(assume_safety)
    for (int column = 1; column < width - 1; ++column) {
      const int cell = row * width + column;
      const float x = (2.F * column + 1) / width - 1;
      const float across = showing[cell] * (dark[cell + 1] - dark[cell - 1]) * width / 4;
      const float down = showing[cell] * (dark[cell + width] - dark[cell - width]) * height / 4;
      const float around = dark[cell - 1] + dark[cell + 1] + dark[cell - width] + dark[cell + width];
      const float outward = across * x + down * y;
      float* term = terms_.data() + cell;
      term[cells] = showing[cell] * (around - 4 * dark[cell]);
      term[2 * cells] = across * x;
      term[3 * cells] = across * y;
      term[4 * cells] = across;
      term[5 * cells] = down * x;
      term[6 * cells] = down * y;
      term[7 * cells] = down;
      term[8 * cells] = -outward * x;
      term[9 * cells] = -outward * y;
    }
  }
}

void Comparison::multiply_terms() {
  const std::size_t cells = showing_.size();
  auto& lower = cholesky_;
  dots(terms_.data(), showing_, sums_);
  for (int row = 0; row < terms; ++row) {
    dots(terms_.data(), std::span(terms_).subspan(row * cells, cells), std::span(lower[row]).first(row + 1));
    for (int column = 0; column <= row; ++column) {
      lower[row][column] -= sums_[row] * sums_[column] / count_;
    }
    lower[row][row] += noise_energy * count_;
  }
  const float slopes = lower[4][4] + lower[7][7];
  lower[0][0] += dot_product(colour_.data(), colour_);
  lower[1][1] *= 1 + blur_stiffness;
  for (int row = terms - moves; row < terms; ++row) {
    lower[row][row] += (row < terms - 2 ? move_stiffness : taper_stiffness) * slopes;
  }
}

// The moves are multiplied by the gain, and so must the gap be that they are to close.
void Comparison::add_pin(const Pin& pin) {
  const Homography square = to_square(seen_.detail);
  const auto [x, y] = square(pin.place);
  const Point corner = square(card_in_cells(seen_.detail)[pin.side]);
  const bool is_upright = pin.side % 2 == 1;
  using Row = std::array<double, terms>;
  const Row row = is_upright ? Row{corner.x - x, 0, x, y, 1, 0, 0, 0, -x * x, -x * y}
                             : Row{corner.y - y, 0, 0, 0, 0, x, y, 1, -x * y, -y * y};
  const double cells = (is_upright ? width_at(seen_.detail) : height_at(seen_.detail)) / 2.0;  // in a unit
  for (int first = 0; first < terms; ++first) {
    for (int second = 0; second <= first; ++second) {
      cholesky_[first][second] += pin.weight * cells * cells * row[first] * row[second];
    }
  }
}

void Comparison::factorise() {
  auto& lower = cholesky_;
  for (int row = 0; row < terms; ++row) {
    for (int column = 0; column <= row; ++column) {
      const float rest =
          lower[row][column] -
          std::inner_product(lower[row].begin(), lower[row].begin() + column, lower[column].begin(), 0.F);
      lower[row][column] =
          column < row ? rest / lower[column][column] : std::sqrt(std::max(rest, noise_energy));
    }
  }
}

Likeness Comparison::with(const Ink& taught) const {
  std::array<float, Ink::planes + 1> sums;
  dots(taught.values.data(), showing_, sums);
  const float energy = sums[3] - (sums[0] * sums[0] + sums[1] * sums[1] + sums[2] * sums[2]) / count_;
  Terms shares;
  dots(terms_.data(), taught.plane(0), shares);
  shares[0] += dot_product(taught.plane(1).data(), colour_);
  float explained = 0;
  for (int row = 0; row < terms; ++row) {
    shares[row] -= sums_[row] * sums[0] / count_;
    shares[row] -= std::inner_product(shares.begin(), shares.begin() + row, cholesky_[row].begin(), 0.F);
    shares[row] /= cholesky_[row][row];
    explained += shares[row] * shares[row];
  }
  for (int row = terms - 1; row >= 0; --row) {
    for (int later = row + 1; later < terms; ++later) {
      shares[row] -= cholesky_[later][row] * shares[later];
    }
    shares[row] /= cholesky_[row][row];
  }
  Likeness likeness{.energy = energy / showing_.size(), .gain = std::clamp(shares[0], min_gain, max_gain)};
  if (shares[0] <= 0) {
    return likeness;
  }
  const float plausibility = std::min(shares[0] / likeness.gain, likeness.gain / shares[0]);
  likeness.misfit = std::clamp(1 - plausibility * explained / (energy + noise_energy * count_), 0.F, 1.F);
  Homography move;
  for (int index = 0; index < moves; ++index) {
    move.h[index] += shares[terms - moves + index] / likeness.gain;
  }
  const Homography square = to_square(seen_.detail);
  likeness.step = inverse(square) * move * square;
  return likeness;
}

Differences Comparison::differences(const Ink& taught, float gain) const {
  constexpr int blocks_across = width_at(Detail::coarse);
  const int width = width_at(seen_.detail);
  const int side = width / blocks_across;
  Differences squares{};
  for (int plane = 0; plane < Ink::planes; ++plane) {
    const float* seen = seen_.plane(plane).data();
    const float* wanted = taught.plane(plane).data();
    const float offset = (dot_product(wanted, showing_) - gain * dot_product(seen, showing_)) / count_;
    for (int block_row = 0; block_row < height_at(Detail::coarse); ++block_row) {
      std::array<float, CardPicture::width> columns{};
      for (int row = block_row * side; row < (block_row + 1) * side; ++row) {
        for (int column = 0; column < width; ++column) {
          columns[column] += gain * seen[row * width + column] + offset - wanted[row * width + column];
        }
      }
      for (int block = 0; block < blocks_across; ++block) {
        const float* first = columns.data() + block * side;
        const float mean = std::accumulate(first, first + side, 0.F) / (side * side);
        squares[block_row * blocks_across + block] += mean * mean;
      }
    }
  }
  std::ranges::transform(squares, squares.begin(), [](float square) { return std::sqrt(square); });
  return squares;
}

}  // namespace feltwork::vision::taught
