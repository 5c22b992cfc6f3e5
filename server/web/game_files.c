#include "server/web/game_files.h"

#include <stdio.h>
#include <string.h>

#include "shared/base/digest.h"
#include "shared/base/memory.h"
#include "shared/base/text.h"
#include "shared/os/file.h"

enum { NAME_LENGTH_MAX = 100 };

static const char NO_GAME[] =
    "<!doctype html>\n<html lang=en><meta charset=utf-8>"
    "<meta name=viewport content=\"width=device-width, initial-scale=1\"><title>Hoprace</title>"
    "<h1>This server was built without the browser game</h1>"
    "<p>Its host can add the game with <code>./run build web</code>, or install Hoprace's packages."
    "<p>The installed game can join by this link all the same. See also the <a href=status/>status "
    "page</a>.\n";

static const struct {
    const char *ending, *type;
} TYPES[] = {
    {".html", HTML_TEXT},
    {".css", "text/css; charset=utf-8"},
    {".js", "text/javascript; charset=utf-8"},
    {".wasm", "application/wasm"},
    {".svg", "image/svg+xml"},
    {".png", "image/png"},
    {".ttf", "font/ttf"},
    {".txt", PLAIN_TEXT},
    {".json", "application/json"},
};

typedef struct {
    Path path;
    const char *encoding; /* NULL for none. */
} Variant;

static const char *type_of(const char *name) {
    for (size_t i = 0; i < COUNT_OF(TYPES); i++)
        if (text_ends_with(name, TYPES[i].ending)) return TYPES[i].type;
    return "application/octet-stream";
}

static Variant smallest_variant(const char *folder, const char *name, struct MHD_Connection *connection) {
    static const char *const ENCODINGS[][2] = {{"br", ".br"}, {"gzip", ".gz"}};
    for (size_t i = 0; i < COUNT_OF(ENCODINGS); i++) {
        char packed[NAME_LENGTH_MAX + sizeof ".br"];
        snprintf(packed, sizeof packed, "%s%s", name, ENCODINGS[i][1]);
        Variant variant = {path_join(folder, packed), ENCODINGS[i][0]};
        if (request_lists(connection, "Accept-Encoding", variant.encoding) && file_exists(variant.path.text))
            return variant;
    }
    return (Variant){.path = path_join(folder, name)};
}

static Reply described(Reply reply, const Variant *variant) {
    if (variant->encoding) reply_add(reply, "Content-Encoding", variant->encoding);
    reply_add(reply, "Vary", "Accept-Encoding");
    return reply;
}

static Reply page_reply(const char *folder, struct MHD_Connection *connection) {
    Variant variant = smallest_variant(folder, "index.html", connection);
    Buffer page = {0};
    if (!file_read_regular(variant.path.text, &page, &(Error){0})) {
        buffer_free(&page);
        return reply_fixed(MHD_HTTP_OK, HTML_TEXT, NO_GAME);
    }
    DigestText digest = digest_text(digest_of(buffer_bytes(&page)));
    char tag[sizeof digest + 2];
    snprintf(tag, sizeof tag, "\"%s\"", digest.text);
    Reply reply = described(reply_buffer(HTML_TEXT, &page), &variant);
    reply_add(reply, "ETag", tag);
    if (strstr(request_header(connection, "If-None-Match"), digest.text))
        reply.status = MHD_HTTP_NOT_MODIFIED;
    return reply;
}

static bool is_plain_name(const char *name) {
    size_t length = strspn(name, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789._-");
    return name[0] != '.' && name[length] == '\0' && length <= NAME_LENGTH_MAX;
}

Reply game_files_reply(const char *folder, HttpRequest request) {
    if (request.path[0] != '/') return reply_not_found();
    const char *name = request.path + 1;
    if (!*name || strcmp(name, "index.html") == 0) return page_reply(folder, request.connection);
    if (!is_plain_name(name) || text_starts_with(name, "index.html")) return reply_not_found();
    Variant variant = smallest_variant(folder, name, request.connection);
    Reply reply;
    if (!reply_file(type_of(name), variant.path.text, &reply)) return reply_not_found();
    bool hashed = strchr(name, '.') != strrchr(name, '.');
    if (hashed) reply_add(reply, "Cache-Control", "public, max-age=31536000, immutable");
    return described(reply, &variant);
}
