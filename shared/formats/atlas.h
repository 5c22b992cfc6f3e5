/* Reads libGDX texture atlases, old format and new. An Atlas owns its pages, regions and their names. */
#pragma once

#include "shared/base/buffer.h"

enum { ATLAS_PAGES_MAX = 1024, ATLAS_REGIONS_MAX = 65536, ATLAS_PIXELS_MAX = 1 << 20, ATLAS_NO_INDEX = -1 };

typedef struct {
    char *image; /* As written: relative to the atlas's folder. */
    bool has_size;
    int width, height;
    bool premultiplied; /* Its colours are already multiplied by their alpha. */
} AtlasPage;

/* Lengths are in pixels, within ATLAS_PIXELS_MAX. Nothing here is checked against the page's picture. */
typedef struct {
    char *name;
    int index; /* The frame's number in an animation, or ATLAS_NO_INDEX. */
    int page;
    int x, y;                            /* The top left corner on the page. */
    int width, height;                   /* Upright, after trimming. */
    int degrees;                         /* How far the packer turned it anticlockwise: 0, 90, 180 or 270. */
    int offset_x, offset_y;              /* Trimmed from the left and from the bottom. */
    int original_width, original_height; /* Before trimming. */
} AtlasRegion;

typedef struct {
    AtlasPage *pages;
    AtlasRegion *regions; /* In file order. */
    int page_count, region_count;
    bool is_new_format, has_nine_patch;
} Atlas;

typedef struct {
    int x, y, width, height;
} AtlasRect;

/* Both leave `atlas` empty on failure. `path` only names the text in errors. */
bool atlas_parse(Atlas *atlas, Bytes text, const char *path, Error *error);
bool atlas_load(Atlas *atlas, const char *path, Error *error);
void atlas_free(Atlas *atlas);

/* Whether it lies on its side, so that its width and height swap on the page. */
bool atlas_region_sideways(const AtlasRegion *region);
/* The area that it covers on its page, from the top left. */
AtlasRect atlas_page_rect(const AtlasRegion *region);
/* Puts the first `max` regions of that name into `frames`, in order of index, and returns how many. */
int atlas_find_frames(const Atlas *atlas, const char *name, const AtlasRegion *frames[], int max);
