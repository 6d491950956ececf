#include "arena/frames.h"

#include <bit>
#include <boost/endian/conversion.hpp>
#include <boost/json/serialize.hpp>

#include "world/json.h"

namespace feltwork::arena {
namespace {

constexpr double steps_a_mm = 8;
constexpr int half_turn_steps = 511;
constexpr int seen_flag = 128;
constexpr std::uint16_t most_unacknowledged = 16;
constexpr Tick between_whole_frames = 3;
constexpr Tick between_empty_frames = ticks_in(230);

template <typename Integer>
void put(std::string& bytes, auto number) {
  const Integer little = boost::endian::native_to_little(static_cast<Integer>(number));
  bytes.append(std::bit_cast<std::array<char, sizeof little>>(little).data(), sizeof little);
}

void put_place(std::string& bytes, const auto& place) {
  for (const double mm : place) {
    put<std::int16_t>(bytes, std::clamp<long>(std::lround(mm * steps_a_mm), INT16_MIN, INT16_MAX));
  }
}

std::uint32_t packed_turn(const std::array<float, 4>& turn) {
  const auto* largest = std::ranges::max_element(turn, {}, [](float part) { return std::abs(part); });
  const double scale = std::copysign(half_turn_steps * std::numbers::sqrt2, *largest);
  auto bits = static_cast<std::uint32_t>(largest - turn.begin());
  for (const float& part : turn) {
    if (&part != largest) {
      bits = bits << 10 | (half_turn_steps +
                           std::clamp<long>(std::lround(scale * part), -half_turn_steps, half_turn_steps));
    }
  }
  return bits;
}

void append(json::array& row, const auto& numbers) {
  for (const double number : numbers) {
    row.emplace_back(std::round(number * 1000) / 1000);
  }
}

}  // namespace

Packed::Packed(const Snapshot& snapshot)
    : tick_{snapshot.tick}, shot_count_{snapshot.shots.size()}, bump_count_{snapshot.bumps.size()} {
  records_.reserve(snapshot.poses.size());
  for (const PartPose& each : snapshot.poses) {
    std::string bytes;
    put<std::uint16_t>(bytes, each.body);
    put<std::uint8_t>(bytes, each.part + (each.is_seen ? seen_flag : 0));
    put_place(bytes, each.pose.place);
    put<std::uint32_t>(bytes, packed_turn(each.pose.turn));
    records_.push_back({static_cast<std::uint32_t>(each.body * seen_flag + each.part), each.is_urgent});
    std::ranges::copy(bytes, records_.back().bytes.begin());
  }
  for (const Shot& shot : snapshot.shots) {
    put<std::uint8_t>(shots_and_bumps_, shot.id);
    put_place(shots_and_bumps_, shot.place);
  }
  for (const Bump& bump : snapshot.bumps) {
    put_place(shots_and_bumps_, bump.place);
    put<std::uint8_t>(shots_and_bumps_, bump.kind);
    put<std::uint8_t>(shots_and_bumps_, std::lround(bump.strength * UINT8_MAX));
  }
}

void FrameStream::acknowledge(int number) {
  const auto behind = static_cast<std::uint16_t>(number_ - number);
  if (behind < static_cast<std::uint16_t>(number_ - acknowledged_)) {
    acknowledged_ = static_cast<std::uint16_t>(number);
  }
}

std::optional<std::string> FrameStream::frame_for(const Packed& packed) {
  if (static_cast<std::uint16_t>(number_ - acknowledged_) >= most_unacknowledged) {
    return std::nullopt;
  }
  const bool is_again = last_ == packed.tick_;
  const bool is_whole = is_again || packed.tick_ - last_whole_ >= between_whole_frames;
  std::vector<Packed::Record> known = packed.records_;
  std::string poses;
  auto sent = sent_.begin();
  for (Packed::Record& record : known) {
    sent = std::ranges::find_if(sent, sent_.end(), [&](const auto& each) { return each.key >= record.key; });
    const bool is_new = sent == sent_.end() || sent->key != record.key;
    if (is_new || (record.bytes != sent->bytes && (is_whole || record.is_urgent))) {
      poses.append(record.bytes.data(), record.bytes.size());
    } else {
      record.bytes = sent->bytes;
    }
  }
  sent_ = std::move(known);
  last_whole_ = is_whole ? packed.tick_ : last_whole_;
  const bool has_more = !is_again && (had_shots_ || !packed.shots_and_bumps_.empty());
  if (poses.empty() && !has_more && last_ && packed.tick_ - *last_ < between_empty_frames) {
    return std::nullopt;
  }
  last_ = packed.tick_;
  had_shots_ = packed.shot_count_ > 0;
  std::string frame;
  put<std::uint16_t>(frame, ++number_);
  put<std::uint32_t>(frame, packed.tick_);
  put<std::uint16_t>(frame, poses.size() / sizeof(Packed::Record::bytes));
  put<std::uint8_t>(frame, packed.shot_count_);
  put<std::uint8_t>(frame, packed.bump_count_);
  return frame + poses + packed.shots_and_bumps_;
}

std::string json_text(const Snapshot& snapshot) {
  json::array poses;
  for (const PartPose& each : snapshot.poses) {
    json::array row{each.body, each.part};
    append(row, each.pose.place);
    append(row, each.pose.turn);
    row.emplace_back(each.is_seen ? 1 : 0);
    poses.emplace_back(std::move(row));
  }
  json::array shots;
  for (const Shot& shot : snapshot.shots) {
    append(shots.emplace_back(json::array{shot.id}).as_array(), shot.place);
  }
  return json::serialize(
      json::object{{"tick", snapshot.tick}, {"poses", std::move(poses)}, {"shots", std::move(shots)}});
}

std::uint64_t hash(const Snapshot& snapshot) {
  std::string bytes;
  put<std::int64_t>(bytes, snapshot.tick);
  for (const PartPose& each : snapshot.poses) {
    bytes.append(std::bit_cast<std::array<char, sizeof each.pose>>(each.pose).data(), sizeof each.pose);
  }
  return world::hash(bytes);
}

}  // namespace feltwork::arena
