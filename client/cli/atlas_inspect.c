/* hoprace-cli atlas inspect: prints the pages and regions of a libGDX atlas. */
#include "client/cli/commands.h"
#include "client/cli/facts.h"
#include "shared/formats/atlas.h"

static json_t *describe_page(const AtlasPage *page) {
    return json_pack("{s:o, s:o}", "image", facts_text(page->image), "size",
                     page->has_size ? json_pack("[ii]", page->width, page->height) : json_null());
}

static json_t *describe_region(const AtlasRegion *region, int position) {
    AtlasRect rect = atlas_page_rect(region);
    /* clang-format off */
    return json_pack("{s:i, s:o, s:i, s:i, s:i, s:i, s:i, s:i, s:b, s:[iiii], s:[ii], s:[ii]}",
                     "position", position,
                     "name", facts_text(region->name),
                     "index", region->index,
                     "page", region->page,
                     "x", region->x, "y", region->y, "width", region->width, "height", region->height,
                     "rotated", atlas_region_sideways(region),
                     "page_rect", rect.x, rect.y, rect.width, rect.height,
                     "offset", region->offset_x, region->offset_y,
                     "original", region->original_width, region->original_height);
    /* clang-format on */
}

static json_t *describe_features(const Atlas *atlas) {
    bool rotation = false, offsets = false, index = false, no_page_size = false;
    for (int i = 0; i < atlas->page_count; i++) no_page_size |= !atlas->pages[i].has_size;
    for (int i = 0; i < atlas->region_count; i++) {
        rotation |= atlas->regions[i].degrees != 0;
        offsets |= atlas->regions[i].offset_x != 0 || atlas->regions[i].offset_y != 0;
        index |= atlas->regions[i].index != ATLAS_NO_INDEX;
    }
    /* "s*" leaves out a NULL. */
    return json_pack("[s s* s* s* s* s* s*]", atlas->is_new_format ? "bounds-format" : "legacy-format",
                     rotation ? "rotation" : NULL, offsets ? "offsets" : NULL, index ? "index" : NULL,
                     atlas->page_count > 1 ? "several-pages" : NULL, no_page_size ? "no-page-size" : NULL,
                     atlas->has_nine_patch ? "nine-patch" : NULL);
}

static json_t *describe_atlas(const Atlas *atlas) {
    json_t *pages = json_array(), *regions = json_array();
    for (int i = 0; i < atlas->page_count; i++) json_array_append_new(pages, describe_page(&atlas->pages[i]));
    for (int i = 0; i < atlas->region_count; i++)
        json_array_append_new(regions, describe_region(&atlas->regions[i], i));
    return json_pack("{s:o, s:i, s:o, s:o}", "pages", pages, "region_count", atlas->region_count, "regions",
                     regions, "features", describe_features(atlas));
}

static int run(Call *call) {
    FactsOptions options = {0};
    if (!command_parse(call, FACTS_FLAGS, &options)) return call->exit_code;
    Atlas atlas;
    Error error;
    if (!atlas_load(&atlas, call->arguments.operands[0], &error)) return command_fail(&error);
    json_t *facts = describe_atlas(&atlas);
    atlas_free(&atlas);
    return facts_print(facts, options);
}

const Command COMMAND_ATLAS_INSPECT = {
    "atlas inspect", "FILE", 1, 1, "Print the pages and regions of a libGDX atlas", run};
