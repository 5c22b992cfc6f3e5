/* libGDX atlases. */
#include "shared/formats/atlas.h"
#include "tests/fuzz/fuzz.h"

enum { FRAMES_MAX = 3 };

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Atlas atlas;
    Error error;
    if (!atlas_parse(&atlas, (Bytes){data, size}, "atlas", &error)) require_clear_error(&error, "atlas:");
    for (int i = 0; i < atlas.region_count; i++) {
        const AtlasRegion *region = &atlas.regions[i], *frames[FRAMES_MAX];
        AtlasRect rect = atlas_page_rect(region);
        REQUIRE(region->page >= 0 && region->page < atlas.page_count);
        REQUIRE(rect.x >= 0 && rect.y >= 0 && rect.width >= 0 && rect.height >= 0);
        int count = atlas_find_frames(&atlas, region->name, frames, FRAMES_MAX);
        REQUIRE(count > 0 && frames[0]->index <= region->index &&
                frames[0]->index <= frames[count - 1]->index);
    }
    atlas_free(&atlas);
    return 0;
}
