#include "shared/formats/level_file.h"

#include <string.h>

#include "shared/base/text.h"
#include "shared/formats/level_text.h"
#include "shared/os/file.h"

static Level *convert_map(Bytes text, const char *path, TiledReport *report, Error *error) {
    TiledMap map;
    bool read = tiled_read(&map, text, path, file_read_regular, error);
    Level *level = read ? tiled_convert(&map, report, error) : NULL;
    tiled_free(&map);
    return level;
}

Level *level_load_reporting(const char *path, TiledReport *report, Error *error) {
    Buffer contents = {0};
    Level *level = NULL;
    if (file_read(path, &contents, error)) {
        Bytes text = buffer_bytes(&contents);
        level =
            tiled_recognise(text) ? convert_map(text, path, report, error) : level_parse(text, path, error);
    }
    buffer_free(&contents);
    return level;
}

Level *level_load(const char *path, Error *error) {
    return level_load_reporting(path, &(TiledReport){0}, error);
}

Level *level_load_raceable(const char *path, Error *error) {
    Level *level = level_load(path, error);
    if (!level || level_check_raceable(level, error)) return level;
    error_set(error, "%s: %s", path, error->text);
    level_destroy(level);
    return NULL;
}

bool level_is_file_name(const char *name) {
    static const char *const endings[] = {".level", ".tmx", ".tmj", ".json", NULL};
    const char *ending = strrchr(name, '.');
    return name[0] != '.' && ending && text_find_word(ending, endings) >= 0;
}
