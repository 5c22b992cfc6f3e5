#include "shared/os/stream.h"

#include <sodium.h>
#include <wincrypt.h>

#include "shared/os/process.h"

enum { SEND_BUFFER_SIZE = 16 << 10 };

bool stream_connect(const struct sockaddr *to, uv_os_sock_t *stream, Error *error) {
    *stream =
        WSASocketW(to->sa_family, SOCK_STREAM, 0, NULL, 0, WSA_FLAG_OVERLAPPED | WSA_FLAG_NO_HANDLE_INHERIT);
    if (*stream == INVALID_SOCKET) return fail(error, "%s", uv_strerror(process_socket_error()));
    stream_tune(*stream);
    int size = to->sa_family == AF_INET ? sizeof(struct sockaddr_in) : sizeof(struct sockaddr_in6);
    if (connect(*stream, to, size) == 0 || process_socket_error() == UV_EAGAIN) return true;
    error_set(error, "%s", uv_strerror(process_socket_error()));
    closesocket(*stream);
    return false;
}

/* Not WSAPoll(), which before 2020 never reported a refusal. */
StreamState stream_state(uv_os_sock_t stream, Error *error) {
    fd_set connected = {1, {stream}}, failed = connected;
    if (select(0, NULL, &connected, &failed, &(struct timeval){0}) <= 0) return STREAM_CONNECTING;
    if (failed.fd_count == 0) return STREAM_CONNECTED;
    int code = 0;
    getsockopt(stream, SOL_SOCKET, SO_ERROR, (char *)&code, &(int){sizeof code});
    error_set(error, "%s", uv_strerror(uv_translate_sys_error(code)));
    return STREAM_FAILED;
}

bool stream_duplicate(uv_os_sock_t stream, uv_os_sock_t *copy) {
    WSAPROTOCOL_INFOW info;
    if (WSADuplicateSocketW(stream, GetCurrentProcessId(), &info) != 0) return false;
    *copy = WSASocketW(FROM_PROTOCOL_INFO, FROM_PROTOCOL_INFO, FROM_PROTOCOL_INFO, &info, 0,
                       WSA_FLAG_OVERLAPPED | WSA_FLAG_NO_HANDLE_INHERIT);
    return *copy != INVALID_SOCKET;
}

void stream_close(uv_os_sock_t stream) {
    closesocket(stream);
}

void stream_shut_down(uv_os_sock_t stream) {
    shutdown(stream, SD_BOTH);
}

/* Windows has no limit on what is unsent, only on that and what is unacknowledged together. */
void stream_tune(uv_os_sock_t stream) {
    ioctlsocket(stream, FIONBIO, &(u_long){1});
    setsockopt(stream, IPPROTO_TCP, TCP_NODELAY, (char *)&(int){1}, sizeof(int));
    setsockopt(stream, SOL_SOCKET, SO_SNDBUF, (char *)&(int){SEND_BUFFER_SIZE}, sizeof(int));
}

static ptrdiff_t moved(int result) {
    if (result > 0) return result;
    return result < 0 && process_socket_error() == UV_EAGAIN ? 0 : -1;
}

ptrdiff_t stream_read(uv_os_sock_t stream, uint8_t *out, size_t size) {
    return moved(recv(stream, (char *)out, (int)size, 0));
}

ptrdiff_t stream_write(uv_os_sock_t stream, Bytes bytes) {
    return moved(send(stream, (const char *)bytes.data, (int)bytes.size, 0));
}

void stream_allow_many(void) {
}

static void append_as_pem(Buffer *pem, const CERT_CONTEXT *certificate) {
    enum { BASE64 = sodium_base64_VARIANT_ORIGINAL };
    buffer_printf(pem, "-----BEGIN CERTIFICATE-----\n");
    size_t size = sodium_base64_encoded_len(certificate->cbCertEncoded, BASE64);
    sodium_bin2base64((char *)buffer_extend(pem, size - 1), size, certificate->pbCertEncoded,
                      certificate->cbCertEncoded, BASE64);
    buffer_printf(pem, "\n-----END CERTIFICATE-----\n");
}

bool stream_read_trusted_roots(Buffer *pem, Error *error) {
    const char *named = getenv("SSL_CERT_FILE");
    if (named && *named) return file_read_regular(named, pem, error);
    HCERTSTORE store = CertOpenSystemStoreW(0, L"ROOT");
    for (const CERT_CONTEXT *each = NULL; store && (each = CertEnumCertificatesInStore(store, each));)
        append_as_pem(pem, each);
    if (store) CertCloseStore(store, 0);
    return pem->size > 0 ||
           fail(error, "Windows has no root certificates; name a file of them in SSL_CERT_FILE");
}
