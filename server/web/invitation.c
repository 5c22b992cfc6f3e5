#include "server/web/invitation.h"

#include <qrencode.h>
#include <stdio.h>
#include <uv.h>

#include "shared/base/buffer.h"
#include "shared/os/lan.h"

enum { QUIET_ZONE = 4, STANDARD_ERROR = 2 };

WebUrl url_of_endpoint(Endpoint endpoint) {
    WebUrl url;
    EndpointText address = endpoint_text(endpoint);
    snprintf(url.text, sizeof url.text, "http://%s/", address.text);
    return url;
}

bool ip_is_every_address(Ip ip) {
    return ip_equal(ip, (Ip){0}) || ip_equal(ip, ip_of_v4(0));
}

WebUrl invitation_url(Endpoint listening) {
    if (ip_is_every_address(listening.ip)) {
        EndpointText lan;
        lan_address(lan.text, sizeof lan.text);
        ip_parse(lan.text, &listening.ip);
    }
    return url_of_endpoint(listening);
}

static bool is_light(const QRcode *code, int x, int y) {
    return x < 0 || y < 0 || x >= code->width || y >= code->width || !(code->data[y * code->width + x] & 1);
}

/* Two rows to a line. The ink is the light modules, and a terminal is told so whatever its colours. */
static void write_code(const QRcode *code, bool terminal, Buffer *out) {
    static const char *const BLOCKS[] = {" ", "▄", "▀", "█"};
    for (int y = -QUIET_ZONE; y < code->width + QUIET_ZONE; y += 2) {
        buffer_printf(out, "%s", terminal ? "\033[97;40m" : "");
        for (int x = -QUIET_ZONE; x < code->width + QUIET_ZONE; x++)
            buffer_printf(out, "%s", BLOCKS[2 * is_light(code, x, y) + is_light(code, x, y + 1)]);
        buffer_printf(out, "%s\n", terminal ? "\033[0m" : "");
    }
}

void invitation_print(const WebUrl *url, bool always) {
    bool terminal = uv_guess_handle(STANDARD_ERROR) == UV_TTY;
    if (!terminal && !always) return;
    Buffer text = {0};
    QRcode *code = QRcode_encodeString(url->text, 0, QR_ECLEVEL_L, QR_MODE_8, 1);
    buffer_printf(&text, "\nPlay at %s\n\n", url->text);
    if (code) write_code(code, terminal, &text);
    fputs(buffer_text(&text), stderr);
    QRcode_free(code);
    buffer_free(&text);
}
