#include "net/certificate.h"

#include <fcntl.h>
#include <openssl/err.h>
#include <openssl/pem.h>
#include <openssl/x509v3.h>
#include <unistd.h>

#include <algorithm>
#include <memory>
#include <system_error>

namespace feltwork::net {
namespace {

constexpr long day_s = 24L * 60 * 60;
constexpr long lifetime_s = 395 * day_s;  // with the day before, under the 397 that iOS takes
constexpr long renewal_margin_s = 30 * day_s;
constexpr std::size_t key_bits = 2048;

template <typename Thing, auto release>
using Owned = std::unique_ptr<Thing, decltype([](Thing* thing) { release(thing); })>;

void check(bool succeeded) {
  if (!succeeded) {
    const char* reason = ERR_reason_error_string(ERR_get_error());
    throw std::runtime_error{std::string{"cannot make a certificate for HTTPS: "} +
                             (reason != nullptr ? reason : "OpenSSL failed")};
  }
}

bool is_ip_address(const std::string& host) {
  return Owned<ASN1_OCTET_STRING, ASN1_OCTET_STRING_free>{a2i_IPADDRESS(host.c_str())} != nullptr;
}

bool serves(const std::filesystem::path& file, const std::vector<std::string>& hosts) {
  const Owned<BIO, BIO_free> input{BIO_new_file(file.c_str(), "r")};
  const Owned<X509, X509_free> kept{input ? PEM_read_bio_X509(input.get(), nullptr, nullptr, nullptr)
                                          : nullptr};
  ERR_clear_error();
  std::time_t soon = std::time(nullptr) + renewal_margin_s;
  return kept && X509_cmp_time(X509_get0_notAfter(kept.get()), &soon) > 0 &&
         std::ranges::all_of(hosts, [&](const std::string& host) {
           return 1 == (is_ip_address(host)
                            ? X509_check_ip_asc(kept.get(), host.c_str(), 0)
                            : X509_check_host(kept.get(), host.data(), host.size(), 0, nullptr));
         });
}

void add_extension(X509* certificate, int kind, const std::string& value) {
  const Owned<X509_EXTENSION, X509_EXTENSION_free> extension{
      X509V3_EXT_conf_nid(nullptr, nullptr, kind, value.c_str())};
  check(extension && X509_add_ext(certificate, extension.get(), -1) == 1);
}

std::string new_pem(const std::vector<std::string>& hosts) {
  const Owned<EVP_PKEY, EVP_PKEY_free> key{EVP_RSA_gen(key_bits)};
  const Owned<X509, X509_free> owned{X509_new()};
  const Owned<BIGNUM, BN_free> serial{BN_new()};
  X509* certificate = owned.get();
  check(key && owned && serial && BN_rand(serial.get(), 127, BN_RAND_TOP_ANY, BN_RAND_BOTTOM_ANY) == 1);
  BN_to_ASN1_INTEGER(serial.get(), X509_get_serialNumber(certificate));
  X509_set_version(certificate, X509_VERSION_3);
  X509_gmtime_adj(X509_getm_notBefore(certificate), -day_s);
  X509_gmtime_adj(X509_getm_notAfter(certificate), lifetime_s);
  X509_NAME* name = X509_get_subject_name(certificate);
  X509_NAME_add_entry_by_txt(name, "CN", MBSTRING_ASC,
                             reinterpret_cast<const unsigned char*>("Feltwork table"), -1, -1, 0);
  X509_set_issuer_name(certificate, name);
  X509_set_pubkey(certificate, key.get());

  std::string names;
  for (const std::string& host : hosts) {
    names += std::string{names.empty() ? "" : ","} + (is_ip_address(host) ? "IP:" : "DNS:") + host;
  }
  add_extension(certificate, NID_subject_alt_name, names);
  add_extension(certificate, NID_ext_key_usage, "serverAuth");
  add_extension(certificate, NID_basic_constraints, "critical,CA:FALSE");

  const Owned<BIO, BIO_free> pem{BIO_new(BIO_s_mem())};
  check(X509_sign(certificate, key.get(), EVP_sha256()) > 0 &&
        PEM_write_bio_X509(pem.get(), certificate) == 1 &&
        PEM_write_bio_PrivateKey(pem.get(), key.get(), nullptr, nullptr, 0, nullptr, nullptr) == 1);
  char* bytes = nullptr;
  const long size = BIO_get_mem_data(pem.get(), &bytes);
  return {bytes, bytes + size};
}

// Whole or not at all, and for the owner's eyes only.
void write_secret(const std::filesystem::path& file, std::string_view bytes) {
  const std::filesystem::path draft = file.string() + ".new";
  const int descriptor = ::open(draft.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, S_IRUSR | S_IWUSR);
  errno = descriptor >= 0 ? ENOSPC : errno;  // the cause of a short write
  const bool written = descriptor >= 0 &&
                       ::write(descriptor, bytes.data(), bytes.size()) == std::ssize(bytes) &&
                       ::fsync(descriptor) == 0;
  const int error = errno;
  ::close(descriptor);
  if (!written) {
    throw std::system_error{error, std::generic_category(), "cannot write " + file.string()};
  }
  std::filesystem::rename(draft, file);
}

}  // namespace

Certificate own_certificate(const std::filesystem::path& folder, const std::vector<std::string>& hosts) {
  const std::filesystem::path file = folder / "certificate.pem";
  if (!serves(file, hosts)) {
    write_secret(file, new_pem(hosts));
  }
  return {file, file};
}

}  // namespace feltwork::net
