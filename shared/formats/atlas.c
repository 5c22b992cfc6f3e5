/* An atlas is a list of blocks: a name on a line of its own, then "key: value" fields in any order. */
#include "shared/formats/atlas.h"

#include <string.h>

#include "shared/base/lines.h"
#include "shared/base/memory.h"
#include "shared/base/text.h"
#include "shared/os/file.h"

enum { FIELD_NUMBERS_MAX = 4 };

/* A page or a region: only its fields and what came before it say which. */
typedef struct {
    AtlasRegion region;
    int line;
    bool after_blank, has_size, has_position, has_page_field, premultiplied;
} Block;

typedef struct {
    Lines lines;
    Buffer pages, regions;
    Block block; /* Open once it has a name. */
    bool after_blank, has_bounds, has_nine_patch;
    Error *error;
} Reader;

typedef struct {
    const char *key;
    int lowest;
    int *targets[FIELD_NUMBERS_MAX];
} NumberField;

static const char *const PAGE_KEYS[] = {"format", "filter", "repeat", "pma", NULL};

static int page_count(const Reader *reader) {
    return (int)(reader->pages.size / sizeof(AtlasPage));
}

static int region_count(const Reader *reader) {
    return (int)(reader->regions.size / sizeof(AtlasRegion));
}

static bool read_numbers(Reader *reader, const NumberField *field, char *value) {
    int count = 0;
    while (count < FIELD_NUMBERS_MAX && field->targets[count]) count++;
    for (int i = 0; i < count; i++) {
        size_t length = strcspn(value, ",");
        bool is_last = value[length + strspn(value + length, ", \t")] == '\0';
        if (is_last != (i == count - 1))
            return lines_fail(&reader->lines, reader->error, "'%s' takes %d numbers with commas between",
                              field->key, count);
        value[length] = '\0';
        const char *word = text_trim(value);
        int64_t number;
        if (!text_to_int(word, field->lowest, ATLAS_PIXELS_MAX, &number))
            return lines_fail(&reader->lines, reader->error,
                              "'%s' takes whole numbers from %d to %d, not '%.40s'", field->key,
                              field->lowest, ATLAS_PIXELS_MAX, word);
        *field->targets[i] = (int)number;
        value += length + 1;
    }
    return true;
}

static bool read_index(Reader *reader, const char *value) {
    int64_t index;
    if (!text_to_int(value, INT32_MIN, INT32_MAX, &index))
        return lines_fail(&reader->lines, reader->error, "'index' takes a whole number, not '%.40s'", value);
    reader->block.region.index = (int)index;
    return true;
}

static bool read_rotation(Reader *reader, const char *value) {
    int64_t degrees = text_same_word(value, "true") ? 90 : 0;
    bool is_word = degrees != 0 || text_same_word(value, "false");
    if (!is_word && (!text_to_int(value, -360, 360, &degrees) || degrees % 90 != 0))
        return lines_fail(&reader->lines, reader->error,
                          "'rotate' takes true, false, 0, 90, 180 or 270, not '%.40s'", value);
    reader->block.region.degrees = (int)(degrees + 360) % 360;
    return true;
}

/* Unknown keys are ignored: packers add their own. */
static bool read_field(Reader *reader, const char *key, char *value) {
    Block *block = &reader->block;
    AtlasRegion *r = &block->region;
    const NumberField fields[] = {
        {"xy", 0, {&r->x, &r->y}},
        {"size", 0, {&r->width, &r->height}},
        {"bounds", 0, {&r->x, &r->y, &r->width, &r->height}},
        {"orig", 0, {&r->original_width, &r->original_height}},
        {"offset", -ATLAS_PIXELS_MAX, {&r->offset_x, &r->offset_y}},
        {"offsets", -ATLAS_PIXELS_MAX, {&r->offset_x, &r->offset_y, &r->original_width, &r->original_height}},
    };
    block->has_size |= text_same_word(key, "size");
    block->has_position |= text_same_word(key, "xy") || text_same_word(key, "bounds");
    block->has_page_field |= text_find_word(key, PAGE_KEYS) >= 0;
    if (text_same_word(key, "pma")) block->premultiplied = text_same_word(value, "true");
    reader->has_bounds |= text_same_word(key, "bounds");
    reader->has_nine_patch |= text_same_word(key, "split");
    if (text_same_word(key, "index")) return read_index(reader, value);
    if (text_same_word(key, "rotate")) return read_rotation(reader, value);
    for (size_t i = 0; i < COUNT_OF(fields); i++)
        if (text_same_word(key, fields[i].key)) return read_numbers(reader, &fields[i], value);
    return true;
}

static const char *add_page(Reader *reader, const Block *block) {
    if (page_count(reader) == ATLAS_PAGES_MAX) return "is past the limit of 1024 pages";
    AtlasPage page = {block->region.name, block->has_size, block->region.width, block->region.height,
                      block->premultiplied};
    buffer_append(&reader->pages, &page, sizeof page);
    return NULL;
}

static const char *add_region(Reader *reader, const Block *block) {
    AtlasRegion region = block->region;
    if (page_count(reader) == 0) return "is a region, but the name of a page's picture must come first";
    if (!block->has_position && !block->has_size)
        return "has no 'bounds', nor 'xy' and 'size'; is this a libGDX atlas?";
    if (region.original_width < 0 || region.original_height < 0) return "has a negative original size";
    if (region_count(reader) == ATLAS_REGIONS_MAX) return "is past the limit of 65536 regions";
    region.page = page_count(reader) - 1;
    if (region.original_width == 0 && region.original_height == 0) {
        region.original_width = region.width;
        region.original_height = region.height;
    }
    buffer_append(&reader->regions, &region, sizeof region);
    return NULL;
}

/* A blank line announces a page, but editors add and drop them, so the fields have the last word. */
static bool close_block(Reader *reader) {
    Block *block = &reader->block;
    if (!block->region.name) return true;
    bool is_page = !block->has_position && (block->after_blank || block->has_page_field);
    const char *problem = is_page ? add_page(reader, block) : add_region(reader, block);
    if (problem)
        return fail(reader->error, "%s:%d: '%.60s' %s", reader->lines.path, block->line, block->region.name,
                    problem);
    *block = (Block){0};
    return true;
}

static bool open_block(Reader *reader, const char *name) {
    if (!close_block(reader)) return false;
    reader->block = (Block){.region = {.name = memory_copy_text(name), .index = ATLAS_NO_INDEX},
                            .line = reader->lines.number,
                            .after_blank = reader->after_blank || page_count(reader) == 0};
    return true;
}

/* The old format lets a name hold a colon: there it starts at the margin, before an indented "rotate". */
static bool is_old_format_name(const Reader *reader, const char *line) {
    static const char first_field[] = "  rotate:";
    static const char *const region_keys[] = {"xy",     "size",    "bounds", "orig",
                                              "offset", "offsets", "index",  NULL};
    char key[16];
    size_t key_size = strcspn(line, ": \t") + 1;
    text_copy(key, key_size < sizeof key ? key_size : sizeof key, line);
    Bytes next = reader->lines.rest;
    return key[0] && text_find_word(key, region_keys) < 0 && next.size >= strlen(first_field) &&
           memcmp(next.data, first_field, strlen(first_field)) == 0;
}

static bool read_line(Reader *reader, char *line) {
    bool is_name = !strchr(line, ':') || is_old_format_name(reader, line), ok = true;
    line = text_trim(line);
    bool is_blank = *line == '\0';
    if (is_name) {
        ok = is_blank || open_block(reader, line);
    } else if (reader->block.region.name) { /* Fields before the first page are a header, of no use here. */
        char *colon = strchr(line, ':');
        *colon = '\0';
        ok = read_field(reader, text_trim(line), text_trim(colon + 1));
    }
    reader->after_blank = is_blank;
    return ok;
}

static bool read_blocks(Reader *reader) {
    for (char *line; (line = lines_take(&reader->lines));)
        if (!read_line(reader, line)) return false;
    if (!close_block(reader)) return false;
    return page_count(reader) > 0 ||
           fail(reader->error, "%s: holds no pages; is this a libGDX atlas?", reader->lines.path);
}

bool atlas_parse(Atlas *atlas, Bytes text, const char *path, Error *error) {
    Reader reader = {.error = error};
    bool ok = lines_open(&reader.lines, text, path, error) && read_blocks(&reader);
    lines_close(&reader.lines);
    free(reader.block.region.name);
    *atlas = (Atlas){.pages = (AtlasPage *)reader.pages.data,
                     .regions = (AtlasRegion *)reader.regions.data,
                     .page_count = page_count(&reader),
                     .region_count = region_count(&reader),
                     .is_new_format = reader.has_bounds,
                     .has_nine_patch = reader.has_nine_patch};
    if (!ok) atlas_free(atlas);
    return ok;
}

bool atlas_load(Atlas *atlas, const char *path, Error *error) {
    Buffer text = {0};
    *atlas = (Atlas){0};
    bool ok = file_read(path, &text, error) && atlas_parse(atlas, buffer_bytes(&text), path, error);
    buffer_free(&text);
    return ok;
}

void atlas_free(Atlas *atlas) {
    for (int i = 0; i < atlas->page_count; i++) free(atlas->pages[i].image);
    for (int i = 0; i < atlas->region_count; i++) free(atlas->regions[i].name);
    free(atlas->pages);
    free(atlas->regions);
    *atlas = (Atlas){0};
}

bool atlas_region_sideways(const AtlasRegion *region) {
    return region->degrees % 180 != 0;
}

AtlasRect atlas_page_rect(const AtlasRegion *region) {
    if (atlas_region_sideways(region))
        return (AtlasRect){region->x, region->y, region->height, region->width};
    return (AtlasRect){region->x, region->y, region->width, region->height};
}

int atlas_find_frames(const Atlas *atlas, const char *name, const AtlasRegion *frames[], int max) {
    int count = 0;
    for (int i = 0; i < atlas->region_count; i++) {
        const AtlasRegion *region = &atlas->regions[i];
        if (strcmp(region->name, name) != 0) continue;
        int at = count;
        for (; at > 0 && frames[at - 1]->index > region->index; at--)
            if (at < max) frames[at] = frames[at - 1];
        if (at < max) frames[at] = region;
        if (count < max) count++;
    }
    return count;
}
