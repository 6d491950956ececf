// Tokens, seeds and table codes, from the operating system's generator.
#pragma once

#include <string>
#include <string_view>

namespace feltwork::table {

// 192 random bits in hexadecimal, which can never be mistaken for a card.
std::string new_secret();

// Six consonants, so that a code is easy to read out and spells no word.
std::string new_code();

// What is kept in place of a token: 128 bits of its SHA-256. Empty for no token.
std::string fingerprint(std::string_view token);

}  // namespace feltwork::table
