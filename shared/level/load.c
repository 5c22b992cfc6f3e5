#include "shared/level/load.h"

#include "shared/level/level_text.h"
#include "shared/system/file.h"

Level *level_load(const char *path, Error *error) {
    Buffer text = {0};
    Level *level = file_read(path, &text, error) ? level_parse(buffer_bytes(&text), path, error) : NULL;
    buffer_free(&text);
    return level;
}

Level *level_load_raceable(const char *path, Error *error) {
    Level *level = level_load(path, error);
    if (!level || level_check_raceable(level, error)) return level;
    error_set(error, "%s: %s", path, error->text);
    level_destroy(level);
    return NULL;
}
