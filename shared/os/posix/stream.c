#include "shared/os/stream.h"

#include <errno.h>
#include <fcntl.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <unistd.h>

#include "shared/os/file.h"

enum { UNSENT_MAX = 2048 };

static bool fail_with(int code, Error *error) {
    return fail(error, "%s", uv_strerror(uv_translate_sys_error(code)));
}

bool stream_connect(const struct sockaddr *to, uv_os_sock_t *stream, Error *error) {
    *stream = socket(to->sa_family, SOCK_STREAM | SOCK_CLOEXEC, 0);
    if (*stream < 0) return fail_with(errno, error);
    stream_tune(*stream);
    socklen_t size = to->sa_family == AF_INET ? sizeof(struct sockaddr_in) : sizeof(struct sockaddr_in6);
    if (connect(*stream, to, size) == 0 || errno == EINPROGRESS) return true;
    fail_with(errno, error);
    close(*stream);
    return false;
}

StreamState stream_state(uv_os_sock_t stream, Error *error) {
    if (poll(&(struct pollfd){.fd = stream, .events = POLLOUT}, 1, 0) <= 0) return STREAM_CONNECTING;
    int code = 0;
    getsockopt(stream, SOL_SOCKET, SO_ERROR, &code, &(socklen_t){sizeof code});
    return code == 0 || fail_with(code, error) ? STREAM_CONNECTED : STREAM_FAILED;
}

bool stream_duplicate(uv_os_sock_t stream, uv_os_sock_t *copy) {
    *copy = fcntl(stream, F_DUPFD_CLOEXEC, 0);
    return *copy >= 0;
}

void stream_close(uv_os_sock_t stream) {
    close(stream);
}

void stream_shut_down(uv_os_sock_t stream) {
    shutdown(stream, SHUT_RDWR);
}

void stream_tune(uv_os_sock_t stream) {
    fcntl(stream, F_SETFL, fcntl(stream, F_GETFL) | O_NONBLOCK);
    setsockopt(stream, IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int));
    setsockopt(stream, IPPROTO_TCP, TCP_NOTSENT_LOWAT, &(int){UNSENT_MAX}, sizeof(int));
}

static ptrdiff_t moved(ssize_t result) {
    if (result > 0) return result;
    return result < 0 && (errno == EAGAIN || errno == EINTR) ? 0 : -1;
}

ptrdiff_t stream_read(uv_os_sock_t stream, uint8_t *out, size_t size) {
    return moved(recv(stream, out, size, 0));
}

/* Without MSG_EOR, Linux adds to its last unsent segment whatever the limit. */
ptrdiff_t stream_write(uv_os_sock_t stream, Bytes bytes) {
    return moved(send(stream, bytes.data, bytes.size, MSG_NOSIGNAL | MSG_EOR));
}

void stream_allow_many(void) {
    struct rlimit files;
    if (getrlimit(RLIMIT_NOFILE, &files) != 0) return;
    files.rlim_cur = files.rlim_max;
    setrlimit(RLIMIT_NOFILE, &files);
}

bool stream_read_trusted_roots(Buffer *pem, Error *error) {
    const char *named = getenv("SSL_CERT_FILE");
    return file_read_regular(named && *named ? named : "/etc/ssl/certs/ca-certificates.crt", pem, error) ||
           fail(error, "%s; install ca-certificates, or name a file of them in SSL_CERT_FILE", error->text);
}
