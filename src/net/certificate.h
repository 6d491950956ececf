// The certificate for HTTPS, which phones need before they lend their cameras.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace feltwork::net {

// PEM files.
struct Certificate {
  std::filesystem::path chain;
  std::filesystem::path key;
};

// A self-signed certificate for these host names and IP addresses. It is kept in the folder, so that a
// phone accepts it once, and made again when it lacks one of them or is about to expire.
Certificate own_certificate(const std::filesystem::path& folder, const std::vector<std::string>& hosts);

}  // namespace feltwork::net
