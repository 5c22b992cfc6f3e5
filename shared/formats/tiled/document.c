#include "shared/formats/tiled/document.h"

#include <string.h>

#include "shared/base/text.h"

/* Expat reads UTF-16 by its byte order mark. */
static bool is_utf16_xml(Bytes text) {
    return text.size >= 4 && (!memcmp(text.data, "\xFF\xFE<\0", 4) || !memcmp(text.data, "\xFE\xFF\0<", 4));
}

/* Drops a byte order mark and blank lines, and returns the number of the line that is then first. */
static int skip_preamble(Bytes *text) {
    size_t at = text->size >= 3 && !memcmp(text->data, "\xEF\xBB\xBF", 3) ? 3 : 0;
    int line = 1;
    for (; at < text->size && text->data[at] && strchr(" \t\r\n", text->data[at]); at++)
        line += text->data[at] == '\n';
    if (at > 0) *text = (Bytes){text->data + at, text->size - at};
    return line;
}

static bool opens_with(Bytes text, uint8_t first) {
    return text.size > 0 && text.data[0] == first;
}

bool tiled_recognise(Bytes text) {
    skip_preamble(&text);
    return opens_with(text, '<') || opens_with(text, '{') || is_utf16_xml(text);
}

json_t *document_parse(TiledReader *reader, Bytes text, const char *kind) {
    int line = skip_preamble(&text);
    json_t *root = NULL;
    if (text.size > FILE_SIZE_MAX)
        reader_fail_at(reader, 0, "larger than the limit of %d MiB", FILE_SIZE_MAX >> 20);
    else if (opens_with(text, '{'))
        root = document_from_json(reader, text, line);
    else if (opens_with(text, '<') || is_utf16_xml(text))
        root = document_from_xml(reader, text, line);
    else
        reader_fail_at(reader, line, "not a Tiled %s in XML or JSON", kind);
    const char *found = node_text(root, "type"); /* Early JSON files do not say. */
    if (*found && !text_same_word(found, kind))
        reader_fail(reader, root, "this is a '%.40s' file, where a Tiled %s is needed", found, kind);
    if (!reader->failed) return root;
    json_decref(root);
    return NULL;
}

Path document_path(const TiledReader *reader, const char *source) {
    Path name;
    TEXT_COPY(name.text, source);
    for (char *slash = name.text; (slash = strchr(slash, '\\'));) *slash = '/';
    /* To Windows, //host/share is another machine, to which it would send the player's login. */
    while (text_starts_with(name.text, "//")) TEXT_COPY(name.text, name.text + 1);
    if (path_is_absolute(name.text) || path_name(reader->path) == reader->path) return name;
    Path folder = path_folder(reader->path);
    return path_join(folder.text, name.text);
}

json_t *document_fetch(TiledReader *reader, const char *kind) {
    Buffer text = {0};
    Error cause;
    json_t *root = NULL;
    if (++reader->files > TILED_FILES_MAX) {
        reader_fail_at(reader, 0, "takes %s past the limit of %d tilesets and templates", reader->map->path,
                       TILED_FILES_MAX);
    } else if (reader->read_file(reader->path, &text, &cause)) {
        if (reader->bytes + text.size <= TILED_BYTES_MAX)
            root = document_parse(reader, buffer_bytes(&text), kind);
    } else if (!reader->map->obstacle.text[0]) {
        error_set(&reader->map->obstacle,
                  "%s: cannot read its %s %s; keep the map with the files that it uses", reader->map->path,
                  kind, cause.text);
    }
    reader->bytes += text.size;
    if (reader->bytes > TILED_BYTES_MAX)
        reader_fail_at(reader, 0, "past the limit of %d MiB for a map's tilesets and templates together",
                       TILED_BYTES_MAX >> 20);
    buffer_free(&text);
    return root;
}
