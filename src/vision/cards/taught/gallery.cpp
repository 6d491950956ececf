#include "vision/cards/taught/gallery.h"

#include "vision/cards/taught/dots.h"
#include "vision/order.h"

namespace feltwork::vision::taught {
namespace {

static_assert(cells_at(Detail::coarse) % dot_step == 0);

constexpr float blank_energy = 0.1F;  // about that of one small index

constexpr float faintest_share =
    0.25F;  // of a look's energy: what is fainter is more likely the grain of a table

}  // namespace

void Gallery::set(int face, std::optional<CardPicture> picture) {
  pictures_[face] = std::move(picture);
  std::erase_if(looks_, [&](int look) { return face_of_look(look) == face; });
  if (!pictures_[face]) {
    return;
  }
  Colours colours = pictures_[face]->colours;
  for (int detail = details - 1; detail >= 0; --detail) {
    inks_[2 * face][detail] = ink_of(colours);
    inks_[2 * face + 1][detail] = upside_down(inks_[2 * face][detail]);
    colours = halved(colours);
  }
  for (const int look : {2 * face, 2 * face + 1}) {
    const Ink& coarse = ink(look, Detail::coarse);
    std::copy_n(coarse.values.begin(), Ink::planes * cells, &colours_[look * Ink::planes * cells]);
    std::ranges::copy(coarse.plane(0), &darkness_[look * cells]);
    std::ranges::copy(coarse.plane(Ink::planes), &energy_[look * cells]);
    looks_.insert(std::ranges::upper_bound(looks_, look), look);
  }
}

double Gallery::aspect() const {
  std::vector<double> aspects;
  aspects.reserve(looks_.size());
  for (const int look : looks_) {
    aspects.push_back(pictures_[face_of_look(look)]->aspect);
  }
  sort_rising(aspects);
  return aspects[aspects.size() / 2];
}

// Only darkness loses its mean. That of the other planes tells a red card from a black one.
Gallery::Scores Gallery::glance(const Ink& ink, const Showing& showing) const {
  const float count = std::max(1.F, share_of(showing) * cells);
  const float mean = dot_product(ink.values.data(), showing) / count;
  std::array<float, std::size_t{Ink::planes} * cells> seen;
  for (int plane = 0; plane < Ink::planes; ++plane) {
    for (int cell = 0; cell < cells; ++cell) {
      seen[plane * cells + cell] =
          (ink.values[plane * cells + cell] - (plane == 0 ? mean : 0)) * showing[cell];
    }
  }
  const float seen_energy = dot_product(seen.data(), seen) + blank_energy;
  Scores products;
  Scores sums;
  Scores energies;
  dots(colours_.data(), seen, products);
  dots(darkness_.data(), showing, sums);
  dots(energy_.data(), showing, energies);
  Scores scores{};
  for (const int look : looks_) {
    const float energy = energies[look] - sums[look] * sums[look] / count + blank_energy;
    scores[look] = products[look] / std::sqrt(std::max(seen_energy, faintest_share * energy) * energy);
  }
  return scores;
}

}  // namespace feltwork::vision::taught
