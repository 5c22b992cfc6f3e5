/* Tiled maps. Form feeds split the input into files: the map, then those that it names as "1", "2" and so on.
 */
#include "shared/formats/tiled/convert.h"
#include "tests/fuzz/fuzz.h"
#include "tests/fuzz/play.h"

enum { FILES_MAX = 10 };

static Bytes files[FILES_MAX]; /* The reader's callback, like file_read(), takes no context. */

static bool read_file(const char *path, Buffer *out, Error *error) {
    int64_t number;
    if (!text_to_int(path, 0, FILES_MAX - 1, &number) || !files[number].data)
        return fail(error, "%s: no such file", path);
    buffer_append(out, files[number].data, files[number].size);
    return true;
}

static void split_files(const uint8_t *data, size_t size) {
    memset(files, 0, sizeof files);
    for (size_t at = 0, count = 0; at < size && count < FILES_MAX; count++) {
        const uint8_t *end = memchr(data + at, '\f', size - at);
        files[count] = (Bytes){data + at, end ? (size_t)(end - data) - at : size - at};
        at += files[count].size + 1;
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    TiledMap map;
    TiledReport report = {0};
    Error error = {""};
    split_files(data, size);
    Level *level =
        tiled_read(&map, files[0], "0", read_file, &error) ? tiled_convert(&map, &report, &error) : NULL;
    if (level) {
        REQUIRE(level->has_finish && tiled_recognise(files[0]));
        require_sound_level(level);
    } else {
        require_clear_error(&error, "");
    }
    level_destroy(level);
    tiled_free(&map);
    return 0;
}
