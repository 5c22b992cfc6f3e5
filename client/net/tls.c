#include "client/net/tls.h"

#include <mbedtls/error.h>
#include <mbedtls/ssl.h>
#include <mbedtls/version.h>
#include <psa/crypto.h>
#include <sodium.h>
#include <string.h>

#include "shared/base/memory.h"
#include "shared/language/language.h"
#include "shared/os/stream.h"

enum { IP_ADDRESS_TAG = MBEDTLS_ASN1_CONTEXT_SPECIFIC | MBEDTLS_X509_SAN_IP_ADDRESS };

struct TlsTrust {
    mbedtls_ssl_config config;
    mbedtls_x509_crt roots;
    char *name; /* NULL if the host is `ip`. */
    Ip ip;
};

struct Tls {
    mbedtls_ssl_context session;
    ByteStream under;
    Buffer unsent; /* Taking every record at once spares us mbedTLS's rules for repeating a write. */
    bool ended;
};

static int fill_randomly(void *context, unsigned char *out, size_t size) {
    (void)context;
    randombytes_buf(out, size);
    return 0;
}

/* mbedTLS 2 matches only names. */
static int require_ip(void *context, mbedtls_x509_crt *certificate, int depth, uint32_t *faults) {
    const Ip *ip = context;
    size_t size = ip_is_v4(*ip) ? sizeof(uint32_t) : sizeof ip->bytes;
    Bytes wanted = {ip->bytes + sizeof ip->bytes - size, size};
    if (depth > 0) return 0;
    for (const mbedtls_x509_sequence *name = &certificate->subject_alt_names; name; name = name->next)
        if (name->buf.tag == IP_ADDRESS_TAG && bytes_equal((Bytes){name->buf.p, name->buf.len}, wanted))
            return 0;
    *faults |= MBEDTLS_X509_BADCERT_CN_MISMATCH;
    return 0;
}

static bool load_roots(mbedtls_x509_crt *roots, Error *error) {
    Buffer pem = {0};
    bool loaded = stream_read_trusted_roots(&pem, error) &&
                  (mbedtls_x509_crt_parse(roots, (const uint8_t *)buffer_text(&pem), pem.size + 1) >= 0 ||
                   fail(error, N_("the file of trusted certificates holds none; check SSL_CERT_FILE")));
    buffer_free(&pem);
    return loaded;
}

TlsTrust *tls_trust_create(const char *host, Error *error) {
    TlsTrust *trust = NEW(TlsTrust);
    mbedtls_ssl_config *config = &trust->config;
    mbedtls_ssl_config_init(config);
    mbedtls_x509_crt_init(&trust->roots);
    if (psa_crypto_init() != PSA_SUCCESS ||
        mbedtls_ssl_config_defaults(config, MBEDTLS_SSL_IS_CLIENT, MBEDTLS_SSL_TRANSPORT_STREAM,
                                    MBEDTLS_SSL_PRESET_DEFAULT) != 0)
        abort(); /* As when memory runs out. */
    mbedtls_ssl_conf_rng(config, fill_randomly, NULL);
#if MBEDTLS_VERSION_MAJOR < 3 /* Later ones speak nothing older than TLS 1.2. */
    mbedtls_ssl_conf_min_version(config, MBEDTLS_SSL_MAJOR_VERSION_3, MBEDTLS_SSL_MINOR_VERSION_3);
#endif
    mbedtls_ssl_conf_authmode(config, MBEDTLS_SSL_VERIFY_REQUIRED);
    mbedtls_ssl_conf_ca_chain(config, &trust->roots, NULL);
    if (ip_parse(host, &trust->ip))
        mbedtls_ssl_conf_verify(config, require_ip, &trust->ip);
    else
        trust->name = memory_copy_text(host);
    if (load_roots(&trust->roots, error)) return trust;
    tls_trust_destroy(trust);
    return NULL;
}

void tls_trust_destroy(TlsTrust *trust) {
    if (!trust) return;
    mbedtls_ssl_config_free(&trust->config);
    mbedtls_x509_crt_free(&trust->roots);
    free(trust->name);
    free(trust);
}

static void write_unsent(Tls *tls) {
    tls->ended |= !byte_stream_drain(tls->under, &tls->unsent);
}

static int send_record(void *context, const unsigned char *bytes, size_t size) {
    Tls *tls = context;
    buffer_append(&tls->unsent, bytes, size);
    write_unsent(tls);
    return (int)size;
}

static int receive_record(void *context, unsigned char *out, size_t size) {
    Tls *tls = context;
    write_unsent(tls);
    ptrdiff_t count = tls->under.read(tls->under.context, out, size);
    return count > 0 ? (int)count : count == 0 ? MBEDTLS_ERR_SSL_WANT_READ : 0;
}

Tls *tls_create(TlsTrust *trust, ByteStream under) {
    Tls *tls = NEW(Tls);
    tls->under = under;
    mbedtls_ssl_init(&tls->session);
    if (mbedtls_ssl_setup(&tls->session, &trust->config) ||
        mbedtls_ssl_set_hostname(&tls->session, trust->name))
        abort(); /* As when memory runs out. */
    mbedtls_ssl_set_bio(&tls->session, tls, send_record, receive_record, NULL);
    return tls;
}

void tls_destroy(Tls *tls) {
    if (!tls) return;
    mbedtls_ssl_free(&tls->session);
    buffer_free(&tls->unsent);
    free(tls);
}

TlsState tls_greet(Tls *tls, Error *error) {
    int result = mbedtls_ssl_handshake(&tls->session);
    if (result == 0) return TLS_READY;
    if (result == MBEDTLS_ERR_SSL_WANT_READ) return TLS_GREETING;
    char cause[256];
    if (result == MBEDTLS_ERR_X509_CERT_VERIFY_FAILED) {
        mbedtls_x509_crt_verify_info(cause, sizeof cause, "", mbedtls_ssl_get_verify_result(&tls->session));
        error_set(error, N_("its certificate cannot be trusted (%.*s)"), (int)strcspn(cause, "\n"), cause);
    } else {
        mbedtls_strerror(result, cause, sizeof cause);
        error_set(error, N_("no secure connection could be made (%s); check that the link is https"), cause);
    }
    return TLS_FAILED;
}

static ptrdiff_t read_plain(void *context, uint8_t *out, size_t size) {
    int count = mbedtls_ssl_read(&((Tls *)context)->session, out, size);
    return count > 0 ? count : count == MBEDTLS_ERR_SSL_WANT_READ ? 0 : -1;
}

static ptrdiff_t write_plain(void *context, Bytes bytes) {
    Tls *tls = context;
    write_unsent(tls);
    if (tls->ended) return -1;
    int count = tls->unsent.size > 0 ? 0 : mbedtls_ssl_write(&tls->session, bytes.data, bytes.size);
    return count < 0 ? -1 : count;
}

ByteStream tls_stream(Tls *tls) {
    return (ByteStream){tls, read_plain, write_plain};
}
