// A taught deck as bytes. docs/teaching.md gives the layout.
#include "vision/cards/taught_deck.h"

namespace feltwork::vision {
namespace {

using Bytes = std::span<const std::uint8_t>;

constexpr std::uint8_t version = 1;
constexpr std::array<std::uint8_t, 7> heading{'F', 'W', 'D', 'E', 'C', 'K', version};
constexpr double aspect_unit = 1.0 / 250;
constexpr std::size_t plane_bytes = std::size_t{CardPicture::width} * CardPicture::height;
constexpr std::size_t card_bytes = 2 + 3 * plane_bytes;
constexpr std::size_t checksum_bytes = 4;

static_assert(heading.size() + card_faces * card_bytes + checksum_bytes <= TaughtDeck::max_bytes);

// FNV-1a, the lowest byte first.
std::array<std::uint8_t, checksum_bytes> checksum_of(Bytes bytes) {
  constexpr std::uint32_t basis = 2'166'136'261;
  constexpr std::uint32_t prime = 16'777'619;
  std::uint32_t hash = basis;
  for (const std::uint8_t byte : bytes) {
    hash = (hash ^ byte) * prime;
  }
  std::array<std::uint8_t, checksum_bytes> result;
  for (std::uint8_t& byte : result) {
    byte = hash & UINT8_MAX;
    hash >>= 8;
  }
  return result;
}

bool is_whole(Bytes bytes) {
  constexpr std::size_t least = heading.size() + checksum_bytes;
  return bytes.size() >= least && bytes.size() <= TaughtDeck::max_bytes &&
         (bytes.size() - least) % card_bytes == 0 &&
         std::ranges::equal(bytes.first(heading.size()), heading) &&
         std::ranges::equal(bytes.last(checksum_bytes),
                            checksum_of(bytes.first(bytes.size() - checksum_bytes)));
}

}  // namespace

std::vector<std::uint8_t> TaughtDeck::save() const {
  std::vector<std::uint8_t> bytes(heading.begin(), heading.end());
  for (int face = 0; face < card_faces; ++face) {
    if (const CardPicture* picture = picture_of(face)) {
      bytes.push_back(face);
      bytes.push_back(std::lround(picture->aspect / aspect_unit));
      for (const GreyImage& colour : picture->colours) {
        bytes.insert(bytes.end(), colour.pixels.begin(), colour.pixels.end());
      }
    }
  }
  std::ranges::copy(checksum_of(bytes), std::back_inserter(bytes));
  return bytes;
}

std::optional<TaughtDeck> TaughtDeck::load(Bytes bytes) {
  if (!is_whole(bytes)) {
    return std::nullopt;
  }
  TaughtDeck deck;
  for (Bytes rest = bytes.subspan(heading.size()); rest.size() > checksum_bytes;
       rest = rest.subspan(card_bytes)) {
    const int face = rest[0];
    CardPicture picture{.aspect = rest[1] * aspect_unit};
    if (face >= card_faces || deck.picture_of(face) != nullptr ||
        picture.aspect < CardPicture::min_aspect - aspect_unit / 2 ||
        picture.aspect > CardPicture::max_aspect + aspect_unit / 2) {
      return std::nullopt;
    }
    for (int colour = 0; colour < 3; ++colour) {
      const Bytes plane = rest.subspan(2 + colour * plane_bytes, plane_bytes);
      picture.colours[colour] = {CardPicture::width, CardPicture::height, {plane.begin(), plane.end()}};
    }
    deck.learn(face, picture);
  }
  return deck;
}

}  // namespace feltwork::vision
