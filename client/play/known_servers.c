#include "client/play/known_servers.h"

#include <string.h>

#include "shared/base/lines.h"
#include "shared/base/text.h"
#include "shared/os/file.h"

#define FILE_NAME "known-servers"
#define HEADING "// Each server's key. Of several lines for one server, the last counts.\n"
#define NO_KEY "none"

/* A path is part of it, since a proxy may have several servers. Two slashes would start a comment. */
static AddressText name_of(const Address *server) {
    AddressText name = address_authority(server);
    char *out = name.text + strlen(name.text);
    for (const char *at = server->path; *at; at++)
        if (*at != '/' || (at[1] && at[1] != '/')) *out++ = *at;
    *out = '\0';
    return name;
}

static bool read_file(const char *path, Buffer *text, Lines *lines, Error *error) {
    return file_read(path, text, error) && lines_open(lines, buffer_bytes(text), path, error);
}

bool known_server_find(const char *profile, const Address *server, Digest *key) {
    Path file = path_join(profile, FILE_NAME);
    AddressText name = name_of(server);
    Buffer text = {0};
    Lines lines = {0};
    Error error;
    bool readable = read_file(file.text, &text, &lines, &error), found = false;
    while (readable && lines_next(&lines)) {
        if (!text_same_word(lines.words[0], name.text)) continue;
        const char *value = lines.word_count == 2 ? lines.words[1] : "";
        found = !text_same_word(value, NO_KEY);
        if (!digest_parse(value, key)) *key = (Digest){0};
    }
    lines_close(&lines);
    buffer_free(&text);
    return found;
}

bool known_server_save(const char *profile, const Address *server, const Digest *key, Error *error) {
    Digest known;
    if (known_server_find(profile, server, &known) ? key && digest_equal(known, *key) : !key) return true;
    Path file = path_join(profile, FILE_NAME);
    AddressText name = name_of(server);
    DigestText value = key ? digest_text(*key) : (DigestText){NO_KEY};
    Buffer text = {0};
    Lines lines = {0};
    bool ok = !file_exists(file.text) || read_file(file.text, &text, &lines, error);
    lines_close(&lines);
    const char *before = text.size == 0 ? HEADING : text_ends_with(buffer_text(&text), "\n") ? "" : "\n";
    buffer_printf(&text, "%s%s %s\n", before, name.text, value.text);
    ok = ok && file_write(file.text, buffer_bytes(&text), 0644, error);
    buffer_free(&text);
    return ok;
}
