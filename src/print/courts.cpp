#include "print/courts.h"

#include <boost/algorithm/string/replace.hpp>

namespace feltwork::print {
namespace {

// In millimetres from the card's middle. A bust has its origin in the middle of the face, and above the
// shoulders it keeps within 9 mm of that on either side. Words in capitals are replaced.
constexpr const char* frame = R"svg(
<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" viewBox="-31.5 -44 63 88">
<g stroke="#26211a" stroke-width=".25" stroke-linejoin="round" stroke-linecap="round">
  <g id="half">
    <path d="M-11-16.5C-15-13-24-13-25.5-5L-26.5 5.3 18-3.6C17-12 4-12-3-16.5z" fill="ROBE"/>
    <path d="M-20-11.3Q-21-3-20.5 4M10-11.5Q12-7 11.5-2.4" fill="none" stroke="GOLD" stroke-width=".9"/>
    <path d="M-23-6Q-23.6-1-23.6 3M14-8.2Q14.8-6 14.8-4" fill="none" stroke="GOLD" stroke-width=".8" stroke-dasharray="0 1.7"/>
    <g transform="translate(-7 -23)">
      <path d="M-5 8H5L8 23 -7 25.5z" fill="TRIM"/>
      BEHIND
      <path d="M-2.2 4V8Q0 10.5 2.2 8V4z" fill="#f0c8a4"/>
      DRESS
      <path d="M-4.7-5H4.7V0C4.7 4 2 6.2 0 6.2S-4.7 4-4.7 0z" fill="#fbe0c4"/>
      <path d="M-3.4-1.9Q-2.2-2.8-1-2M3.4-1.9Q2.2-2.8 1-2M-.1-.8-.7 1.7Q0 2.1.7 1.7" fill="none"/>
      <path d="M-3.2-.6Q-2.1-1.6-1.1-.6-2.1.1-3.2-.6zM3.2-.6Q2.1-1.6 1.1-.6 2.1.1 3.2-.6z" fill="#fff" stroke-width=".18"/>
      <path d="M-2-.7h.01M2.2-.7h.01" stroke-width=".85"/>
      FEATURES
      <path d="M-1.3 3.5Q0 2.9 1.3 3.5 0 4.7-1.3 3.5z" fill="#b3202c" stroke="none"/>
    </g>
  </g>
  <use xlink:href="#half" transform="rotate(180)"/>
  <g transform="rotate(-11.3)">
    <rect x="-27.5" y="-1.7" width="55" height="3.4" rx="1.7" fill="GOLD"/>
    <path d="M-25 0H25.1" stroke="ROBE" stroke-width="1.2" stroke-dasharray="0 2.5"/>
  </g>
  <circle r="6.4" fill="GOLD"/><circle r="5.4" fill="#fff"/>
</g>
</svg>)svg";

struct Bust {
  const char* behind;
  const char* dress;
  const char* features;
};

constexpr Bust jack{
    R"svg(<path d="M-5.5-5C-7.5-1-7.5 3-6.5 5Q-4.5 6.5-3 4.5H3Q4.5 6.5 6.5 5C7.5 3 7.5-1 5.5-5z" fill="#9a5a26"/>)svg",
    R"svg(<path d="M-3 6.5 0 10-3.5 13-7 8.5zM3 6.5 0 10 3.5 13 7 8.5z" fill="#fff"/>
    <path d="M0 12.5V22" stroke="GOLD" stroke-width="1.2" stroke-dasharray="0 2.4"/>)svg",
    R"svg(<path d="M2-7C0-12 2-16.5 7.5-17.5 8.5-13 7-9 2-7z" fill="#fff"/>
    <path d="M2-7Q4-13 7.5-17.5M3.2-10.2 6-11M4.4-12.6 7-13.4" fill="none" stroke-width=".18"/>
    <path d="M-5.5-4.5C-9.5-6-8-11-2-11.2 3-11.5 9-8.5 5.5-4.5z" fill="ROBE"/>
    <path d="M-5.6-5.6Q0-7.2 5.6-5.6V-3.6Q0-5.2-5.6-3.6z" fill="GOLD"/>
    <circle cx="2.8" cy="-6.4" r="1.2" fill="TRIM"/>)svg"};

constexpr Bust queen{
    R"svg(<path d="M-5-6C-8.5-1-6 3-8 8-9 12-5 13-3 10H3C5 13 9 12 8 8 6 3 8.5-1 5-6z" fill="#d9952f"/>
    <path d="M-6 0Q-5.5 4-6.5 8M6 0Q5.5 4 6.5 8" fill="none" stroke-width=".18"/>)svg",
    R"svg(<path d="M-2.2 7-6.5 10Q-5 16 0 16.5 5 16 6.5 10L2.2 7z" fill="#fbe0c4"/>
    <path d="M-6.5 10Q-5 16 0 16.5 5 16 6.5 10" fill="none" stroke="GOLD" stroke-width="1.1"/>
    <path d="M-3 8.4Q0 13.8 3 8.4" fill="none" stroke="ROBE" stroke-width=".8" stroke-dasharray="0 1"/>
    <path d="M0 11.3 1 12.8 0 14.3-1 12.8z" fill="ROBE"/>)svg",
    R"svg(<path d="M0-5Q-2-2.8-5.2-2L-5-6H5L5.2-2Q2-2.8 0-5z" fill="#d9952f"/>
    <path d="M-2.9 2h.01M2.9 2h.01" stroke="#f4b3a0" stroke-width="1.7"/>
    <path d="M-5-5.2-6.5-10.5Q-4.5-7.8-3.2-11.8-1.5-8 0-13.2 1.5-8 3.2-11.8 4.5-7.8 6.5-10.5L5-5.2Q0-6.6-5-5.2z" fill="GOLD"/>
    <g fill="#fff"><circle cx="-6.5" cy="-11" r=".8"/><circle cx="-3.2" cy="-12.3" r=".8"/><circle cy="-13.8" r=".9"/>
    <circle cx="3.2" cy="-12.3" r=".8"/><circle cx="6.5" cy="-11" r=".8"/></g>
    <circle cy="-7.7" r=".9" fill="ROBE"/>)svg"};

constexpr Bust king{
    R"svg(<path d="M-5.5-5C-7-1-6.5 2-7.6 4.5Q-6.5 7.5-3 6H3Q6.5 7.5 7.6 4.5C6.5 2 7-1 5.5-5z" fill="#d9d2c4"/>)svg",
    R"svg(<path d="M-4 6.5-11 10Q-8 17 0 17.5 8 17 11.5 10L4 6.5z" fill="#fff"/>
    <path d="M-7.5 10.3v1.3M-4.6 13.2v1.3M0 14.8v1.3M4.6 13.2v1.3M7.8 10.3v1.3" stroke-width=".6"/>)svg",
    R"svg(<path d="M-4.7 0Q-3.5 3.4 0 2.6 3.5 3.4 4.7 0C5.8 6 3 10 0 12.5-3 10-5.8 6-4.7 0z" fill="#d9d2c4"/>
    <path d="M0 2.2Q2 1.8 3.9 4 1.5 4.2 0 2.9-1.5 4.2-3.9 4-2 1.8 0 2.2z" fill="#fff" stroke-width=".18"/>
    <path d="M-2.5 6Q-2.2 8-1.3 9.2M0 6V10.4M2.5 6Q2.2 8 1.3 9.2" fill="none" stroke-width=".18"/>
    <path d="M-5.5-6C-7-14.5 7-14.5 5.5-6z" fill="ROBE"/>
    <path d="M-.6-13.5V-15H-1.8V-16.2H-.6V-17.4H.6V-16.2H1.8V-15H.6V-13.5z" fill="GOLD"/>
    <path d="M-5.5-4-7.5-12.5-3.2-8.2 0-14 3.2-8.2 7.5-12.5 5.5-4Q0-5.4-5.5-4z" fill="GOLD"/>
    <path d="M-6-6.4Q0-7.8 6-6.4" fill="none"/><path d="M0-11 .9-9.5 0-8-.9-9.5z" fill="TRIM"/>
    <path d="M-4-5.5Q0-6.4 4.1-5.5" fill="none" stroke="ROBE" stroke-width=".9" stroke-dasharray="0 2"/>)svg"};

struct Livery {
  const char* robe;
  const char* trim;
};

constexpr std::array liveries_by_suit{Livery{"#23406e", "#b3202c"}, Livery{"#b3202c", "#23406e"},
                                      Livery{"#17543c", "#b3202c"}, Livery{"#c4471f", "#17543c"}};

}  // namespace

Artwork court_figure(cards::Card card) {
  const Bust& bust = card.rank() == cards::Rank::jack    ? jack
                     : card.rank() == cards::Rank::queen ? queen
                                                         : king;
  const Livery& livery = liveries_by_suit.at(index(card.suit()));
  std::string svg = frame;
  for (const auto& [word, text] : {std::pair{"BEHIND", bust.behind},
                                   {"DRESS", bust.dress},
                                   {"FEATURES", bust.features},
                                   {"ROBE", livery.robe},
                                   {"TRIM", livery.trim},
                                   {"GOLD", "#e6c068"}}) {
    boost::replace_all(svg, word, text);
  }
  return {to_text(card) + ".svg", svg};
}

}  // namespace feltwork::print
